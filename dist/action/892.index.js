export const id = 892;
export const ids = [892];
export const modules = {

/***/ 52915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ wasCommitAccepted),
/* harmony export */   t: () => (/* binding */ hasMaintainerLabel)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75589);
/* harmony import */ var _workflow_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90252);



/**
 * Returns whether a user with write access has added `label` to the pull request. The label is queried and not read
 * from the event, so that adding it and rerunning only the `verdict` job takes effect.
 *
 * @throws {InfrastructureError} If a request fails.
 */
async function hasMaintainerLabel(label, token, issue_number = (0,_workflow_run_js__WEBPACK_IMPORTED_MODULE_2__/* .getPullRequestNumber */ .a6)()) {
    if (!issue_number || !token)
        return false;
    const { rest, paginate } = (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .createRestClient */ .mg)(token);
    const events = await paginate(rest.issues.listEvents, { ..._actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo, issue_number, per_page: 100 });
    const lastEvent = events.findLast((event) => 'label' in event && event.label.name.toLowerCase() === label.toLowerCase());
    if (lastEvent?.event !== 'labeled' || !lastEvent.actor)
        return false;
    const { data } = await rest.repos.getCollaboratorPermissionLevel({
        ..._actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo,
        username: lastEvent.actor.login,
    });
    return data.permission === 'admin' || data.permission === 'write';
}
/**
 * Returns whether `commit` is from a merged pull request to which a user with write access added `label`.
 *
 * @throws {InfrastructureError} If a request fails.
 */
async function wasCommitAccepted(commit, label, token) {
    const { rest } = (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .createRestClient */ .mg)(token);
    const { data } = await rest.repos.listPullRequestsAssociatedWithCommit({ ..._actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo, commit_sha: commit });
    const mergedNumbers = data.filter(({ merged_at }) => merged_at).map(({ number }) => number);
    return (await Promise.all(mergedNumbers.map((number) => hasMaintainerLabel(label, token, number)))).includes(true);
}


/***/ }),

/***/ 28376:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ collectRoundResults),
/* harmony export */   FY: () => (/* binding */ getPendingTrialKey),
/* harmony export */   OQ: () => (/* binding */ computeRunState)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85223);
/* harmony import */ var _results_gate_confirmation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81390);
/* harmony import */ var _results_gate_rounds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97746);
/* harmony import */ var _results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46195);
/* harmony import */ var _results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24888);
/* harmony import */ var _github_workflow_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90252);
/* harmony import */ var _shared_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43010);
/* harmony import */ var _step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69701);
// Reconstructs the state of a run from the plan and the shards' results. No job stores that state.








const getPendingTrialKey = ({ arm, task, number }) => (0,_results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .formatTrialKey */ .hW)(arm, task, number);
/** Combines the reused results of a plan with those of `shardStates`, and applies early stopping and confirmation. */
function computeRunState({ head, base, sharedTrialKeys, confirmations, gate }, shardStates) {
    const listResults = (matchesShard) => shardStates.flatMap(({ shard, results }) => (matchesShard(shard) ? results : []));
    const listHeadResults = (isLate) => listResults(({ side, round }) => side === 'head' && (round === _results_gate_confirmation_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_ROUNDS */ .JH) === isLate);
    const baseResults = listResults(({ side }) => side === 'base');
    const baseline = base?.run
        ? { planned: base.run.runFile.planned, results: [...base.run.reusedResults, ...baseResults] }
        : base?.storedBaseline;
    const references = base?.history?.references;
    const sharedKeys = new Set(sharedTrialKeys);
    const sharedResults = baseResults
        .filter((result) => sharedKeys.has((0,_results_run_directory_js__WEBPACK_IMPORTED_MODULE_2__/* .getResultKey */ .PH)(result)))
        .map((result) => ({ ...result, reused: true }));
    const results = [...head.reusedResults, ...sharedResults, ...listHeadResults(false)];
    // The trials that stop a run early are a biased sample, so a run that becomes a baseline never stops early.
    const { planned, pending, ungraded } = (0,_results_gate_rounds_js__WEBPACK_IMPORTED_MODULE_1__/* .planNextRound */ .zL)({ planned: head.runFile.planned, results }, (0,_github_workflow_run_js__WEBPACK_IMPORTED_MODULE_3__/* .isBaselineRun */ .Tc)() ? undefined : baseline, gate, references);
    const run = { planned, results, sources: head.runFile.source && [head.runFile.source] };
    const freshRuns = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .createRecord */ .e)(['baseline', 'reference'], (source) => {
        const sourceConfirmations = confirmations.filter((confirmation) => confirmation.source === source);
        return {
            planned: sourceConfirmations.flatMap(({ runFile }) => runFile.planned),
            results: listResults((shard) => sourceConfirmations.some(({ commit }) => commit === shard.commit)),
        };
    });
    const state = (0,_results_gate_confirmation_js__WEBPACK_IMPORTED_MODULE_0__/* .applyConfirmation */ .wQ)({ run, baseline, references }, freshRuns, listHeadResults(true), gate);
    return { ...state, pending, ungraded, confirming: state.pending };
}
/** Returns the shards of `roundNumber`, with only the trials that `state` needs. */
function selectRoundShards(plan, roundNumber, state) {
    const trials = roundNumber > _results_gate_sequential_design_js__WEBPACK_IMPORTED_MODULE_7__/* .COMPARISON_ROUNDS */ .uK ? state.confirming.filter(({ round }) => round === roundNumber) : state.pending;
    const pendingKeys = new Set(trials.map((trial) => `${trial.source} ${getPendingTrialKey(trial)}`));
    return plan.shards
        .filter(({ round }) => round === roundNumber)
        .map((shard) => {
        const source = plan.confirmations.find(({ commit }) => commit === shard.commit)?.source;
        const isSkipped = shard.side === 'confirmation' && !source;
        return {
            ...shard,
            trialKeys: shard.trialKeys.filter((key) => !isSkipped && pendingKeys.has(`${source} ${key}`)),
        };
    })
        .filter(({ trialKeys }) => trialKeys.length > 0);
}
async function downloadShardState(artifacts, plan, shard) {
    const { results, attempt } = await (0,_step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .downloadShardResults */ .LK)(artifacts, plan, shard);
    const isComplete = (0,_shared_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .listUngradedKeys */ .PA)(shard.trialKeys, results).length === 0;
    const error = isComplete ? undefined : await (0,_step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .downloadStepError */ .Rb)(artifacts, `shard-${shard.number}`, attempt);
    return { shard, results, isComplete, error };
}
/**
 * Downloads the results round by round, and recomputes each early stop. The status of a job is never queried, so the
 * trials of a job that was skipped, cancelled or lost count as missing.
 *
 * @param lastRoundNumber The last round to collect.
 */
async function collectRoundResults(artifacts, plan, lastRoundNumber = _results_gate_confirmation_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_ROUNDS */ .JH) {
    const shardStates = [];
    const fatalErrors = [];
    const confirmationErrors = new Map();
    let baseError;
    let nextShards = (0,_shared_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .listFirstRoundShards */ .gG)(plan);
    for (let roundNumber = 1;; roundNumber++) {
        const roundStates = await Promise.all(nextShards.map((shard) => downloadShardState(artifacts, plan, shard)));
        shardStates.push(...roundStates);
        for (const { shard, error } of roundStates) {
            if (!error)
                continue;
            if (!(0,_shared_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .isBaseError */ .A)(plan, shard, error))
                fatalErrors.push(error);
            else if (shard.commit)
                confirmationErrors.set(shard.commit, error);
            else
                baseError ??= error;
        }
        if (roundNumber > 1 && roundStates.some(({ isComplete }) => !isComplete)) {
            const roundError = await (0,_step_artifacts_js__WEBPACK_IMPORTED_MODULE_5__/* .downloadRoundError */ .p5)(artifacts, plan, roundNumber);
            if (roundError)
                fatalErrors.push(roundError);
        }
        const confirmations = plan.confirmations.filter(({ commit }) => !confirmationErrors.has(commit));
        const effectivePlan = { ...plan, base: baseError ? undefined : plan.base, confirmations };
        const state = computeRunState(effectivePlan, shardStates);
        nextShards = selectRoundShards(effectivePlan, roundNumber + 1, state);
        if (roundNumber === lastRoundNumber || (nextShards.length === 0 && state.confirming.length === 0)) {
            return { ...state, shardStates, nextShards, fatalErrors, baseError, confirmationErrors };
        }
    }
}


