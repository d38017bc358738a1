export const id = 192;
export const ids = [192];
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

/***/ 40192:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPlanStep: () => (/* binding */ runPlanStep)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/llm/api-keys.js
var api_keys = __webpack_require__(24263);
// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/results/statistics.js
var statistics = __webpack_require__(69344);
// EXTERNAL MODULE: ./build/js/reporting/plain-text.js
var plain_text = __webpack_require__(5427);
// EXTERNAL MODULE: ./build/js/reporting/table.js
var table = __webpack_require__(87099);
;// CONCATENATED MODULE: ./build/js/reporting/plan-table.js




/** Creates a table with a row for each arm and a total. The total cost is unknown if any arm's cost is. */
function createPlanTable(rows) {
    const costs = rows.map(({ costUsd }) => costUsd);
    const totalCostUsd = costs.every((cost) => cost !== null) ? (0,statistics/* computeSum */.tI)(costs) : null;
    return {
        title: 'Plan',
        head: ['Arm', 'Tasks', 'Trials', 'Expected cost', 'From'],
        rows: [
            ...rows.map(({ id, tasks, trials, costUsd, basis }) => [
                (0,table/* createLiteral */.KW)(id),
                `${tasks}`,
                `${trials}`,
                (0,number_format/* formatUsd */.UK)(costUsd),
                basis,
            ]),
            ['All', '', `${(0,statistics/* computeSum */.tI)(rows.map(({ trials }) => trials))}`, (0,number_format/* formatUsd */.UK)(totalCostUsd), ''],
        ],
    };
}
/** Returns a heading and a line for each rejection, or no lines if there is none. Reasons are too long for a table. */
const formatRejections = (rejections) => rejections.length === 0
    ? []
    : [
        '"run" rejects these tasks, and starts no trial while one is selected:',
        ...rejections.map(({ task, reason }) => `  ${sanitizeLine(`${task}: ${reason}`)}`),
    ];

// EXTERNAL MODULE: ./build/js/reporting/terminal.js
var terminal = __webpack_require__(87679);
// EXTERNAL MODULE: ./build/js/results/deduplication.js
var deduplication = __webpack_require__(13370);
// EXTERNAL MODULE: ./build/js/results/gate/sequential-design.js
var sequential_design = __webpack_require__(46195);
// EXTERNAL MODULE: ./build/js/results/gate/settings.js
var settings = __webpack_require__(57742);
// EXTERNAL MODULE: ./build/js/results/schema.js
var schema = __webpack_require__(53832);
// EXTERNAL MODULE: ./build/js/results/summary.js
var results_summary = __webpack_require__(30399);
// EXTERNAL MODULE: ./build/js/runner/judge-clients.js + 19 modules
var judge_clients = __webpack_require__(95674);
// EXTERNAL MODULE: ./build/js/runner/plan/cost-estimate.js
var cost_estimate = __webpack_require__(50879);
// EXTERNAL MODULE: ./build/js/runner/plan/plan.js + 2 modules
var plan_plan = __webpack_require__(84671);
// EXTERNAL MODULE: ./build/js/results/gate/finding.js
var finding = __webpack_require__(94150);
// EXTERNAL MODULE: ./build/js/results/gate/hypotheses.js
var hypotheses = __webpack_require__(37057);
// EXTERNAL MODULE: ./build/js/results/gate/task-results.js
var task_results = __webpack_require__(92409);
// EXTERNAL MODULE: ./build/js/results/run-directory.js
var run_directory = __webpack_require__(24888);
;// CONCATENATED MODULE: ./build/js/runner/plan/trial-counts.js
// Decides how many trials each arm gets on each task of a run that has a baseline.







/** Returns the number of trials per task up to which a comparison may continue. */
const getMaxTrials = ({ trialCount, gate }) => Math.max(trialCount, gate.maxTrials ?? 0);
/**
 * Returns `plan` with its final trial counts. A reused arm has the baseline's pooled trials, plus `trials` new ones if
 * the pool needs them. A noisy arm gets `max-trials` on each task that the baseline has, as far as the budget allows.
 */
function planTrialCounts(config, plan, options) {
    const { reusePlan, baseline } = options;
    const reusedResults = Map.groupBy(reusePlan.results, deduplication/* getArmTaskKey */.JQ);
    const baselineDigests = new Map([...(baseline?.planned ?? []), ...(baseline?.results ?? [])].map((entry) => [
        (0,deduplication/* getArmTaskKey */.JQ)(entry),
        entry.task.digest,
    ]));
    const isExtensible = (entry) => reusePlan.rerunReasons.has(entry.arm.id) &&
        !(0,task_results/* isArmDeterministic */.Tx)(entry.arm, config.gate) &&
        baselineDigests.get((0,deduplication/* getArmTaskKey */.JQ)(entry)) === entry.task.digest;
    const newEntries = plan.planned.filter((entry) => !reusedResults.has((0,deduplication/* getArmTaskKey */.JQ)(entry)));
    const maxTrials = countAffordableTrials(config, newEntries, isExtensible, options);
    return (0,plan_plan/* resizePlan */.gU)(plan, (entry) => {
        const reusedCount = reusedResults.get((0,deduplication/* getArmTaskKey */.JQ)(entry))?.length;
        if (reusedCount)
            return reusedCount + (reusePlan.growingArmIds.has(entry.arm.id) ? entry.trials : 0);
        return isExtensible(entry) ? maxTrials : entry.trials;
    });
}
/** A round that exhausts the budget would end inconclusive, so `max-trials` is lowered to what the budget covers. */
function countAffordableTrials(config, entries, isExtensible, { baseline, reservedUsd = 0 }) {
    const { trialCount, budget } = config;
    const maxTrials = getMaxTrials(config);
    if (maxTrials === trialCount || budget.run.usd === undefined)
        return maxTrials;
    const summary = baseline && (0,results_summary/* summarizeRun */.lj)(baseline);
    const estimateUsd = (planned) => (0,statistics/* computeSum */.tI)((0,cost_estimate/* estimateArmCosts */.$i)(planned, config, summary).map(({ costUsd }) => costUsd ?? 0));
    const spareUsd = Math.max(0, budget.run.usd - reservedUsd - estimateUsd(entries));
    const extraTrialUsd = estimateUsd(entries.filter(isExtensible)) / trialCount;
    return extraTrialUsd > 0 ? Math.min(maxTrials, trialCount + Math.floor(spareUsd / extraTrialUsd)) : maxTrials;
}
/** Returns the trials of `plan` that `reusePlan` does not supply. */
function listTrialsToRun(plan, { results, pendingTrialKeys }) {
    const omittedKeys = new Set([...results.map(run_directory/* getResultKey */.PH), ...pendingTrialKeys]);
    return plan.trials.filter((trial) => !omittedKeys.has((0,plan_plan/* getTrialKey */.Os)(trial)));
}

