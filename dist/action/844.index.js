export const id = 844;
export const ids = [844];
export const modules = {

/***/ 77395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findPreviousBaseline),
/* harmony export */   r: () => (/* binding */ createPushHistory)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var _results_history_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45172);
/* harmony import */ var _github_api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75589);
/* harmony import */ var _github_baselines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88217);
/* harmony import */ var _github_label_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52915);
/* harmony import */ var _github_workflow_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90252);
/* harmony import */ var _job_log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82905);
// Carries the history of earlier commits from one stored baseline to the next.







/** The number of commits that are searched for a stored baseline. */
const MAX_ANCESTORS = 10;
/** Yields the commit before this push and its first parents. For a new branch or tag, it starts at the parent. */
async function* listPreviousCommits(token) {
    const commitBeforePush = (0,_github_workflow_run_js__WEBPACK_IMPORTED_MODULE_5__/* .getCommitBeforePush */ .Tf)();
    if (commitBeforePush)
        yield commitBeforePush;
    let commit = commitBeforePush ?? _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.sha;
    const { data } = await (0,_github_api_js__WEBPACK_IMPORTED_MODULE_2__/* .createRestClient */ .mg)(token).rest.repos.listCommits({
        ..._actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo,
        sha: commit,
        per_page: 100,
    });
    const firstParents = new Map(data.map(({ sha, parents }) => [sha, parents[0]?.sha]));
    for (let depth = 0; depth < MAX_ANCESTORS; depth++) {
        commit = firstParents.get(commit);
        if (!commit)
            return;
        yield commit;
    }
}
/**
 * Returns the stored baseline of the nearest commit before this push that has one. The run of the previous push may
 * have failed or may not have finished, which must not erase the history.
 *
 * @throws {InfrastructureError} If a request fails.
 * @throws {InputError} If that baseline is corrupt.
 */
async function findPreviousBaseline({ benchmarkName, token }) {
    const skippedCommits = [];
    for await (const commit of listPreviousCommits(token)) {
        const baseline = await (0,_github_baselines_js__WEBPACK_IMPORTED_MODULE_3__/* .downloadBaseline */ .S)(benchmarkName, commit, token);
        if (baseline)
            return { commit, baseline, skippedCommits };
        skippedCommits.push(commit);
    }
    return undefined;
}
/** Returns the history to store with `run`, the baseline of this push. A merged accept label resets the drift. */
async function createPushHistory({ previous }, run, { acceptLabel, token }) {
    const current = { commit: _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.sha, run };
    const previousResults = previous && {
        commit: previous.commit,
        run: previous.baseline,
        history: previous.baseline.history,
    };
    const history = (0,_results_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .extendHistory */ .$6)(previousResults, current, false);
    if (!previous || history.references.length === 0)
        return history;
    const acceptances = await Promise.all([_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.sha, ...previous.skippedCommits].map((commit) => (0,_github_label_js__WEBPACK_IMPORTED_MODULE_4__/* .wasCommitAccepted */ .e)(commit, acceptLabel, token))).catch((0,_job_log_js__WEBPACK_IMPORTED_MODULE_6__/* .createWarningHandler */ .XB)('An accepted change cannot be recognized without the permission "pull-requests: read"'));
    return acceptances?.includes(true) ? (0,_results_history_history_js__WEBPACK_IMPORTED_MODULE_1__/* .extendHistory */ .$6)(previousResults, current, true) : history;
}


/***/ }),

/***/ 88217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ storeBaseline),
/* harmony export */   S: () => (/* binding */ downloadBaseline)
/* harmony export */ });
/* harmony import */ var _actions_artifact__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61028);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61351);
/* harmony import */ var _common_debug_log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(50098);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97015);
/* harmony import */ var _results_history_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45172);
/* harmony import */ var _results_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53832);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75589);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34518);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90252);
// Stores a commit's results as an artifact, from which later workflow runs read their baseline.









const formatBaselineName = (benchmarkName, commit) => `rubricon-${benchmarkName}~baseline~${commit}`;
/**
 * Stores the results of this commit, and returns the artifact's id. A rerun replaces the earlier attempt's baseline.
 */
async function storeBaseline(benchmarkName, { planned, results }, history) {
    const name = formatBaselineName(benchmarkName, _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.sha);
    if ((0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_6__/* .getRunAttempt */ .$r)() > 1) {
        await _actions_artifact__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay
            .deleteArtifact(name)
            .catch((error) => (0,_common_debug_log_js__WEBPACK_IMPORTED_MODULE_7__/* .logDebug */ .MD)(`${name} was not deleted: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .formatStackTrace */ .Xc)(error)}`));
    }
    // The gate needs only a baseline's outcomes, so notes and messages are omitted.
    const compactResults = results.map(({ notes: _, items, ...result }) => ({
        ...result,
        items: items.map(({ message: _, ...item }) => item),
    }));
    return (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .uploadJsonArtifact */ .kx)(name, { format: _results_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT_VERSION */ .Hp, planned, results: compactResults, history });
}
/**
 * Downloads the newest unexpired baseline of `commit`, if there is one. Any workflow run, even a fork's, can upload an
 * artifact of any name, so only an artifact from a push of that commit to this repository is trusted.
 *
 * @throws {InfrastructureError} If a request fails, as when `token` lacks the permission `actions: read`.
 * @throws {InputError} If the artifact is corrupt or has an unsupported format.
 */