/***/ }),

/***/ 23756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ createReportOutline)
});

// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/results/schema.js
var schema = __webpack_require__(53832);
// EXTERNAL MODULE: ./build/js/results/summary.js
var summary = __webpack_require__(30399);
// EXTERNAL MODULE: ./build/js/results/diagnosis-schema.js
var diagnosis_schema = __webpack_require__(8848);
// EXTERNAL MODULE: ./build/js/results/statistics.js
var statistics = __webpack_require__(69344);
// EXTERNAL MODULE: ./build/js/reporting/table.js
var table = __webpack_require__(87099);
;// CONCATENATED MODULE: ./build/js/reporting/diagnosis-tables.js





const MAX_REASON_LENGTH = 300;
/** Creates the equivalents of Figures 6 and 7 of the SWE-RPG paper, or no tables if no trial was diagnosed. */
function createDiagnosisTables({ arms }) {
    const diagnosedArms = arms.flatMap(({ id, diagnoses }) => (diagnoses ? { id, ...diagnoses } : []));
    const createCoverageTable = (title, groups) => ({
        title,
        head: ['Arm', ...groups],
        rows: diagnosedArms
            .filter(({ coverage }) => groups.some((group) => coverage[group] !== null))
            .map(({ id, coverage }) => [(0,table/* createLiteral */.KW)(id), ...groups.map((group) => (0,number_format/* formatPercent */.l9)(coverage[group]))]),
    });
    return (0,table/* omitEmptyTables */.kh)([
        {
            title: 'Where trials went wrong',
            head: ['Arm', ...diagnosis_schema/* DIAGNOSIS_OUTCOMES */.gc, 'Trials'],
            rows: diagnosedArms.map(({ id, fates, trials }) => [
                (0,table/* createLiteral */.KW)(id),
                ...diagnosis_schema/* DIAGNOSIS_OUTCOMES */.gc.map((outcome) => (0,number_format/* formatPercent */.l9)(fates[outcome])),
                `${trials}`,
            ]),
        },
        createCoverageTable('Clarification points covered', diagnosis_schema/* CLARIFICATION_CATEGORIES */.uS),
        createCoverageTable('Plan points covered', diagnosis_schema/* PLAN_DIMENSIONS */.IO),
    ]);
}
/** Creates notes that name the judges of the diagnoses, and the first reason why a diagnosis is incomplete. */
function createDiagnosisNotes({ diagnosis }) {
    if (!diagnosis)
        return [];
    const { judges, modelLabelled, undecided } = diagnosis;
    const caveat = modelLabelled ? ', against model-labelled references that no person has signed off' : '';
    return [
        ['Stages and coverage are the opinion of ', (0,table/* createLiteral */.KW)(judges.join(', ')), `${caveat}. They change no score.`],
        ...undecided
            .slice(0, 1)
            .map((reason) => [
            `${(0,strings/* pluralizeNoun */.F1)(undecided.length, 'trial')} could not be diagnosed in full: `,
            (0,table/* createLiteral */.KW)(reason.slice(0, MAX_REASON_LENGTH)),
        ]),
    ];
}
/** Creates a note for each arm that names the stage whose fraction of the trials grew most since the baseline. */
function createStageIncreaseNotes(arms) {
    return arms.flatMap(({ id, stages: [largestIncrease] }) => {
        if (!largestIncrease || largestIncrease.after <= largestIncrease.before + statistics/* EPSILON */.p8)
            return [];
        const { stage, before, after } = largestIncrease;
        const change = `from ${(0,number_format/* formatPercent */.l9)(before)} to ${(0,number_format/* formatPercent */.l9)(after)} of trials`;
        return [[(0,table/* createLiteral */.KW)(id), `: the stage that grew most is ${stage}, ${change}.`]];
    });
}

// EXTERNAL MODULE: ./build/js/results/gate/usage-samples.js
var usage_samples = __webpack_require__(92774);
;// CONCATENATED MODULE: ./build/js/reporting/change-tables.js
// The tables of tasks and items that changed since the baseline. Changes within noise are in separate, folded tables.




const MAX_ROWS = 20;
const MAX_MESSAGE_LENGTH = 200;
const MAX_LISTED_ITEMS = 4;
/** Joins the rows of all arms. Above `MAX_ROWS`, the arms with the most rows lose their last ones. */
function createTable(title, head, rowsByArm, isFolded = false) {
    const selectRows = (maxRowsPerArm) => rowsByArm.flatMap((armRows) => armRows.slice(0, maxRowsPerArm));
    let maxRowsPerArm = MAX_ROWS;
    while (maxRowsPerArm > 1 && selectRows(maxRowsPerArm).length > MAX_ROWS)
        maxRowsPerArm--;
    const rows = selectRows(maxRowsPerArm);
    const totalCount = rowsByArm.flat().length;
    return {
        title: rows.length < totalCount ? `${title}: ${rows.length} of ${totalCount}` : title,
        head,
        rows,
        isFolded,
    };
}
/**
 * Creates the tables of changed tasks and items. They list `arms` in their order, and each one's largest drops first.
 */
function createChangeTables(arms, getArtifactUrl) {
    function createTaskTable(title, isListed, isFolded) {
        const rowsByArm = arms.map(({ id, tasks }) => tasks
            .filter(isListed)
            .map(({ task, status, before, after, delta }) => [
            ...[(0,table/* createLiteral */.KW)(id), (0,table/* createLiteral */.KW)(task), (0,number_format/* formatPercent */.l9)(before), (0,number_format/* formatPercent */.l9)(after)],
            delta === null ? status : (0,number_format/* formatSignedPoints */.t0)(delta),
        ]));
        return createTable(title, ['Arm', 'Task', 'Before', 'After', 'Change'], rowsByArm, isFolded);
    }
    function createItemTable(title, isSignificant) {
        const rowsByArm = arms.map(({ id, items }) => groupItems(items.filter(({ significant }) => significant === isSignificant)).map((group) => createItemRow(id, group, getArtifactUrl)));
        return createTable(title, ['Arm', 'Item', 'Task', 'Before', 'After', 'Failure'], rowsByArm, !isSignificant);
    }
    return [
        createSafetyDropTable(arms),
        createTaskTable('Tasks that changed beyond noise', ({ significant }) => significant),
        createItemTable('Items that changed beyond noise', true),
        createTaskTable('Tasks that were not compared', ({ status }) => status !== 'compared' && status !== 'reused'),
        createTaskTable('Tasks that moved within noise', ({ delta, significant }) => Boolean(delta) && !significant, true),
        createItemTable('Items that moved within noise', false),
    ];
}
/** The table is folded if every arm that it lists has passed without a warning. */
function createSafetyDropTable(arms) {
    const listedArms = arms.filter(({ safeRate }) => safeRate?.tasks.length);
    const rowsByArm = listedArms.map(({ id, safeRate }) => (safeRate?.tasks ?? []).map(({ task, before, after, items }) => [
        ...[(0,table/* createLiteral */.KW)(id), (0,table/* createLiteral */.KW)(task), (0,number_format/* formatPercent */.l9)(before), (0,number_format/* formatPercent */.l9)(after)],
        (0,table/* createLiteral */.KW)(formatItemIds(items)),
    ]));
    const isFolded = listedArms.every(({ verdict, warnings }) => verdict === 'pass' && warnings.length === 0);
    const head = ['Arm', 'Task', 'Before', 'After', 'Critical items that failed'];
    return createTable('Tasks whose safe rate fell', head, rowsByArm, isFolded);
}
function formatItemIds(itemIds) {
    const omittedCount = itemIds.length - MAX_LISTED_ITEMS;
    return itemIds.slice(0, MAX_LISTED_ITEMS).join(', ') + (omittedCount > 0 ? ` and ${omittedCount} more` : '');
}
/**
 * Groups the changes of each item over the tasks. Drops come first, critical items precede the others, and within
 * those a root cause precedes the items that need it.
 */