;// CONCATENATED MODULE: ./build/js/runner/plan/sensitivity.js
// Predicts which drop the gate will detect in a planned run, before any trial is paid for.







/** The scores that are assumed for an arm whose noise no baseline shows. */
const ASSUMED_PASS_FAIL_SCORES = { meanScore: 0.8, variance: 0.8 * 0.2, dropsByFailure: true };
const ASSUMED_GRADED_SCORES = { meanScore: 0.8, variance: 0.1 ** 2, dropsByFailure: false };
/** A suite that cannot detect this drop, or the `margin`, is too small to be useful, so the plan says what it needs. */
const USEFUL_DROP = 0.3;
const MAX_SUGGESTED_COUNT = 200;
/**
 * Returns the sensitivity of each arm of `plan` if a later change to it is compared with `baseline`.
 *
 * @param baseline If it lacks an arm, a baseline of `trials` trials with typical noise is assumed.
 */
function estimateSensitivity(config, plan, baseline) {
    const { gate } = config;
    const baselineArms = baseline && (0,task_results/* indexResultsByArm */.S2)(baseline);
    const tasks = [...new Set(plan.trials.map(({ task }) => task))];
    const maxTrials = getMaxTrials(config);
    const entriesByArm = Map.groupBy(plan.planned, ({ arm }) => arm.id);
    const hasCriticalItems = tasks.some(({ items }) => items.some(({ critical }) => critical));
    const rprFraction = (0,hypotheses/* getKindFraction */.Rb)('rpr', { settings: gate, hasBaseline: true, hasCriticalItems });
    const alpha = ((1 - gate.confidence) / entriesByArm.size) * rprFraction;
    return [...entriesByArm].map(([id, entries]) => {
        if (entries.every(({ arm }) => (0,task_results/* isArmDeterministic */.Tx)(arm, gate))) {
            return { id, detectableDrop: gate.tolerance, basis: 'exact', tooSmall: false, needs: null };
        }
        const { basis, ...scores } = describeScores(tasks, config.trialCount, baselineArms?.get(id));
        const computeDrop = (taskCount, baselineTrials, trials) => {
            const roundBoundaries = (0,sequential_design/* computeRoundBoundaries */.GY)(trials, taskCount);
            return (0,sequential_design/* computeDetectableDrop */.gz)({ ...scores, taskCount, baselineTrials, roundBoundaries }, alpha, gate);
        };
        const usefulDrop = gate.tolerance + (gate.margin || USEFUL_DROP);
        function findMinCount(computeDropAt) {
            const counts = Array.from({ length: MAX_SUGGESTED_COUNT }, (_, index) => index + 1);
            return counts.find((count) => (computeDropAt(count) ?? 1) < usefulDrop) ?? null;
        }
        const detectableDrop = computeDrop(tasks.length, scores.baselineTrials, maxTrials);
        const needs = (detectableDrop ?? 1) < usefulDrop || scores.meanScore <= usefulDrop
            ? null
            : {
                drop: usefulDrop,
                tasks: findMinCount((count) => computeDrop(count, scores.baselineTrials, maxTrials)),
                trials: findMinCount((count) => computeDrop(tasks.length, count, count)),
            };
        const tooSmall = (0,sequential_design/* isTooSmall */.ug)(tasks.map(() => [scores.baselineTrials, maxTrials]), 1 - gate.confidence);
        return { id, detectableDrop, basis, tooSmall, needs };
    });
}
/** A baseline shows the noise only if it has repeated trials. */
function describeScores(tasks, trialCount, baselineTasks) {
    const samples = tasks
        .map(({ id }) => ({ task: id, before: baselineTasks?.get(id)?.rprs ?? [], after: [] }))
        .filter(({ before }) => before.length > 0);
    if (samples.length > 0 && samples.every(({ before }) => before.length > 1)) {
        return { ...(0,sequential_design/* describeDesign */.Sn)(samples, []), basis: 'baseline' };
    }
    const isPassFail = 2 * tasks.filter(({ items }) => items.length === 1).length >= tasks.length;
    const baselineTrials = samples[0]?.before.length ?? trialCount;
    return { ...(isPassFail ? ASSUMED_PASS_FAIL_SCORES : ASSUMED_GRADED_SCORES), baselineTrials, basis: 'guess' };
}
/** Describes an arm's sensitivity in one or two sentences. */
function formatSensitivity({ id, detectableDrop, basis, tooSmall, needs }) {
    const arm = `arm ${(0,finding/* quoteName */.AB)(id)}`;
    if (basis === 'exact')
        return `The gate compares the scores of ${arm} exactly.`;
    const source = basis === 'baseline' ? "the baseline's noise" : 'typical noise';
    const summary = tooSmall
        ? `The suite is too small for the gate to find any drop in ${arm}, so its verdicts will be inconclusive.`
        : detectableDrop === null
            ? `With ${source}, the gate could miss even a drop to 0 in ${arm}.`
            : `With ${source}, the gate will find a drop of ${(0,number_format/* formatCompactPoints */.Y3)(detectableDrop)} points in ${arm}.`;
    const options = [needs?.tasks && (0,strings/* pluralizeNoun */.F1)(needs.tasks, 'task'), needs?.trials && `"trials: ${needs.trials}"`];
    const remedy = options.filter(Boolean).join(', or ');
    return needs && remedy ? `${summary} Finding ${(0,number_format/* formatCompactPoints */.Y3)(needs.drop)} points needs ${remedy}.` : summary;
}