async function downloadBaseline(benchmarkName, commit, token) {
    const { rest, paginate } = (0,_api_js__WEBPACK_IMPORTED_MODULE_4__/* .createRestClient */ .mg)(token);
    const listArtifacts = (name) => paginate(rest.actions.listArtifactsForRepo, { ..._actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.repo, name, per_page: 100 });
    const names = (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .listUploadNames */ ._U)(formatBaselineName(benchmarkName, commit));
    const candidates = (await Promise.all(names.map(listArtifacts))).flat();
    // Artifact ids are not chronological. The timestamps are in UTC, so they sort as strings.
    candidates.sort((left, right) => (right.created_at ?? '').localeCompare(left.created_at ?? ''));
    for (const { id, expired, workflow_run: origin } of candidates) {
        if (expired || !origin?.id || origin.head_sha !== commit || origin.head_repository_id !== origin.repository_id)
            continue;
        const { data: workflowRun } = await rest.actions.getWorkflowRun({ ..._actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.repo, run_id: origin.id });
        if (workflowRun.event !== 'push')
            continue;
        const findBy = {
            token,
            workflowRunId: origin.id,
            repositoryOwner: _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.repo.owner,
            repositoryName: _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.repo.repo,
        };
        return (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .readJsonArtifact */ .pC)(await (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .downloadArtifact */ .bk)(id, findBy), _results_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .baselineSchema */ .d2);
    }
    return undefined;
}


/***/ }),

/***/ 16844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runSummaryStep: () => (/* binding */ runSummaryStep)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/reporting/markdown.js
var reporting_markdown = __webpack_require__(25506);
// EXTERNAL MODULE: ./build/js/reporting/plain-text.js
var plain_text = __webpack_require__(5427);
// EXTERNAL MODULE: ./build/js/action/baseline-history.js
var baseline_history = __webpack_require__(77395);
// EXTERNAL MODULE: ./build/js/action/evaluate-gate.js + 4 modules
var evaluate_gate = __webpack_require__(24919);
// EXTERNAL MODULE: ./build/js/action/github/artifacts.js
var github_artifacts = __webpack_require__(34518);
// EXTERNAL MODULE: ./build/js/action/github/baselines.js
var baselines = __webpack_require__(88217);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./build/js/action/github/api.js + 1 modules
var api = __webpack_require__(75589);
;// CONCATENATED MODULE: ./build/js/action/github/comment.js





/** GitHub allows 65,536 characters. The difference is reserved for the marker. */
const MAX_COMMENT_LENGTH = 65_000;
/** Joins `report` and `footer`, and removes whole lines from the end of `report` if they exceed a comment's length. */
function truncateComment(report, footer) {
    if (report.length + footer.length < MAX_COMMENT_LENGTH)
        return `${report}\n${footer}\n`;
    const notice = 'The rest does not fit in a comment. See the full report.';
    const maxReportLength = MAX_COMMENT_LENGTH - footer.length - notice.length - reporting_markdown/* DETAILS_END */.XO.length;
    const lines = report.slice(0, report.lastIndexOf('\n', maxReportLength)).split('\n');
    // An open <details> element would hide the notice and the footer.
    if (lines.includes(reporting_markdown/* DETAILS_START */.ub))
        lines.push('', reporting_markdown/* DETAILS_END */.XO);
    return `${lines.join('\n')}\n\n${notice}\n\n${footer}\n`;
}
/**
 * Creates or updates the benchmark's comment on the pull request. It does nothing if the run has no pull request or
 * token, or if the pull request has a newer commit, and logs a warning if the token may not comment.
 *
 * @throws {InfrastructureError} If a request fails for another reason.
 */