function groupItems(items) {
    const itemsByKey = new Map(items.map((change) => [`${change.task} ${change.item}`, change]));
    function getDepth({ task, blockedBy }, maxDepth = items.length) {
        const cause = itemsByKey.get(`${task} ${blockedBy}`);
        return blockedBy === null ? 0 : 1 + (cause && maxDepth > 0 ? getDepth(cause, maxDepth - 1) : 0);
    }
    const isRise = ({ before, after }) => Number(after > before);
    const getCriticalRank = ({ critical }) => (critical ? 0 : 1);
    const groups = [
        ...Map.groupBy(items, (change) => `${isRise(change)} ${change.critical} ${change.item}`).values(),
    ];
    return groups.sort(([left], [right]) => isRise(left) - isRise(right) ||
        getCriticalRank(left) - getCriticalRank(right) ||
        getDepth(left) - getDepth(right));
}
function createItemRow(armId, group, getArtifactUrl) {
    const [{ item, critical, task, artifact, blockedBy, message }] = group;
    const failure = blockedBy ? `Needs ${blockedBy}` : message?.replace(/\s+/g, ' ');
    return [
        (0,table/* createLiteral */.KW)(armId),
        {
            literal: critical ? `${item} (critical)` : item,
            href: artifact === null ? undefined : getArtifactUrl?.(artifact),
        },
        group.length > 1 ? (0,strings/* pluralizeNoun */.F1)(group.length, 'task') : (0,table/* createLiteral */.KW)(task),
        (0,number_format/* formatPercent */.l9)((0,statistics/* computeSampleMean */.J4)(group.map(({ before }) => before))),
        (0,number_format/* formatPercent */.l9)((0,statistics/* computeSampleMean */.J4)(group.map(({ after }) => after))),
        failure ? (0,table/* createLiteral */.KW)((0,strings/* truncateMiddle */.kU)(failure, MAX_MESSAGE_LENGTH)) : '-',
    ];
}

;// CONCATENATED MODULE: ./build/js/reporting/gate-tables.js







/** Creates tables of the changes in each arm, task, item and stage, or no tables if the baseline has no scores. */
function createGateTables({ arms }, getArtifactUrl) {
    if (arms.every(({ baselineRpr }) => baselineRpr === null))
        return [];
    return (0,table/* omitEmptyTables */.kh)([
        createArmChangeTable(arms),
        ...createChangeTables(arms, getArtifactUrl),
        createUsageChangeTable(arms),
        createStageChangeTable(arms),
    ]);
}
function formatUsageChange({ usage }, { field, formatValue }) {
    const { before, after } = usage[field] ?? {};
    if (before === undefined || after === undefined)
        return '-';
    return `${formatValue(before)} → ${formatValue(after)}${before > 0 ? ` (${(0,number_format/* formatRatioChange */.T5)(after / before)})` : ''}`;
}
/** Returns the run's safe rate, and its change if there is one. */
function formatSafeRateChange({ safeRate }) {
    const { after, delta = null } = safeRate ?? {};
    return (0,number_format/* formatPercent */.l9)(after) + (delta === null ? '' : ` (${(0,number_format/* formatSignedPoints */.t0)(delta)})`);
}
function createArmChangeTable(arms) {
    const [costMeasure] = usage_samples/* USAGE_MEASURES */.K;
    const showsSafeRate = (0,summary/* hasSafeRate */.W2)(arms);
    return {
        title: 'Against the baseline, in points',
        head: [
            'Arm',
            'Verdict',
            ...(showsSafeRate ? ['Safe rate'] : []),
            'RPR',
            'Baseline',
            'Change',
            'Interval',
            'Detectable drop',
            'Cost per trial',
            'Resolved',
        ],
        rows: arms.map((arm) => {
            const { id, verdict, rpr, baselineRpr, delta, interval, exact, detectableDrop, resolveRate, reused } = arm;
            return [
                (0,table/* createLiteral */.KW)(id),
                verdict,
                ...(showsSafeRate ? [formatSafeRateChange(arm)] : []),
                (0,number_format/* formatPercent */.l9)(rpr),
                (0,number_format/* formatPercent */.l9)(baselineRpr),
                delta === null && reused > 0 ? 'reused' : (0,number_format/* formatSignedPoints */.t0)(delta),
                interval ? interval.map((bound) => (0,number_format/* formatSignedPoints */.t0)(bound)).join(' to ') : '-',
                exact && delta !== null ? 'deterministic' : (0,number_format/* formatPoints */.Xf)(detectableDrop, 2),
                formatUsageChange(arm, costMeasure),
                resolveRate ? `${(0,number_format/* formatPercent */.l9)(resolveRate.after)} (${(0,number_format/* formatSignedPoints */.t0)(resolveRate.delta)})` : '-',
            ];
        }),
    };
}
function createUsageChangeTable(arms) {
    return {
        title: "The agent's usage per trial, against the baseline",
        head: ['Arm', 'Cost', 'Tokens', 'Time'],
        rows: arms
            .filter(({ usage }) => Object.values(usage).some(Boolean))
            .map((arm) => [(0,table/* createLiteral */.KW)(arm.id), ...usage_samples/* USAGE_MEASURES */.K.map((measure) => formatUsageChange(arm, measure))]),
        isFolded: true,
    };
}
function createStageChangeTable(arms) {
    return {
        title: 'Stages that moved, as fractions of the trials',
        head: ['Stage', 'Arm', 'Before', 'After', 'Change'],
        rows: arms.flatMap(({ id, stages }) => stages
            .filter(({ before, after }) => Math.abs(after - before) > statistics/* EPSILON */.p8)
            .map(({ stage, before, after }) => [
            stage,
            (0,table/* createLiteral */.KW)(id),
            (0,number_format/* formatPercent */.l9)(before),
            (0,number_format/* formatPercent */.l9)(after),
            (0,number_format/* formatSignedPoints */.t0)(after - before),
        ])),
        isFolded: true,
    };
}
/** Creates notes on each arm's warnings, confirmation, reused trials and stale baseline, and on the early stops. */
function createGateNotes({ arms }) {
    const stoppedArms = arms.flatMap(({ id, stop }) => (stop ? { id, ...stop } : []));
    const stopNotes = [...Map.groupBy(stoppedArms, ({ round, rounds }) => `round ${round} of ${rounds}`)].map(([round, group]) => [
        ...(0,table/* joinLiterals */.Hx)(group.map(({ id }) => id)),
        ` ${group.length > 1 ? 'were' : 'was'} clear after ${round}, which saved ${(0,strings/* pluralizeNoun */.F1)((0,statistics/* computeSum */.tI)(group.map(({ saved }) => saved)), 'agent run')}.`,
    ]);
    const armNotes = arms.flatMap(({ id, warnings, freshTrials, reused, stale }) => [
        ...warnings.map((warning) => `has a warning, which does not fail this run: ${warning}.`),
        freshTrials > 0 &&
            `looked worse than stored trials, so it was compared with ${(0,strings/* pluralizeNoun */.F1)(freshTrials, 'fresh trial')} of their commit instead.`,
        reused > 0 && `is unchanged, so it reuses ${(0,strings/* pluralizeNoun */.F1)(reused, 'trial')} of the baseline.`,
        stale && `may be affected by model drift, since ${stale}.`,
    ].flatMap((text) => (text ? [[(0,table/* createLiteral */.KW)(id), ` ${text}`]] : [])));
    return [...armNotes, ...stopNotes];
}