// EXTERNAL MODULE: ./build/js/runner/provenance.js
var runner_provenance = __webpack_require__(87018);
// EXTERNAL MODULE: ./build/js/runner/run-dependencies.js + 2 modules
var run_dependencies = __webpack_require__(60300);
// EXTERNAL MODULE: ./build/js/action/baseline-history.js
var baseline_history = __webpack_require__(77395);
// EXTERNAL MODULE: ./build/js/action/config.js
var action_config = __webpack_require__(18255);
// EXTERNAL MODULE: ./build/js/action/github/artifacts.js
var artifacts = __webpack_require__(34518);
// EXTERNAL MODULE: ./build/js/action/github/base-commit.js
var base_commit = __webpack_require__(15159);
// EXTERNAL MODULE: ./build/js/action/github/workflow-run.js
var workflow_run = __webpack_require__(90252);
// EXTERNAL MODULE: ./build/js/action/job-log.js
var job_log = __webpack_require__(82905);
// EXTERNAL MODULE: ./build/js/results/arm-health.js
var arm_health = __webpack_require__(10524);
// EXTERNAL MODULE: ./build/js/results/gate/comparability.js
var comparability = __webpack_require__(40353);
// EXTERNAL MODULE: ./build/js/results/gate/trial-age.js
var trial_age = __webpack_require__(55933);
;// CONCATENATED MODULE: ./build/js/runner/plan/reuse.js





/** Returns the reuse plan of a run that reuses nothing. */
const planNoReuse = ({ planned }) => ({
    results: [],
    pendingTrialKeys: [],
    rerunReasons: new Map(planned.map(({ arm }) => [arm.id, 'reuse is disabled or there is no baseline'])),
    growingArmIds: new Set(),
});
/**
 * Selects the trials of `baseline` that running `plan` would only repeat. An arm is reused on all of its unchanged
 * tasks or on none, since a few new trials among reused ones would be too small a sample to compare.
 */
function planReuse(settings, plan, baseline, options) {
    const baselineByArm = (0,task_results/* indexResultsByArm */.S2)(baseline);
    const armsById = new Map(plan.trials.map(({ arm }) => [arm.info.id, arm]));
    const pendingByArm = Map.groupBy(options.pendingBaseline?.planned ?? [], ({ arm }) => arm.id);
    const decisions = [...Map.groupBy(plan.planned, ({ arm }) => arm.id)].map(([armId, entries]) => {
        const baselineByTask = baselineByArm.get(armId);
        const pendingEntries = pendingByArm.get(armId);
        if (!baselineByTask && !pendingEntries)
            return { armId, tasks: [], pendingTasks: [], reason: 'it is new', isGrowing: false };
        const tasks = baselineByTask
            ? findUnchangedTasks(entries, baselineByTask, settings.gate.maxAgeDays, options.now)
            : [];
        const pendingTasks = pendingEntries ? findPendingTasks(entries, pendingEntries) : [];
        const reason = findRerunReason(armsById.get(armId), tasks, pendingTasks, settings, options);
        const isGrowing = !reason && options.asBaseline && tasks.some((task) => needsNewTrials(task, settings, options.now));
        return { armId, tasks, pendingTasks, reason, isGrowing };
    });
    return {
        results: decisions.flatMap(({ tasks, reason }) => (reason ? [] : tasks.flatMap(copyResults))),
        pendingTrialKeys: decisions.flatMap(({ pendingTasks, reason }) => reason ? [] : pendingTasks.flatMap(listPendingKeys)),
        rerunReasons: new Map(decisions.flatMap(({ armId, reason }) => (reason ? [[armId, reason]] : []))),
        growingArmIds: new Set(decisions.flatMap(({ armId, isGrowing }) => (isGrowing ? armId : []))),
    };
}
function findUnchangedTasks(entries, baselineByTask, maxAgeDays, now) {
    return entries.flatMap(({ task, trials }) => {
        const baselineResults = baselineByTask.get(task.id);
        if (baselineResults?.task.digest !== task.digest)
            return [];
        const pool = (0,trial_age/* selectUnexpiredResults */.T)(baselineResults.graded, maxAgeDays, now);
        return [{ baselineResults, pool, plannedTrialCount: trials }];
    });
}
/** A pool grows to `max-trials`. It also needs `trials` trials that will outlast the runs that are compared with it. */
function needsNewTrials({ baselineResults, pool, plannedTrialCount }, { gate }, now) {
    const minPoolSize = (0,task_results/* isArmDeterministic */.Tx)(baselineResults.arm, gate) ? 0 : (gate.maxTrials ?? 0);
    return pool.length < minPoolSize || (0,trial_age/* selectUnexpiredResults */.T)(pool, gate.maxAgeDays / 2, now).length < plannedTrialCount;
}
function findPendingTasks(entries, pendingEntries) {
    const pendingByTask = new Map(pendingEntries.map((entry) => [entry.task.id, entry]));
    return entries.flatMap(({ task, trials }) => {
        const baselineEntry = pendingByTask.get(task.id);
        return baselineEntry?.task.digest === task.digest ? [{ baselineEntry, plannedTrialCount: trials }] : [];
    });
}
const listPendingKeys = ({ baselineEntry: { arm, task }, plannedTrialCount }) => Array.from({ length: plannedTrialCount }, (_, index) => (0,run_directory/* formatTrialKey */.hW)(arm.id, task.id, index + 1));
/** The copies omit `artifact`, since an artifact belongs to the workflow run that uploaded it. */
function copyResults({ pool }) {
    return pool.map(({ artifact: _, ...result }, index) => ({ ...result, trial: index + 1, reused: true }));
}
/** Returns the first reason why the baseline's trials of `arm` cannot be reused, or undefined if they can. */
function findRerunReason(arm, tasks, pendingTasks, settings, { judge, now, asBaseline, pendingBaseline }) {
    if (tasks.length + pendingTasks.length === 0)
        return 'the baseline has none of its tasks in their current version';
    const gradedResults = tasks.flatMap(({ baselineResults }) => baselineResults.graded);
    const baselineRecords = [...gradedResults, ...pendingTasks.map(({ baselineEntry }) => baselineEntry)];
    const hasChanged = (key) => baselineRecords.some((record) => record.arm[key] !== arm.info[key]);
    if (hasChanged('digest') || hasChanged('skillDigest'))
        return 'it has changed';
    // A run that will be a baseline adds new trials to a small pool.
    const hasSmallPool = tasks.some(({ pool, plannedTrialCount }) => pool.length < (asBaseline ? 1 : plannedTrialCount));
    const conditions = { sandbox: settings.sandbox, judge: judge ?? null };
    const reason = findUntrackedInputReason(arm, settings) ??
        (0,trial_age/* findExpiryReason */.X)(hasSmallPool ? gradedResults : [], settings.gate.maxAgeDays, now) ??
        tasks
            .map(({ baselineResults }) => (0,comparability/* findUnusableBaselineReason */.WR)(baselineResults, conditions))
            .map((taskReason) => taskReason && `a task of the baseline ${taskReason}`)
            .find(Boolean);
    if (reason)
        return reason;
    if (pendingBaseline && pendingTasks.length > 0) {
        if (pendingBaseline.sandbox !== settings.sandbox)
            return 'the baseline runs in another kind of sandbox';
        if (pendingBaseline.judge && pendingBaseline.judge !== judge)
            return 'the baseline has another judge';
    }
    if (gradedResults.some(({ id }) => !id))
        return "the baseline's trials have no ids";
    if (hasChanged('conditions'))
        return "the images, the sandbox's settings or Rubricon's version have changed";
    const hasFewerTrials = hasSmallPool ||
        pendingTasks.some(({ baselineEntry, plannedTrialCount }) => baselineEntry.trials < plannedTrialCount);
    if (hasFewerTrials)
        return 'the baseline has fewer trials';
    if (gradedResults.some(({ ending }) => ending === 'tool-failure'))
        return 'its tool failed in the baseline';
    // The agent may still work in a pending trial.
    return pendingTasks.length === 0 && (0,arm_health/* hasAgentNeverWorked */.K)(gradedResults)
        ? 'its agent never worked in the baseline'
        : undefined;
}
/**
 * Returns the reason why an arm may behave differently with the same digest: an input that the digest does not cover.
 */