async function postComment(benchmarkName, token, body) {
    const pullRequest = github/* context */._.payload.pull_request;
    if (!pullRequest || !token)
        return;
    const { rest, paginate } = (0,api/* createRestClient */.mg)(token);
    const marker = `<!-- rubricon:${benchmarkName} -->`;
    const issue_number = pullRequest.number;
    try {
        const comments = await paginate(rest.issues.listComments, { ...github/* context */._.repo, issue_number, per_page: 100 });
        // Anyone can post the marker, so the author must match too. An app's token, such as the workflow's, has no login.
        const login = await rest.users.getAuthenticated().then(({ data }) => data.login, (error) => ((0,errors/* isInfrastructureError */.kD)(error) ? undefined : Promise.reject(error)));
        const existingComments = comments.filter(({ body, user }) => body?.startsWith(marker) && (login ? user?.login === login : user?.type === 'Bot'));
        const { data: currentPullRequest } = await rest.pulls.get({ ...github/* context */._.repo, pull_number: issue_number });
        if (currentPullRequest.head.sha !== pullRequest.head?.sha)
            return core/* info */.pq('The pull request has a newer commit, whose run writes the comment');
        const commentFields = { ...github/* context */._.repo, body: `${marker}\n${body}` };
        // A request that was retried after a server error can have created two comments. Neither may show an old verdict.
        for (const { id } of existingComments)
            await rest.issues.updateComment({ ...commentFields, comment_id: id });
        if (existingComments.length === 0)
            await rest.issues.createComment({ ...commentFields, issue_number });
    }
    catch (error) {
        if ((0,api/* getResponseStatus */.yZ)(error) !== 403)
            throw error;
        core/* warning */.$e('The report is only in the job summary, because the token may not comment. It needs "pull-requests: write", which a pull request from a fork never has.');
    }
}

// EXTERNAL MODULE: ./build/js/action/github/workflow-run.js
var workflow_run = __webpack_require__(90252);
// EXTERNAL MODULE: ./build/js/action/job-log.js
var job_log = __webpack_require__(82905);
// EXTERNAL MODULE: ./build/js/action/report-site.js + 12 modules
var report_site = __webpack_require__(1744);
// EXTERNAL MODULE: ./build/js/action/secrets.js
var secrets = __webpack_require__(91204);
// EXTERNAL MODULE: ./build/js/action/step-artifacts.js
var step_artifacts = __webpack_require__(69701);
// EXTERNAL MODULE: ./build/js/action/step-error.js
var step_error = __webpack_require__(40896);
;// CONCATENATED MODULE: ./build/js/action/steps/summary.js















const MAX_REASON_LENGTH = 2000;
const MAX_FOOTER_ERROR_LENGTH = 300;
const MAX_STACK_TRACE_LINES = 60;
/**
 * Reports the verdict as an output, a job summary and a comment, and fails the job unless the verdict is a pass or is
 * allowed. An error in any earlier step, or in the evaluation itself, is reported in the same way.
 *
 * @param stepError The error of an earlier step in this process.
 */