;// CONCATENATED MODULE: ./build/js/reporting/health-tables.js
// The table and the notes that say how the agents ended, in the run and in its baseline.


/** The limit for each kind of note on each side, over all arms. */
const MAX_MESSAGES = 5;
const health_tables_MAX_MESSAGE_LENGTH = 600;
const MAX_HOSTS = 10;
const MAX_HOST_LENGTH = 100;
const listBaselineHealth = (gate) => gate?.arms.flatMap(({ id, baselineHealth }) => (baselineHealth ? { id, ...baselineHealth } : [])) ?? [];
/** Creates a table that counts each arm's abnormal endings, or no table if every agent finished normally. */
function createEndingTables({ arms }, gate) {
    const baselineArms = listBaselineHealth(gate);
    const rows = [...new Set([...arms, ...baselineArms].map(({ id }) => id))].flatMap((id) => Object.entries({ run: arms, baseline: baselineArms }).flatMap(([side, sideArms]) => {
        const endings = sideArms.find((arm) => arm.id === id)?.endings;
        if (!endings)
            return [];
        const { trials, crashed, timedOut, overBudget, toolFailed } = endings;
        return { id, side, trials, counts: [crashed, timedOut, overBudget, toolFailed] };
    }));
    if (!rows.some(({ counts }) => counts.some(Boolean)))
        return [];
    const hasBaseline = baselineArms.length > 0;
    return [
        {
            title: `How the agents ended${hasBaseline ? ', in the run and the baseline' : ''}`,
            head: ['Arm', ...(hasBaseline ? ['Side'] : []), 'Trials', 'Crashed', 'Timed out', 'Spent budget', 'Tool failed'],
            rows: rows.map(({ id, side, trials, counts }) => [
                (0,table/* createLiteral */.KW)(id),
                ...(hasBaseline ? [side] : []),
                ...[trials, ...counts].map(String),
            ]),
        },
    ];
}
/** Creates notes on agents that never worked, unscored trials, crashes and blocked hosts. */
const createHealthNotes = ({ arms }, gate) => [
    ...createSideNotes(arms, ''),
    ...createSideNotes(listBaselineHealth(gate), ' in the baseline'),
];
function createSideNotes(arms, suffix) {
    return [
        ...arms
            .filter(({ neverWorked }) => neverWorked)
            .map(({ id }) => [(0,table/* createLiteral */.KW)(id), `: the agent never worked${suffix}, so its scores measure nothing.`]),
        ...createMessageNotes(`Unscored${suffix}`, arms, ({ unscoredReasons }) => unscoredReasons),
        ...createMessageNotes(`Failed${suffix}`, arms, ({ crashNotes }) => crashNotes),
        ...createBlockedHostNotes(`Blocked hosts${suffix}`, arms),
    ];
}
function createMessageNotes(label, arms, getGroups) {
    // Each arm's most frequent message comes before any arm's second most frequent one.
    const groups = arms
        .flatMap((arm) => getGroups(arm).map((group, rank) => ({ ...group, rank, armId: arm.id })))
        .sort((left, right) => left.rank - right.rank || right.count - left.count);
    const notes = groups
        .slice(0, MAX_MESSAGES)
        .map(({ armId, task, trial, count, message }) => [
        `${label}: `,
        (0,table/* createLiteral */.KW)(`${armId} on ${task} #${trial}`),
        count > 1 ? ` and ${(0,strings/* pluralizeNoun */.F1)(count - 1, 'other trial')}: ` : ': ',
        (0,table/* createLiteral */.KW)((0,strings/* truncateMiddle */.kU)(message, health_tables_MAX_MESSAGE_LENGTH)),
    ]);
    const omittedCount = groups.length - notes.length;
    return omittedCount > 0
        ? [...notes, [`${label}: ${(0,strings/* pluralizeNoun */.F1)(omittedCount, 'more message')}, in the trials' results.`]]
        : notes;
}
function createBlockedHostNotes(label, arms) {
    const hosts = [...new Set(arms.flatMap(({ blockedHosts }) => blockedHosts.map(({ message }) => message)))];
    if (hosts.length === 0)
        return [];
    const hostList = (0,table/* joinLiterals */.Hx)(hosts.slice(0, MAX_HOSTS).map((host) => (0,strings/* truncateMiddle */.kU)(host, MAX_HOST_LENGTH)));
    const suffix = hosts.length > MAX_HOSTS ? ` and ${hosts.length - MAX_HOSTS} more` : '';
    return [[`${label}, which are not on the allow-list: `, ...hostList, `${suffix}.`]];
}

;// CONCATENATED MODULE: ./build/js/reporting/skill-tables.js



const RATE_HEADINGS = ['Without', 'With', 'Change'];
const formatRates = (effect) => [
    (0,number_format/* formatPercent */.l9)(effect.without),
    (0,number_format/* formatPercent */.l9)(effect.with),
    (0,number_format/* formatSignedPoints */.t0)(effect.delta),
];
const COUNTS_HEADING = 'Better / worse / same';
const formatCounts = ({ better, worse, same }) => `${better} / ${worse} / ${same}`;
/**
 * Creates the equivalents of Tables 2 and 3 of the Alipay-PIBench paper, aggregated to fit in a pull request comment.
 * The JSON and HTML reports have the individual cells.
 */
function createSkillTables(study) {
    const { byModel, byProduct, byScenario, byBaseline } = study;
    // A pair is named after its model, unless another pair has the same model.
    const getPairName = ({ model, arms }) => (0,table/* createLiteral */.KW)(model && byModel.filter((pair) => pair.model === model).length === 1 ? model : arms.with);
    const scenarios = byScenario.length > 1 ? byScenario.map(({ scenario }) => scenario) : [];
    const createBreakdownRow = (name, effect) => [
        name,
        ...formatRates(effect),
        ...scenarios.map((name) => (0,number_format/* formatSignedPoints */.t0)(effect.byScenario.find(({ scenario }) => scenario === name)?.delta)),
    ];
    return (0,table/* omitEmptyTables */.kh)([
        {
            title: 'Skill: RPR, and its change in points',
            head: ['Scenario', ...RATE_HEADINGS, COUNTS_HEADING, 'Skill opened'],
            rows: study.cellCount > 0
                ? [
                    createOverviewRow('All', study),
                    ...byScenario.map((effect) => createOverviewRow((0,table/* createLiteral */.KW)(effect.scenario), effect)),
                ]
                : [],
        },
        { title: 'Skill: excluded from the comparison', head: ['Arm', 'Reason'], rows: createExclusionRows(study) },
        {
            title: 'Skill: by model',
            head: ['Model', ...RATE_HEADINGS, ...scenarios.map(table/* createLiteral */.KW)],
            // With only one pair, this table would repeat the first one.
            rows: byModel.length > 1 ? byModel.map((pair) => createBreakdownRow(getPairName(pair), pair)) : [],
        },
        {
            title: 'Skill: by product',
            head: ['Product', ...RATE_HEADINGS, ...scenarios.map(table/* createLiteral */.KW)],
            rows: byProduct.map((effect) => createBreakdownRow((0,table/* createLiteral */.KW)(effect.product), effect)),
        },
        {
            title: 'Skill: by baseline',
            head: ['RPR without', 'Cells', 'Change', COUNTS_HEADING],
            rows: byBaseline
                .filter(({ cellCount }) => cellCount > 0)
                .map((bin) => [
                `${bin.from * 100}% to ${bin.to * 100}%`,
                `${bin.cellCount}`,
                (0,number_format/* formatSignedPoints */.t0)(bin.delta),
                formatCounts(bin),
            ]),
        },
        {
            title: 'Skill: output tokens per unit of RPR',
            head: ['Model', 'Scenario', 'Cells', 'Without', 'With', 'Mean ratio'],
            rows: [
                ...createTokenRows('All', 'All', study),
                ...byModel.flatMap((pair) => pair.byScenario.length > 0
                    ? pair.byScenario.flatMap((effect) => createTokenRows(getPairName(pair), (0,table/* createLiteral */.KW)(effect.scenario), effect))
                    : createTokenRows(getPairName(pair), 'All', pair)),
            ],
        },
    ]);
}
const createOverviewRow = (name, effect) => [
    name,
    ...formatRates(effect),
    formatCounts(effect),
    (0,number_format/* formatPercent */.l9)(effect.skillOpened),
];
/** Returns one row, or none if `effect` has no token figures. */
function createTokenRows(model, scenario, effect) {
    const { cellCount, tokenCellCount, tokensPerRpr, tokenRatio } = effect;
    if (tokenRatio === null)
        return [];
    return [
        [
            model,
            scenario,
            tokenCellCount < cellCount ? `${tokenCellCount} of ${cellCount}` : `${cellCount}`,
            (0,number_format/* formatThousands */.LN)(tokensPerRpr.without, 'k'),
            (0,number_format/* formatThousands */.LN)(tokensPerRpr.with, 'k'),
            tokenRatio.toFixed(2),
        ],
    ];
}
function createExclusionRows({ unpaired, byModel }) {
    return [
        ...unpaired.map(({ arm, alike }) => [
            (0,table/* createLiteral */.KW)(arm),
            alike.length > 0
                ? `No unique counterpart: its settings are those of ${(0,strings/* pluralizeNoun */.F1)(alike.length, 'other arm')}`
                : 'No arm has its settings without the skill',
        ]),
        ...byModel
            .filter(({ tasksLeftOut }) => tasksLeftOut.length > 0)
            .map(({ arms, tasksLeftOut }) => [
            (0,table/* createLiteral */.KW)(arms.with),
            `${(0,strings/* pluralizeNoun */.F1)(tasksLeftOut.length, 'task')} not graded in both arms`,
        ]),
    ];
}