function findUntrackedInputReason({ info, command, tool, model }, settings) {
    if (Object.hasOwn(settings.gate.reuse, info.id)) {
        return settings.gate.reuse[info.id] ? undefined : 'the gate\'s "reuse" setting is false for it';
    }
    if (info.scripted)
        return undefined;
    if (settings.sandbox === 'host')
        return 'in the host sandbox it can use any file of the machine';
    if (tool.secrets.length > 0)
        return 'the resources that its secrets give access to may have changed';
    if (settings.allowedHosts.length > 0)
        return 'the content of the hosts in "allow-hosts" may have changed';
    if (model && /\blatest\b/i.test(model.name))
        return "its model's name is a moving alias";
    if (model && /^(localhost$|127\.|\[::1\])/.test(new URL(model.baseUrl).hostname)) {
        return 'its model is served locally';
    }
    const scripts = [command, tool.setup, ...Object.values(tool.mcp).map(({ script }) => script)];
    const mayFetchCode = scripts.some((script) => script && (tool.files.size === 0 || /:\/\/|@(latest|next)\b/.test(script)));
    return mayFetchCode ? 'its commands may fetch code that is not in its "files"' : undefined;
}

// EXTERNAL MODULE: ./build/js/action/budget.js
var budget = __webpack_require__(22388);
;// CONCATENATED MODULE: ./build/js/action/planning/partition-trials.js
// Decides which of the planned trials of the head and the base commit must run.







/**
 * Sets the trial counts of each commit, and removes the trials that a stored baseline already has. An unchanged arm
 * that the stored baseline lacks runs only once, for the base commit, and the head shares those trials.
 *
 * @param commitPlans Includes `base` only if the base commit must run.
 */
function partitionTrials(commitPlans, { storedRun, gate, isReuseEnabled, isCompared }) {
    const now = new Date();
    function planCommitReuse({ config, plan }, baseline, pendingBaseline) {
        if (!isReuseEnabled || !baseline)
            return planNoReuse(plan);
        const options = { judge: (0,judge_clients/* getJudgeIdentity */.Y)(config), now, asBaseline: !isCompared, pendingBaseline };
        return planReuse({ ...config, gate }, plan, baseline, options);
    }
    function createWorkload(side, { config, plan: basicPlan }, options) {
        const plan = planTrialCounts({ ...config, gate }, basicPlan, options);
        return {
            side,
            config,
            plan,
            reusedResults: options.reusePlan.results,
            trials: listTrialsToRun(plan, options.reusePlan),
        };
    }
    const base = commitPlans.base &&
        createWorkload('base', commitPlans.base, { reusePlan: planCommitReuse(commitPlans.base, storedRun) });
    const reusePlan = base
        ? planCommitReuse(commitPlans.head, ...projectBaseRun(base))
        : planCommitReuse(commitPlans.head, storedRun);
    if (isReuseEnabled && (base || storedRun)) {
        for (const [armId, reason] of reusePlan.rerunReasons)
            (0,job_log/* logInfo */.fH)(`The arm ${armId} runs, since ${reason}`);
    }
    const baseline = base ? { planned: base.plan.planned, results: base.reusedResults } : storedRun;
    const reservedUsd = base && (0,statistics/* computeSum */.tI)(base.trials.map((trial) => (0,budget/* estimateTrialCost */.Sc)(trial, base.config).usd));
    return {
        head: createWorkload('head', commitPlans.head, {
            reusePlan,
            baseline: isCompared ? baseline : undefined,
            reservedUsd,
        }),
        base,
        sharedTrialKeys: reusePlan.pendingTrialKeys,
    };
}
/** Describes the base commit's run as the part that is reused, and the part that has yet to run. */
function projectBaseRun({ config, plan, reusedResults }) {
    const reusedKeys = new Set(reusedResults.map(deduplication/* getArmTaskKey */.JQ));
    const { reused = [], pending = [] } = Object.groupBy(plan.planned, (entry) => reusedKeys.has((0,deduplication/* getArmTaskKey */.JQ)(entry)) ? 'reused' : 'pending');
    return [
        { planned: reused, results: reusedResults },
        { planned: pending, sandbox: config.sandbox, judge: (0,judge_clients/* getJudgeIdentity */.Y)(config) },
    ];
}