async function runSummaryStep(inputs, stepError) {
    const outcome = await determineOutcome(inputs, stepError).catch((error) => createErrorOutcome((0,step_error/* createStepError */.T)(error)));
    const { verdict, reason, allowedBy, markdown, footerItems = [] } = outcome;
    core/* setOutput */.uH('verdict', verdict);
    const body = truncateComment(`## Rubricon: ${(0,reporting_markdown/* formatCodeSpan */.bG)(inputs.benchmarkName)}\n\n${markdown}`, [...footerItems, `[Trial artifacts](${(0,workflow_run/* getRunUrl */.po)()}#artifacts)`].join(' · '));
    await core/* summary */.z.addRaw(body).write();
    await postComment(inputs.benchmarkName, inputs.token, body).catch((0,job_log/* createWarningHandler */.XB)('The report is only in the job summary'));
    const logLine = (0,plain_text/* sanitizeLine */.g)(`${verdict}: ${reason.slice(0, MAX_REASON_LENGTH)}`);
    if (verdict === 'pass')
        core/* info */.pq(logLine);
    else if (allowedBy.some((value) => inputs.allowedOutcomes.includes(value)))
        core/* warning */.$e(logLine);
    else if (verdict === 'error')
        (0,job_log/* failJob */.SG)(reason);
    else
        core/* setFailed */.C1(logLine);
}
function createInconclusiveOutcome(reason, allowedBy) {
    const verdict = 'inconclusive';
    return { verdict, reason, allowedBy, markdown: `${(0,reporting_markdown/* formatVerdictLine */.nb)({ verdict, reason })}\n` };
}
/** The input `allow` can apply only to an infrastructure error, or to a run from which GitHub withholds its secrets. */
function createErrorOutcome({ owner, message }) {
    if (owner === 'internal') {
        // An indented code block has no closing delimiter that the text could contain.
        const stackTraceLines = (0,job_log/* sanitizeLines */.X$)(message)
            .slice(0, MAX_STACK_TRACE_LINES)
            .map((line) => `    ${line.slice(0, MAX_REASON_LENGTH)}\n`);
        const markdown = `**❌ Internal error.**\n\n${stackTraceLines.join('')}`;
        return { verdict: 'error', reason: message, allowedBy: [], markdown };
    }
    const reason = message.slice(0, MAX_REASON_LENGTH);
    if (owner !== 'configuration')
        return createInconclusiveOutcome(reason, ['inconclusive', owner]);
    const markdown = `**❌ Configuration error.** ${(0,reporting_markdown/* escapeMarkdown */.FV)(reason)}\n`;
    return { verdict: 'inconclusive', reason, allowedBy: [], markdown };
}
async function determineOutcome(inputs, stepError) {
    const artifacts = new github_artifacts/* BenchmarkArtifacts */.T(inputs.benchmarkName);
    const plan = await (0,step_artifacts/* downloadPlanOrFailure */.Bb)(artifacts);
    if (plan && 'reason' in plan)
        return createErrorOutcome({ owner: plan.kind, message: plan.reason });
    // The downloaded plan may belong to an earlier attempt, or to another benchmark of the same name. The cause of the
    // failure is unknown and may be a defect, so `allow` does not apply.
    if (inputs.planJobResult !== 'success')
        return createInconclusiveOutcome('Planning failed. See the log of the job "plan".', []);
    if (!plan)
        throw new errors/* InputError */.dz(step_artifacts/* NO_PLAN_MESSAGE */.Oo);
    return reportRun(artifacts, plan, inputs, stepError);
}
/** Evaluates the run, sets its outputs, uploads the full report and, after a successful push, stores the baseline. */
async function reportRun(artifacts, plan, inputs, stepError) {
    const { report, fatalErrors, baseError, confirmationErrors } = await (0,evaluate_gate/* evaluateRun */.t)(artifacts, plan, inputs);
    const { run, summary, gate } = report;
    const errors = stepError ? [...fatalErrors, stepError] : fatalErrors;
    const fatalError = errors.find(({ owner }) => owner === 'internal') ?? errors.find(({ owner }) => owner === 'configuration');
    const [firstArm] = summary.arms;
    core/* setOutput */.uH('rpr', (0,secrets/* formatNumericOutput */.k$)(firstArm?.rpr));
    core/* setOutput */.uH('safe-rate', (0,secrets/* formatNumericOutput */.k$)(firstArm?.safeRate));
    core/* setOutput */.uH('change', (0,secrets/* formatNumericOutput */.k$)(gate.arms.find(({ id }) => id === firstArm?.id)?.delta));
    const isValidBaseline = !fatalError && summary.complete && !summary.arms.some(({ neverWorked }) => neverWorked);
    const baselineArtifactId = (0,workflow_run/* isBaselineRun */.Tc)() && isValidBaseline
        ? await (0,baselines/* storeBaseline */.P)(inputs.benchmarkName, run, await (0,baseline_history/* createPushHistory */.r)(plan, run, inputs)).catch((0,job_log/* createWarningHandler */.XB)('No baseline was stored'))
        : undefined;
    const siteDirectory = await (0,report_site/* writeReportSite */.d)(report);
    core/* setOutput */.uH('folder', siteDirectory);
    const reportArtifactId = await artifacts
        .uploadDirectory('report', siteDirectory)
        .catch((0,job_log/* createWarningHandler */.XB)('The full report could not be uploaded'));
    const footerItems = [
        !baseError && describeBaseline(plan),
        ...[...confirmationErrors].map(([commit, { message }]) => `Not confirmed, since ${(0,reporting_markdown/* formatCodeSpan */.bG)(commit.slice(0, 7))} cannot run: ${(0,reporting_markdown/* escapeMarkdown */.FV)(message.slice(0, MAX_FOOTER_ERROR_LENGTH))}`),
        baselineArtifactId && 'Stored as the baseline of this commit',
        reportArtifactId && `[Full report](${(0,workflow_run/* getArtifactUrl */.gm)(reportArtifactId)})`,
    ].filter((item) => typeof item === 'string');
    if (fatalError) {
        const outcome = createErrorOutcome(fatalError);
        const markdown = `${outcome.markdown}\n${(0,reporting_markdown/* renderMarkdown */.Gc)(summary, undefined, workflow_run/* getArtifactUrl */.gm)}`;
        return { ...outcome, markdown, footerItems };
    }
    return {
        verdict: gate.verdict,
        reason: gate.reason,
        allowedBy: baseError ? [] : [gate.verdict],
        markdown: (0,reporting_markdown/* renderMarkdown */.Gc)(summary, gate, workflow_run/* getArtifactUrl */.gm),
        footerItems,
    };
}
function describeBaseline({ base }) {
    if (!base?.storedBaseline && !base?.run)
        return undefined;
    const origin = base.rerunReason ? `run again. ${(0,reporting_markdown/* escapeMarkdown */.FV)(base.rerunReason)}` : 'stored';
    return `Baseline: ${(0,reporting_markdown/* formatCodeSpan */.bG)(base.commit.slice(0, 7))}, ${origin}`;
}


/***/ })

};