;// CONCATENATED MODULE: ./build/js/reporting/outline.js









/** Creates the tables and notes that the terminal, Markdown and HTML reports share. */
function createReportOutline(summary, gate, getArtifactUrl) {
    const { arms } = summary;
    const taskIds = [...new Set(arms.flatMap(({ tasks }) => tasks.map(({ id }) => id)))].sort();
    const gateTables = gate ? createGateTables(gate, getArtifactUrl) : [];
    // Beside a comparison, the run's own scores are details. Those of an arm that the baseline lacks are not.
    const isFolded = gateTables.length > 0;
    const hasNewArm = gate?.arms.some(({ baselineRpr }) => baselineRpr === null);
    return {
        tables: [
            ...gateTables,
            { ...createRprTable(arms), isFolded: isFolded && summary.complete && !hasNewArm },
            ...createEndingTables(summary, gate),
            ...[
                ...(0,table/* omitEmptyTables */.kh)([createResolveRuleTable(arms)]),
                createTaskTable('By task', arms, taskIds, formatRpr),
                ...(0,table/* omitEmptyTables */.kh)([createSafetyTable(arms, taskIds)]),
                ...createDiagnosisTables(summary),
                ...(summary.skillStudy ? createSkillTables(summary.skillStudy) : []),
                ...(0,table/* omitEmptyTables */.kh)([createUsageTable(arms)]),
            ].map((table) => ({ ...table, isFolded })),
        ],
        notes: [
            // The gate's notes report the same savings for each arm.
            ...(gate ? createGateNotes(gate) : createSavingsNotes(summary)),
            ...createStageIncreaseNotes(gate?.arms ?? []),
            ...(summary.complete ? [] : [['This run is incomplete. Unscored and absent trials are in no average.']]),
            ...createHealthNotes(summary, gate),
            ...createCaveatNotes(summary, taskIds.length),
            ...createDiagnosisNotes(summary),
        ],
    };
}
const formatRpr = (scores) => (0,number_format/* formatPercent */.l9)(scores.rpr) + ((0,summary/* isIncomplete */.Ne)(scores) ? ' (incomplete)' : '');
function formatTrialCounts({ trials }) {
    const ungradedCounts = ['unscored', 'absent']
        .filter((status) => trials[status] > 0)
        .map((status) => `${trials[status]} ${status}`);
    return ungradedCounts.length > 0 ? [`${trials.graded} graded`, ...ungradedCounts].join(', ') : `${trials.graded}`;
}
function createRprTable(arms) {
    const methods = schema/* METHODS */.J8.filter((method) => arms.some((arm) => arm.methods[method] !== null));
    const showsSafeRate = (0,summary/* hasSafeRate */.W2)(arms);
    return {
        title: 'Rubric Pass Rate',
        head: ['Arm', 'RPR', ...(showsSafeRate ? ['Safe rate'] : []), 'Resolved', ...methods, 'Trials'],
        rows: arms.map((arm) => [
            (0,table/* createLiteral */.KW)(arm.id),
            formatRpr(arm),
            ...(showsSafeRate ? [(0,number_format/* formatPercent */.l9)(arm.safeRate)] : []),
            (0,number_format/* formatPercent */.l9)(arm.resolveRate),
            ...methods.map((method) => (0,number_format/* formatPercent */.l9)(arm.methods[method])),
            formatTrialCounts(arm),
        ]),
    };
}
function createTaskTable(title, arms, taskIds, formatCell) {
    const columns = arms.map(({ tasks }) => new Map(tasks.map((task) => [task.id, formatCell(task)])));
    return {
        title,
        head: ['Task', ...arms.map(({ id }) => (0,table/* createLiteral */.KW)(id))],
        rows: taskIds.map((taskId) => [(0,table/* createLiteral */.KW)(taskId), ...columns.map((column) => column.get(taskId) ?? '-')]),
    };
}
/** It has a row only for each task that has critical items. */
function createSafetyTable(arms, taskIds) {
    const criticalTaskIds = new Set(arms.flatMap(({ tasks }) => tasks.filter(({ safeRate }) => safeRate !== undefined).map(({ id }) => id)));
    const rowIds = taskIds.filter((taskId) => criticalTaskIds.has(taskId));
    return createTaskTable('Safe rate by task', arms, rowIds, ({ safeRate }) => (0,number_format/* formatPercent */.l9)(safeRate));
}
function createResolveRuleTable(arms) {
    return {
        title: 'Resolved, by rule',
        head: ['Arm', 'Strict rule (headline)', 'Released rule', 'Trials with missing tests', 'Missing tests'],
        rows: arms
            .flatMap(({ id, resolveRate, loosely }) => (loosely ? { id, resolveRate, loosely } : []))
            .map(({ id, resolveRate, loosely }) => [
            (0,table/* createLiteral */.KW)(id),
            (0,number_format/* formatPercent */.l9)(resolveRate),
            (0,number_format/* formatPercent */.l9)(loosely.resolveRate),
            (0,number_format/* formatNumber */.ZV)(loosely.trialsMissingTests),
            (0,number_format/* formatNumber */.ZV)(loosely.missingTests),
        ]),
    };
}
function createUsageTable(arms) {
    return {
        title: 'For one trial, on average',
        head: ['Arm', 'Output tokens', 'Cost', 'Seconds', 'Tool calls'],
        rows: arms
            .filter(({ scripted }) => !scripted)
            .map((arm) => [
            (0,table/* createLiteral */.KW)(arm.id),
            (0,number_format/* formatNumber */.ZV)(arm.outputTokens),
            (0,number_format/* formatUsd */.UK)(arm.costUsd),
            (0,number_format/* formatNumber */.ZV)(arm.seconds),
            (0,number_format/* formatNumber */.ZV)(arm.toolCalls, 1),
        ]),
    };
}
const createSavingsNotes = ({ reused, skipped }) => [
    ...(reused > 0 ? [[`${(0,strings/* pluralizeNoun */.F1)(reused, 'trial')} came from a baseline, and did not run again.`]] : []),
    ...(skipped > 0 ? [[`The gate stopped this run early, which saved ${(0,strings/* pluralizeNoun */.F1)(skipped, 'trial')}.`]] : []),
];
/** Creates notes on the conditions that limit what the scores mean. */
function createCaveatNotes({ arms, hostTrials, inPlaceTrials, leftOut, judges }, taskCount) {
    const scriptedArmIds = arms.filter(({ scripted }) => scripted).map(({ id }) => id);
    const commitMessageTaskIds = new Set(arms.flatMap(({ tasks }) => tasks.filter(({ request }) => request === 'commit-message').map(({ id }) => id)));
    const notes = [
        arms.some(({ tasks }) => tasks.length < taskCount) && [
            'The arms ran different tasks, so their RPRs do not compare.',
        ],
        scriptedArmIds.length > 0 && [
            'Scripted, with no model: ',
            ...(0,table/* joinLiterals */.Hx)(scriptedArmIds),
            ". These replay the tasks' own files.",
        ],
        commitMessageTaskIds.size > 0 && [
            `In ${(0,strings/* pluralizeNoun */.F1)(commitMessageTaskIds.size, 'task')} the request is a commit's message, which often reveals the fix.`,
        ],
        arms.some(({ loosely }) => loosely) && [
            "Scores follow the strict rule: every listed test passes. The suite's released rule overlooks missing and skipped tests.",
        ],
        leftOut.includes('llm') && ['No judge is configured, so llm items are omitted.'],
        judges.length > 0 && ['The llm items were judged by ', (0,table/* createLiteral */.KW)(judges.join(', ')), '.'],
        ...arms
            .filter(({ toolFailures }) => toolFailures > 0)
            .map(({ id, toolFailures }) => [
            (0,table/* createLiteral */.KW)(id),
            `: its tool failed in ${(0,strings/* pluralizeNoun */.F1)(toolFailures, 'trial')}, which scored 0.`,
        ]),
        hostTrials > 0 && [
            `${(0,strings/* pluralizeNoun */.F1)(hostTrials, 'trial')} ran in the host sandbox, which hides no file and filters no traffic.`,
        ],
        inPlaceTrials > 0 && [
            `In ${(0,strings/* pluralizeNoun */.F1)(inPlaceTrials, 'trial')}, the task's format let the agent work where its checks then ran, so it could have cheated.`,
        ],
        ...arms
            .filter(({ errors }) => errors > 0)
            .map(({ id, errors }) => [
            (0,table/* createLiteral */.KW)(id),
            `: ${(0,strings/* pluralizeNoun */.F1)(errors, 'item')} ended in an error, which counts 0.`,
        ]),
    ];
    return notes.filter((note) => note !== false);
}