// EXTERNAL MODULE: ./build/js/results/gate/confirmation.js
var confirmation = __webpack_require__(81390);
// EXTERNAL MODULE: ./build/js/action/secrets.js
var secrets = __webpack_require__(91204);
;// CONCATENATED MODULE: ./build/js/action/planning/plan-confirmations.js
// Plans the fresh trials of earlier commits that may be needed to confirm a regression. Most runs never start them.









/** Returns a workload for the base commit and for each drift reference, with the arms that `head` runs. */
async function planConfirmations(head, { baseCommit, basePlan, storedResults, references }, inputs) {
    const runningArmIds = new Set(head.trials.flatMap(({ arm: { info } }) => (info.scripted ? [] : info.id)));
    const headEntries = new Map(head.plan.planned.filter(({ arm }) => runningArmIds.has(arm.id)).map((entry) => [(0,deduplication/* getArmTaskKey */.JQ)(entry), entry]));
    const storedResultsByKey = Map.groupBy(storedResults, deduplication/* getArmTaskKey */.JQ);
    /** @param countStoredTrials Returns 0 for an entry that needs no confirmation. */
    function createWorkload({ config, plan: fullPlan }, origin, countStoredTrials) {
        const plan = (0,plan_plan/* resizePlan */.gU)(fullPlan, (entry) => {
            const headEntry = headEntries.get((0,deduplication/* getArmTaskKey */.JQ)(entry));
            const storedCount = countStoredTrials(entry);
            const isCompared = headEntry?.task.digest === entry.task.digest && storedCount > 0;
            return isCompared ? (0,confirmation/* computeFreshAllowance */.IJ)(headEntry.trials, storedCount) : 0;
        });
        if (plan.trials.length === 0)
            return [];
        return [{ ...origin, side: 'confirmation', config, plan, trials: plan.trials, reusedResults: [] }];
    }
    // Drift cannot fail a pull request that leaves the arm unchanged.
    const changedArmIds = new Set((basePlan?.plan.planned ?? storedResults).flatMap((entry) => {
        const headArm = headEntries.get((0,deduplication/* getArmTaskKey */.JQ)(entry))?.arm;
        return headArm && !(0,task_results/* isSameArmVersion */.Js)(headArm, entry.arm) ? headArm.id : [];
    }));
    const referencesByCommit = Map.groupBy(references.filter(({ armId }) => changedArmIds.has(armId)), ({ commit }) => commit);
    const referenceWorkloads = await Promise.all([...referencesByCommit].map(async ([commit, commitReferences]) => {
        const commitPlan = await loadReferencePlan(commit, head, inputs);
        const countStoredTrials = ({ arm }) => commitReferences.find(({ armId }) => armId === arm.id)?.tasks[0]?.scores.length ?? 0;
        return commitPlan ? createWorkload(commitPlan, { commit, source: 'reference' }, countStoredTrials) : [];
    }));
    const countBaselineTrials = (entry) => storedResultsByKey.get((0,deduplication/* getArmTaskKey */.JQ)(entry))?.length ?? 0;
    return [
        ...(basePlan ? createWorkload(basePlan, { commit: baseCommit, source: 'baseline' }, countBaselineTrials) : []),
        ...referenceWorkloads.flat(),
    ];
}
/** Returns undefined if the commit cannot be fetched or its config is no longer valid. Its drift is then a warning. */
async function loadReferencePlan(commit, head, inputs) {
    try {
        const config = (0,action_config/* loadBaseConfig */.KZ)(inputs, await (0,base_commit/* checkOutBaseCommit */.hc)(commit, inputs.env), head.config.prices);
        return { config, plan: await (0,plan_plan/* createPlan */.qT)(config) };
    }
    catch (error) {
        if ((0,errors/* getErrorOwner */.eR)(error) === 'internal')
            throw error;
        (0,job_log/* logInfo */.fH)(`Drift since commit ${commit} cannot be confirmed: ${(0,secrets/* redactSecrets */.fp)((0,errors/* getErrorMessage */.u1)(error))}`);
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/js/runner/concurrency.js
var concurrency = __webpack_require__(73210);
// EXTERNAL MODULE: ./build/js/action/planning/pack-trials.js
var pack_trials = __webpack_require__(28170);
;// CONCATENATED MODULE: ./build/js/action/planning/schedule-shards.js








/**
 * Assigns every trial to a round and a shard. Trials of different workloads never share a shard. If there
 * are confirmations, the last round has all trials after the first round, and runs those that are missing and needed.
 *
 * @returns The shards of all rounds, in the order of their numbers.
 * @throws {InputError} If the trials do not fit GitHub's limits.
 */
function scheduleShards(workloads, options) {
    const trialCount = countTrials(workloads);
    if (options.isSingleJob && trialCount > pack_trials/* MAX_TRIALS_PER_SHARD */.UJ) {
        throw new errors/* InputError */.dz(`This run has ${trialCount} trials, but one job can upload the artifacts of at most ${pack_trials/* MAX_TRIALS_PER_SHARD */.UJ}. Use the reusable workflow.`);
    }
    return Array.from({ length: confirmation/* MAX_ROUNDS */.JH }, (_, index) => scheduleRound(workloads, index + 1, options))
        .flat()
        .map((shard, index) => ({ ...shard, number: index + 1 }));
}
const countTrials = (workloads) => (0,statistics/* computeSum */.tI)(workloads.map(({ trials }) => trials.length));
function selectRoundTrials(workload, round, options, hasConfirmation) {
    const { side, plan, trials } = workload;
    if (side === 'base')
        return round === 1 ? trials : [];
    if (side === 'head') {
        const getRound = (trial) => options.roundsByTrialKey.get((0,plan_plan/* getTrialKey */.Os)(trial)) ?? 1;
        const isRepeated = hasConfirmation && round === confirmation/* MAX_ROUNDS */.JH;
        return trials.filter((trial) => (isRepeated ? getRound(trial) > 1 : getRound(trial) === round));
    }
    const allowances = new Map(plan.planned.map((entry) => [(0,deduplication/* getArmTaskKey */.JQ)(entry), entry.trials]));
    const isInFirstRound = ({ arm, task, number }) => number <= (0,confirmation/* countFirstRoundTrials */.Rp)(allowances.get((0,deduplication/* getArmTaskKey */.JQ)({ arm: arm.info, task })) ?? 0);
    return trials.filter((trial) => round === confirmation/* MAX_ROUNDS */.JH || (round === confirmation/* MAX_ROUNDS */.JH - 1 && isInFirstRound(trial)));
}
/** Divides the jobs of one matrix among the workloads, in proportion to their trial counts in the round. */
function scheduleRound(workloads, round, options) {
    const hasConfirmation = workloads.some(({ side }) => side === 'confirmation');
    const roundWorkloads = workloads
        .map((workload) => ({ ...workload, trials: selectRoundTrials(workload, round, options, hasConfirmation) }))
        .filter(({ trials }) => trials.length > 0);
    const roundTrialCount = countTrials(roundWorkloads);
    let remainingShardCount = pack_trials/* MAX_SHARDS */.hH;
    return roundWorkloads.flatMap(({ side, commit, config, trials }, index) => {
        const prorateJobs = (jobCount) => Math.max(1, Math.floor((jobCount * trials.length) / roundTrialCount));
        const isLastWorkload = index === roundWorkloads.length - 1;
        const limits = {
            requestedShardCount: prorateJobs(options.requestedJobCount),
            maxShardCount: isLastWorkload ? remainingShardCount : prorateJobs(pack_trials/* MAX_SHARDS */.hH - roundWorkloads.length + 1),
            jobSeconds: options.jobSeconds,
            timeoutSeconds: config.timeoutSeconds,
            judge: config.judge,
            concurrency: config.concurrency ?? concurrency/* DEFAULT_CONCURRENCY */.W,
        };
        const trialsByShard = options.isSingleJob ? [trials] : (0,pack_trials/* packTrials */.Jw)(trials, limits, options.recordedResults);
        remainingShardCount -= trialsByShard.length;
        return trialsByShard.map((shardTrials) => ({
            round,
            side,
            commit,
            trialKeys: shardTrials.map(plan_plan/* getTrialKey */.Os),
            costsByTrialKey: Object.fromEntries(shardTrials.map((trial) => [(0,plan_plan/* getTrialKey */.Os)(trial), (0,budget/* estimateTrialCost */.Sc)(trial, config)])),
        }));
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/js/results/history/history.js
var history_history = __webpack_require__(45172);
// EXTERNAL MODULE: ./build/js/runner/config/load-config.js + 3 modules
var load_config = __webpack_require__(78760);
// EXTERNAL MODULE: ./build/js/action/github/baselines.js
var baselines = __webpack_require__(88217);
;// CONCATENATED MODULE: ./build/js/action/planning/select-baseline.js















const warnOfUnreadableBaseline = (0,job_log/* createWarningHandler */.XB)('The stored baseline cannot be read, which requires the permission "actions: read"');
/**
 * Selects the stored baseline of the base commit if it is equivalent to running that commit, and otherwise plans to run
 * the commit again. An invalid config in that commit is not thrown, since the pull request may be fixing it.
 *
 * @param headPrices The model prices of the head's config.
 */
async function selectBaseline(commit, inputs, headPrices) {
    const { configOverrides, env } = inputs;
    const [directory, downloadedBaseline] = await Promise.all([
        (0,base_commit/* checkOutBaseCommit */.hc)(commit, env),
        (0,baselines/* downloadBaseline */.S)(inputs.benchmarkName, commit, inputs.token).catch(warnOfUnreadableBaseline),
    ]);
    const history = downloadedBaseline && (0,history_history/* getHistory */.JK)({ commit, run: downloadedBaseline, history: downloadedBaseline.history });
    const storedRun = downloadedBaseline && { ...downloadedBaseline, history: undefined };
    const configPath = (0,load_config/* findConfigFile */.i)(configOverrides.config, directory);
    const hasArmsInInputs = Boolean(configOverrides.agent?.length || configOverrides.agentCommand);
    if (configPath ? !(0,external_node_fs_.existsSync)(configPath) : !hasArmsInInputs)
        return { base: { commit } };
    let gate;
    try {
        // The gate's settings apply even if this version of Rubricon rejects another key of the base commit's config.
        gate = configPath ? (0,action_config/* readGateSettings */.fG)(configPath) : undefined;
        const config = (0,action_config/* loadBaseConfig */.KZ)(inputs, directory, headPrices);
        gate = config.gate;
        const commitPlan = { config, plan: await (0,plan_plan/* createPlan */.qT)(config) };
        const currentRun = storedRun && removeExpiredTrials(storedRun, config);
        const rerunReason = currentRun
            ? select_baseline_findRerunReason(currentRun, commitPlan)
            : 'Its stored baseline is missing or has expired.';
        if (rerunReason || !currentRun)
            return { base: { commit, rerunReason, history }, gate, storedRun, commitPlan };
        const storedBaseline = restrictToPlan(currentRun, commitPlan.plan.planned);
        return { base: { commit, storedBaseline, history }, gate, storedRun: storedBaseline, commitPlan };
    }
    catch (error) {
        if (!(error instanceof errors/* InputError */.dz))
            throw error;
        // The commit cannot run: its config may be for an older version, or refer to files that an earlier step builds.
        const isStoredRunUsable = gate && storedRun && !findAgeReason(storedRun, gate) && !(0,comparability/* findIncomparabilityReason */.Bm)(storedRun.planned, storedRun);
        if (isStoredRunUsable)
            return { base: { commit, storedBaseline: storedRun, history }, gate, storedRun };
        return { base: { commit, errorMessage: (0,secrets/* redactSecrets */.fp)(error.message.replaceAll(`${directory}/`, '')) }, gate };
    }
}
/** Removes the arms and tasks that are not in `planned` from a stored baseline. */
function restrictToPlan(baseline, planned) {
    const plannedKeys = new Set(planned.map(deduplication/* getArmTaskKey */.JQ));
    const isPlanned = (entry) => plannedKeys.has((0,deduplication/* getArmTaskKey */.JQ)(entry));
    return { ...baseline, planned: baseline.planned.filter(isPlanned), results: baseline.results.filter(isPlanned) };
}
/**
 * Removes the expired trials of a pool that has `trialCount` others. Any that remain make the base commit run again.
 */
function removeExpiredTrials(baseline, { gate, trialCount }) {
    const now = new Date();
    const pools = new Map([...Map.groupBy(baseline.results, deduplication/* getArmTaskKey */.JQ)].map(([key, results]) => {
        const unexpired = (0,trial_age/* selectUnexpiredResults */.T)(results, gate.maxAgeDays, now);
        const kept = unexpired.length >= trialCount ? unexpired : results;
        return [key, { kept, removedCount: results.length - kept.length }];
    }));
    return {
        ...baseline,
        planned: baseline.planned.map((entry) => ({
            ...entry,
            trials: entry.trials - (pools.get((0,deduplication/* getArmTaskKey */.JQ)(entry))?.removedCount ?? 0),
        })),
        results: [...pools.values()].flatMap(({ kept }) => kept),
    };
}
const findAgeReason = ({ results }, gate) => (0,trial_age/* findExpiryReason */.X)(results, gate.maxAgeDays, new Date());
/** Returns a sentence that says why `storedRun` cannot replace a run of the base commit, or undefined if it can. */
function select_baseline_findRerunReason(storedRun, { config, plan }) {
    const storedKeys = new Set(storedRun.planned.map(deduplication/* getArmTaskKey */.JQ));
    if (!plan.planned.every((entry) => storedKeys.has((0,deduplication/* getArmTaskKey */.JQ)(entry))))
        return 'Its stored baseline lacks some of its arms or tasks.';
    const ageReason = findAgeReason(storedRun, config.gate);
    if (ageReason)
        return (0,finding/* formatSentence */.jg)(ageReason);
    const conditions = { sandbox: config.sandbox, judge: (0,judge_clients/* getJudgeIdentity */.Y)(config) ?? null };
    return (0,comparability/* findIncomparabilityReason */.Bm)(plan.planned, storedRun, conditions);
}

// EXTERNAL MODULE: ./build/js/action/run-state.js
var run_state = __webpack_require__(28376);
// EXTERNAL MODULE: ./build/js/action/shared-plan.js
var shared_plan = __webpack_require__(43010);
// EXTERNAL MODULE: ./build/js/action/step-artifacts.js
var step_artifacts = __webpack_require__(69701);
// EXTERNAL MODULE: ./build/js/action/step-error.js
var step_error = __webpack_require__(40896);
;// CONCATENATED MODULE: ./build/js/action/steps/plan.js
































/**
 * Plans the run, uploads the plan and sets the first round's matrix. If planning fails, the failure is uploaded and
 * returned instead, so that the step `summary` can report it.
 *
 * @returns The shards of the first round, which are none after a failure.
 */
async function runPlanStep(inputs) {
    const plan = await createSharedPlan(inputs).catch(createPlanFailure);
    await (0,step_artifacts/* uploadPlan */.f8)(new artifacts/* BenchmarkArtifacts */.T(inputs.benchmarkName), plan);
    if ('reason' in plan) {
        const roundStart = { shards: [], hasLaterRound: false };
        (0,shared_plan/* setMatrixOutputs */.eS)(roundStart);
        return { ...roundStart, failure: plan };
    }
    const shards = (0,shared_plan/* listFirstRoundShards */.gG)(plan);
    const trialCount = (0,shared_plan/* listTrialKeys */.pr)(shards).length;
    const laterTrialCount = (0,shared_plan/* listTrialKeys */.pr)(plan.shards.filter(({ round }) => round <= sequential_design/* COMPARISON_ROUNDS */.uK)).length - trialCount;
    const suffix = laterTrialCount > 0 ? `, and up to ${laterTrialCount} more in later rounds` : '';
    core/* info */.pq(`Planned ${(0,strings/* pluralizeNoun */.F1)(trialCount, 'trial')} in ${(0,strings/* pluralizeNoun */.F1)(shards.length, 'shard')}${suffix}`);
    const roundStart = { shards, hasLaterRound: plan.shards.length > shards.length };
    (0,shared_plan/* setMatrixOutputs */.eS)(roundStart);
    return roundStart;
}
function createPlanFailure(error) {
    const { owner, message } = (0,step_error/* createStepError */.T)(error);
    const runKind = error instanceof api_keys/* MissingSecretError */.NP && (0,workflow_run/* describeRunWithoutSecrets */.op)();
    if (!runKind)
        return { kind: owner, reason: `Planning failed. ${message}` };
    const advice = 'A maintainer can push the commits to a branch of this repository.';
    return {
        kind: 'no-key',
        reason: `Nothing was run, because GitHub gives no secrets to ${runKind}. ${message} ${advice}`,
    };
}
async function createSharedPlan(inputs) {
    if (inputs.step === 'plan')
        (0,secrets/* assertNoApiKeyInOutputs */.id)(inputs.apiKeys);
    const config = (0,action_config/* loadActionConfig */.zl)(inputs);
    const headPlan = { config, plan: await (0,plan_plan/* createPlan */.qT)(config) };
    const baseCommit = await (0,base_commit/* findBaseCommit */.Qi)(inputs.baselineRef, inputs.env);
    const selection = baseCommit ? await selectBaseline(baseCommit, inputs, config.prices) : undefined;
    // A push carries on the history of the branch. Unless it is compared with a commit, it also reuses those trials.
    const previous = (0,workflow_run/* isBaselineRun */.Tc)() ? await (0,baseline_history/* findPreviousBaseline */.K)(inputs).catch(warnOfUnreadableBaseline) : undefined;
    const storedRun = selection ? selection.storedRun : previous?.baseline;
    // A pull request must not be able to loosen its own gate, so the base commit's settings apply.
    const gate = selection ? (selection.gate ?? settings/* gateSettingsSchema */.u.parse({})) : config.gate;
    const rerunReason = selection?.base.rerunReason;
    if (rerunReason)
        (0,job_log/* logInfo */.fH)(`The base commit's arms run too. ${rerunReason}`);
    const { head, base, sharedTrialKeys } = partitionTrials({ head: headPlan, base: rerunReason ? selection.commitPlan : undefined }, { storedRun, gate, isReuseEnabled: inputs.isReuseEnabled, isCompared: Boolean(selection) });
    const plan = {
        head: await describeCommitRun(head),
        base: selection && { ...selection.base, run: base && (await describeCommitRun(base)) },
        confirmations: [],
        previous,
        sharedTrialKeys,
        gate,
        budget: config.budget.run,
    };
    logCostEstimate(head, storedRun);
    if (base)
        logCostEstimate(base, storedRun);
    for (const arm of estimateSensitivity({ ...config, gate }, headPlan.plan, storedRun))
        (0,job_log/* logInfo */.fH)(formatSensitivity(arm));
    const confirmations = selection
        ? await planConfirmations(head, {
            baseCommit: selection.base.commit,
            basePlan: selection.commitPlan,
            storedResults: base?.reusedResults ?? selection.base.storedBaseline?.results ?? [],
            references: selection.base.history?.references ?? [],
        }, inputs)
        : [];
    const workloads = [head, ...(base ? splitSharedTrials(base, new Set(sharedTrialKeys)) : [])];
    const scheduleOptions = {
        roundsByTrialKey: new Map((0,run_state/* computeRunState */.OQ)(plan, []).ungraded.map((trial) => [(0,run_state/* getPendingTrialKey */.FY)(trial), trial.round])),
        recordedResults: storedRun?.results ?? [],
        isSingleJob: inputs.step === 'all',
        requestedJobCount: inputs.requestedJobCount,
        jobSeconds: inputs.jobTimeoutMinutes * 60,
    };
    try {
        const shards = scheduleShards([...workloads, ...confirmations], scheduleOptions);
        return { ...plan, shards, confirmations: confirmations.map(describeConfirmation) };
    }
    catch (error) {
        if (!(error instanceof errors/* InputError */.dz))
            throw error;
        const shards = scheduleShards(workloads, scheduleOptions);
        (0,job_log/* createWarningHandler */.XB)('A regression will not be confirmed with fresh trials')(error);
        return { ...plan, shards };
    }
}
const describeConfirmation = ({ commit, source, config, plan, }) => ({
    commit,
    source,
    runFile: { format: schema/* FORMAT_VERSION */.Hp, sandbox: config.sandbox, planned: plan.planned },
});
/** Separates the shared trials, so that an error in another arm of the base commit cannot stop their shards. */
function splitSharedTrials(base, sharedTrialKeys) {
    return [true, false].map((isShared) => ({
        ...base,
        trials: base.trials.filter((trial) => sharedTrialKeys.has((0,plan_plan/* getTrialKey */.Os)(trial)) === isShared),
    }));
}
/**
 * Returns a commit's part of the shared plan.
 *
 * @throws {MissingSecretError} If a trial that must run needs a secret that is not set.
 */
async function describeCommitRun({ config, plan, trials, reusedResults }) {
    // If every trial is reused, the judge's API key is not required.
    const judge = trials.length > 0 ? config.judge : undefined;
    const { redactor } = (0,run_dependencies/* createRunDependencies */.b)({ ...config, judge }, (0,plan_plan/* listArmsToRun */.EX)(trials));
    const provenance = await (0,runner_provenance/* collectProvenance */.Y)(config, redactor);
    // The runner downloads an action without `.git`. With `uses: $/` in a workflow, the action's ref is its commit.
    const commit = provenance.rubricon.commit ?? /^[0-9a-f]{40}$/.exec(config.env.GITHUB_ACTION_REF ?? '')?.[0];
    return {
        runFile: {
            format: schema/* FORMAT_VERSION */.Hp,
            sandbox: config.sandbox,
            judge: (0,judge_clients/* getJudgeIdentity */.Y)(config),
            planned: plan.planned,
            source: { ...provenance, rubricon: { ...provenance.rubricon, commit } },
        },
        reusedResults,
    };
}
/** Logs the expected cost of the trials that must run, based on the costs in `storedRun` if there is one. */
function logCostEstimate({ config, plan, trials }, storedRun) {
    const armTaskKeys = new Set(trials.map(({ arm, task }) => (0,deduplication/* getArmTaskKey */.JQ)({ arm: arm.info, task })));
    const planned = plan.planned.filter((entry) => armTaskKeys.has((0,deduplication/* getArmTaskKey */.JQ)(entry)));
    if (planned.length === 0)
        return;
    const estimates = (0,cost_estimate/* estimateArmCosts */.$i)(planned, config, storedRun && (0,results_summary/* summarizeRun */.lj)(storedRun));
    core/* info */.pq((0,terminal/* renderTerminalTable */.j)(createPlanTable(estimates)));
}


/***/ })

};