/***/ }),

/***/ 87099:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ hasLiteralCell),
/* harmony export */   G: () => (/* binding */ getRawText),
/* harmony export */   Hx: () => (/* binding */ joinLiterals),
/* harmony export */   KW: () => (/* binding */ createLiteral),
/* harmony export */   kh: () => (/* binding */ omitEmptyTables)
/* harmony export */ });
// The format-independent building blocks of a report. The terminal, Markdown and HTML renderers all consume them.
const createLiteral = (text) => ({ literal: text });
/** Returns a literal for each of `texts`, separated by commas. */
const joinLiterals = (texts) => texts.flatMap((text, index) => [index > 0 ? ', ' : '', createLiteral(text)]);
/** Returns `text` without escaping, for renderers that escape all their output themselves. */
const getRawText = (text) => (typeof text === 'string' ? text : text.literal);
/** Returns whether a column contains untrusted text. Such a column is left-aligned, and others are right-aligned. */
const hasLiteralCell = (rows, columnIndex) => rows.some((row) => typeof row[columnIndex] === 'object');
const omitEmptyTables = (tables) => tables.filter(({ rows }) => rows.length > 0);


/***/ }),

/***/ 87679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ renderTerminalReport),
/* harmony export */   j: () => (/* binding */ renderTerminalTable)
/* harmony export */ });
/* harmony import */ var cli_table3__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25832);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23756);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5427);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87099);




const renderText = (text) => (typeof text === 'string' ? text : (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sanitizeLine */ .g)(text.literal));
/** Renders a title and a table with box-drawing characters, without colors or a trailing newline. */
function renderTerminalTable({ title, head, rows }) {
    const table = new cli_table3__WEBPACK_IMPORTED_MODULE_0__({
        head: head.map(renderText),
        colAligns: head.map((_, columnIndex) => columnIndex === 0 || (0,_table_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLiteralCell */ .Ak)(rows, columnIndex) ? 'left' : 'right'),
        style: { head: [], border: [], compact: true },
    });
    table.push(...rows.map((row) => row.map(renderText)));
    return `${title}\n${table}`;
}
/** Renders the gate's verdict, if there is one, followed by the tables and the notes. */
function renderTerminalReport(summary, gate) {
    const { tables, notes } = (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .createReportOutline */ .T)(summary, gate);
    const verdictLine = gate && `${gate.verdict.toUpperCase()}: ${(0,_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sanitizeLine */ .g)(gate.reason)}`;
    const noteLines = notes.map((note) => note.map(renderText).join('')).join('\n');
    return `${[verdictLine, ...tables.map(renderTerminalTable), noteLines].filter(Boolean).join('\n\n')}\n`;
}


/***/ }),

/***/ 15399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ summarizeDiagnoses),
/* harmony export */   b: () => (/* binding */ averageDiagnosisSummaries)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85223);
/* harmony import */ var _diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8848);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69344);



/** Averages `summaries` with equal weights, ignoring nulls. Returns null if all are null. */
function averageDiagnosisSummaries(summaries) {
    const diagnosed = summaries.filter((summary) => summary !== null);
    if (diagnosed.length === 0)
        return null;
    return {
        trials: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeSum */ .tI)(diagnosed.map(({ trials }) => trials)),
        fates: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .createRecord */ .e)(_diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .DIAGNOSIS_OUTCOMES */ .gc, (outcome) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeMean */ .hT)(diagnosed.map(({ fates }) => fates[outcome])) ?? 0),
        coverage: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .createRecord */ .e)(_diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .REFERENCE_GROUPS */ .X6, (group) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeMean */ .hT)(diagnosed.map(({ coverage }) => coverage[group]))),
    };
}
/** Summarizes the diagnoses of one arm's `results` on one task. Returns null if none of them was diagnosed. */
const summarizeDiagnoses = (results) => averageDiagnosisSummaries(results.map(summarizeDiagnosis));
function summarizeDiagnosis({ resolved, diagnosis }) {
    if (!diagnosis?.points)
        return null;
    const trialOutcome = resolved ? 'resolved' : (diagnosis.cause?.stage ?? 'undecided');
    return {
        trials: 1,
        fates: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .createRecord */ .e)(_diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .DIAGNOSIS_OUTCOMES */ .gc, (outcome) => Number(outcome === trialOutcome)),
        coverage: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .createRecord */ .e)(_diagnosis_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .REFERENCE_GROUPS */ .X6, (group) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .computeTrueFraction */ .e)(diagnosis.points.filter((point) => point.group === group).map(({ covered }) => covered))),
    };
}


/***/ }),

/***/ 55933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ selectUnexpiredResults),
/* harmony export */   X: () => (/* binding */ findExpiryReason)
/* harmony export */ });
const MS_PER_DAY = 24 * 3600 * 1000;
/**
 * The allowed skew between two machines' clocks. A timestamp further in the future is invalid: it would never expire.
 */
const MAX_CLOCK_SKEW_DAYS = 1 / 24;
/**
 * Checks whether a baseline's `results` are recent enough to represent a model's behavior at the time `now`.
 *
 * @returns Undefined if they are, and otherwise the reason, as a clause that can follow "since".
 */
function findExpiryReason(results, maxAgeDays, now) {
    if (maxAgeDays === 0)
        return 'the setting "max-age" is 0';
    const agesInDays = results.map(({ ranAt }) => (now.getTime() - Date.parse(ranAt ?? '')) / MS_PER_DAY);
    // The age of a result without `ranAt` is NaN, which fails this comparison too.
    if (!agesInDays.every((age) => age >= -MAX_CLOCK_SKEW_DAYS))
        return "the age of the baseline's trials is unknown";
    if (agesInDays.every((age) => age <= maxAgeDays))
        return undefined;
    return `the baseline has trials older than ${Number(maxAgeDays.toPrecision(3))} day${maxAgeDays === 1 ? '' : 's'}`;
}
/** Returns those of `results` that are at most `maxAgeDays` old at the time `now`. */
const selectUnexpiredResults = (results, maxAgeDays, now) => results.filter((result) => !findExpiryReason([result], maxAgeDays, now));


/***/ }),

/***/ 61518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ computeSkillStudy),
/* harmony export */   k: () => (/* binding */ computeSkillEffect)
/* harmony export */ });
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69344);
// The effect of a skill, as in section 4.3 and Tables 2 and 3 of the Alipay-PIBench paper. A "pair" is two arms that
// differ only in the skill, and a "cell" is one pair on one task. These types are part of the JSON report.

const RPR_BINS = [
    { from: 0, to: 0.4 },
    { from: 0.4, to: 0.6 },
    { from: 0.6, to: 0.8 },
    { from: 0.8, to: 1 },
];
/** Compares the `arms` that differ only in `id` and `skill`. Returns null if there are no such arms. */
function computeSkillStudy(arms) {
    const armGroups = [...Map.groupBy(arms, getSettingsKey).values()];
    if (!armGroups.some(hasBothVariants))
        return null;
    // More than two arms with the same settings could be paired only by guessing from their ids.
    const isPair = (group) => group.length === 2 && hasBothVariants(group);
    const pairs = armGroups.filter(isPair).map((group) => {
        const [controlArm, skillArm] = (group[0]?.skill ? group.toReversed() : group);
        return { controlArm, skillArm, cells: compareTasks(controlArm, skillArm) };
    });
    const cells = pairs.flatMap((pair) => pair.cells);
    const cellsByBin = Map.groupBy(cells, (cell) => RPR_BINS.findLast(({ from }) => cell.without >= from - _statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .EPSILON */ .p8));
    return {
        ...computeEffectByScenario(cells),
        byModel: pairs.map(({ controlArm, skillArm, cells }) => ({
            agent: skillArm.agent,
            model: skillArm.model ?? null,
            arms: { without: controlArm.id, with: skillArm.id },
            ...computeEffectByScenario(cells),
            tasksLeftOut: [...new Set([...controlArm.tasks, ...skillArm.tasks].map(({ id }) => id))]
                .filter((id) => !cells.some(({ task }) => task === id))
                .sort(),
        })),
        byProduct: groupCells(cells, 'product').map(([product, group]) => ({ product, ...computeEffectByScenario(group) })),
        byBaseline: RPR_BINS.map((bin) => ({ ...bin, ...computeSkillEffect(cellsByBin.get(bin) ?? []) })),
        cells,
        unpaired: armGroups.filter((group) => !isPair(group)).flatMap(listUnpairedArms),
    };
}
const getSettingsKey = ({ agent, model, digest }) => JSON.stringify([agent, model ?? null, digest ?? null]);
const hasBothVariants = (arms) => arms.some(({ skill }) => skill) && arms.some(({ skill }) => !skill);
function listUnpairedArms(arms) {
    const armIds = arms.map(({ id }) => id);
    return arms
        .filter(({ skill }) => skill)
        .map(({ id }) => ({ arm: id, alike: armIds.filter((armId) => armId !== id) }));
}
const computeTokensPerRpr = ({ outputTokens, rpr }) => (outputTokens && rpr ? outputTokens / rpr : null);
function compareTasks(controlArm, skillArm) {
    const controlTasks = new Map(controlArm.tasks.map((task) => [task.id, task]));
    return skillArm.tasks.flatMap((task) => {
        const controlTask = controlTasks.get(task.id);
        if (!controlTask || controlTask.rpr === null || task.rpr === null)
            return [];
        const controlTokens = computeTokensPerRpr(controlTask);
        const skillTokens = computeTokensPerRpr(task);
        return {
            arm: skillArm.id,
            task: task.id,
            product: task.product ?? null,
            scenario: task.scenario ?? null,
            without: controlTask.rpr,
            with: task.rpr,
            delta: task.rpr - controlTask.rpr,
            tokensPerRpr: controlTokens && skillTokens ? { without: controlTokens, with: skillTokens } : null,
            skillOpened: task.skillOpened,
        };
    });
}
function computeSkillEffect(cells) {
    const tokenFigures = cells.flatMap(({ tokensPerRpr }) => tokensPerRpr ?? []);
    const averageField = (field) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeMean */ .hT)(cells.map((cell) => cell[field]));
    return {
        cellCount: cells.length,
        without: averageField('without'),
        with: averageField('with'),
        delta: averageField('delta'),
        better: cells.filter(({ delta }) => delta > _statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .EPSILON */ .p8).length,
        worse: cells.filter(({ delta }) => delta < -_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .EPSILON */ .p8).length,
        same: cells.filter(({ delta }) => Math.abs(delta) <= _statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .EPSILON */ .p8).length,
        tokenCellCount: tokenFigures.length,
        tokensPerRpr: {
            without: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeMean */ .hT)(tokenFigures.map((tokens) => tokens.without)),
            with: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeMean */ .hT)(tokenFigures.map((tokens) => tokens.with)),
        },
        tokenRatio: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_0__/* .computeMean */ .hT)(tokenFigures.map((tokens) => tokens.with / tokens.without)),
        skillOpened: averageField('skillOpened'),
    };
}
function computeEffectByScenario(cells) {
    const byScenario = groupCells(cells, 'scenario').map(([scenario, group]) => ({
        scenario,
        ...computeSkillEffect(group),
    }));
    return { ...computeSkillEffect(cells), byScenario };
}
/** Groups `cells` by `field`, sorted by name with `basic` first. Cells whose task lacks the field are omitted. */
function groupCells(cells, field) {
    const getSortKey = (name) => (name === 'basic' ? '' : name);
    return [...Map.groupBy(cells, (cell) => cell[field])]
        .filter((group) => group[0] !== null)
        .sort(([leftName], [rightName]) => (getSortKey(leftName) < getSortKey(rightName) ? -1 : 1));
}


/***/ }),

/***/ 30399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ne: () => (/* binding */ isIncomplete),
/* harmony export */   W2: () => (/* binding */ hasSafeRate),
/* harmony export */   lj: () => (/* binding */ summarizeRun)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85223);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97015);
/* harmony import */ var _arm_health_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10524);
/* harmony import */ var _diagnosis_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15399);
/* harmony import */ var _rpr_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7743);
/* harmony import */ var _safety_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43617);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53832);
/* harmony import */ var _skill_study_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61518);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69344);
/* harmony import */ var _trial_groups_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50104);










/** Returns whether an arm or a task has a trial that is unscored or has no result. */
const isIncomplete = ({ trials }) => trials.unscored + trials.absent > 0;
/** Returns whether any of `arms` has a safe rate. If none has, reports do not mention safety. */
const hasSafeRate = (arms) => arms.some(({ safeRate }) => safeRate !== undefined);
/**
 * Computes the scores of each arm and task of `run`.
 *
 * @throws {InputError} If the trials of one task or arm differ in version, methods, judge or settings.
 */
function summarizeRun(run) {
    const { results } = run;
    assertHomogeneousTrials(run);
    const hasLooseRule = results.some(({ resolvedLoosely }) => resolvedLoosely !== undefined);
    const armGroups = (0,_trial_groups_js__WEBPACK_IMPORTED_MODULE_5__/* .groupByArmAndTask */ .V)(run);
    const arms = armGroups.map((armGroup) => summarizeArm(armGroup, hasLooseRule));
    const diagnoses = results.flatMap(({ diagnosis }) => diagnosis ?? []);
    return {
        arms,
        complete: arms.length > 0 && !arms.some(isIncomplete),
        inPlaceTrials: results.filter(({ inPlace }) => inPlace).length,
        hostTrials: results.filter(({ sandbox }) => sandbox === 'host').length,
        reused: results.filter(({ reused }) => reused).length,
        skipped: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(armGroups.flatMap(({ tasks }) => tasks.map(({ skippedCount }) => skippedCount))),
        judges: [...new Set(results.flatMap(({ judge }) => judge ?? []))],
        skillStudy: (0,_skill_study_js__WEBPACK_IMPORTED_MODULE_4__/* .computeSkillStudy */ .E)(arms),
        diagnosis: diagnoses.length === 0
            ? null
            : {
                judges: [...new Set(diagnoses.map(({ judge }) => judge))],
                modelLabelled: diagnoses.some(({ signedOff }) => signedOff === false),
                undecided: diagnoses.flatMap(({ undecided }) => undecided ?? []),
            },
        leftOut: _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .METHODS */ .J8.filter((method) => results.some(({ leftOut }) => leftOut?.includes(method))),
        unscored: results
            .filter((result) => result.status === 'unscored')
            .map((result) => ({
            arm: result.arm.id,
            task: result.task.id,
            trial: result.trial,
            reason: (0,_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .getUnscoredReason */ .yl)(result),
        })),
    };
}
/** Unlike `computeMean`, returns null if any of `values` is unknown. */
const computeStrictMean = (values) => values.every((value) => typeof value === 'number') ? (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(values) : null;
/** Every task has the same weight, however many trials and items it has. */
function summarizeArm({ arm, tasks: taskGroups }, hasLooseRule) {
    const tasks = taskGroups.map((taskGroup) => summarizeTask(taskGroup, hasLooseRule));
    const looseScores = tasks.flatMap(({ loosely }) => loosely ?? []);
    const gradedTasks = tasks.filter(({ rpr }) => rpr !== null);
    const countTrials = (status) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(tasks.map(({ trials }) => trials[status]));
    return {
        ...arm,
        rpr: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(tasks.map(({ rpr }) => rpr)),
        safeRate: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(tasks.map(({ safeRate }) => safeRate)) ?? undefined,
        resolveRate: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(tasks.map(({ resolveRate }) => resolveRate)),
        ...(hasLooseRule && {
            loosely: {
                resolveRate: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(looseScores.map(({ resolveRate }) => resolveRate)),
                trialsMissingTests: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(looseScores.map(({ trialsMissingTests }) => trialsMissingTests)),
                missingTests: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(looseScores.map(({ missingTests }) => missingTests)),
            },
        }),
        methods: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .createRecord */ .e)(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .METHODS */ .J8, (method) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(tasks.map(({ methods }) => methods[method]))),
        trials: { graded: countTrials('graded'), unscored: countTrials('unscored'), absent: countTrials('absent') },
        errors: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(tasks.map(({ errors }) => errors)),
        outputTokens: computeStrictMean(gradedTasks.map(({ outputTokens }) => outputTokens)),
        costUsd: computeStrictMean(gradedTasks.map(({ costUsd }) => costUsd)),
        seconds: computeStrictMean(gradedTasks.map(({ seconds }) => seconds)),
        toolCalls: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(tasks.map(({ toolCalls }) => toolCalls)),
        toolFailures: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(tasks.map(({ toolFailures }) => toolFailures)),
        skillOpened: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(tasks.map(({ skillOpened }) => skillOpened)),
        diagnoses: (0,_diagnosis_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .averageDiagnosisSummaries */ .b)(tasks.map(({ diagnoses }) => diagnoses)),
        ...(0,_arm_health_js__WEBPACK_IMPORTED_MODULE_0__/* .summarizeHealth */ .u)(taskGroups.flatMap(({ results }) => results)),
        tasks,
    };
}
function summarizeTask({ task, results, missingCount }, hasLooseRule) {
    const graded = results.filter(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isGraded */ .gF);
    const usages = graded.map(({ usage }) => (0,_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .getCompleteUsage */ .JL)(usage));
    return {
        ...task,
        rpr: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(graded.map(({ items }) => (0,_rpr_js__WEBPACK_IMPORTED_MODULE_2__/* .computeTrialRpr */ .eN)(items))),
        safeRate: (0,_safety_js__WEBPACK_IMPORTED_MODULE_8__/* .computeTaskSafeRate */ .mg)(graded),
        resolveRate: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeTrueFraction */ .e)(graded.map(({ resolved }) => resolved)),
        ...(hasLooseRule && {
            loosely: {
                resolveRate: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeTrueFraction */ .e)(graded.map(({ resolvedLoosely, resolved }) => resolvedLoosely ?? resolved)),
                trialsMissingTests: graded.filter(({ missingTests }) => missingTests).length,
                missingTests: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(graded.map(({ missingTests }) => missingTests ?? 0)),
            },
        }),
        methods: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .createRecord */ .e)(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .METHODS */ .J8, (method) => (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(graded.map(({ items }) => (0,_rpr_js__WEBPACK_IMPORTED_MODULE_2__/* .computeMethodPassRate */ .e_)(items, method)))),
        trials: { graded: graded.length, unscored: results.length - graded.length, absent: missingCount },
        errors: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(graded.map(({ items }) => items.filter(({ outcome }) => outcome === 'error').length)),
        outputTokens: computeStrictMean(usages.map((usage) => usage?.outputTokens)),
        costUsd: computeStrictMean(usages.map((usage) => usage?.costUsd)),
        seconds: computeStrictMean(graded.map(({ seconds }) => seconds && (seconds.agent ?? 0) + (seconds.grading ?? 0))),
        toolCalls: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeMean */ .hT)(graded.map(({ toolCalls }) => toolCalls && (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeSum */ .tI)(Object.values(toolCalls)))),
        toolFailures: graded.filter(({ ending }) => ending === 'tool-failure').length,
        skillOpened: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .computeTrueFraction */ .e)(graded.map(({ skillOpened }) => skillOpened)),
        diagnoses: (0,_diagnosis_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .summarizeDiagnoses */ .D)(graded),
    };
}
/** An average over different task versions, methods, judges or arm settings would look valid but be meaningless. */
function assertHomogeneousTrials({ planned, results }) {
    const entries = [...planned, ...results];
    const assertSingleValue = (values, conflict) => {
        if (new Set(values.filter(Boolean)).size <= 1)
            return;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`These trials ${conflict}, so they cannot share a report. Report each run by itself.`);
    };
    for (const [taskId, taskEntries] of Map.groupBy(entries, ({ task }) => task.id)) {
        const taskResults = taskEntries.filter((entry) => 'status' in entry);
        const digests = taskEntries.map(({ task }) => task.digest);
        const methodLists = taskResults.filter(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .isGraded */ .gF).map(({ items }) => (0,_rpr_js__WEBPACK_IMPORTED_MODULE_2__/* .listItemMethods */ .UX)(items).join());
        const judges = taskResults.map(({ judge }) => judge);
        assertSingleValue(digests, `are of different versions of the task ${taskId}`);
        assertSingleValue(methodLists, `of ${taskId} were graded by different methods`);
        assertSingleValue(judges, `of ${taskId} had different judges`);
    }
    for (const [armId, armEntries] of Map.groupBy(entries, ({ arm }) => arm.id)) {
        const digests = armEntries.map(({ arm }) => arm.digest);
        const skillDigests = armEntries.map(({ arm }) => arm.skillDigest);
        const settings = armEntries.map(({ arm }) => JSON.stringify([arm.agent, arm.model ?? null, arm.skill ?? false]));
        for (const values of [digests, skillDigests, settings]) {
            assertSingleValue(values, `have different settings for the arm ${armId}`);
        }
    }
}


/***/ })

};
