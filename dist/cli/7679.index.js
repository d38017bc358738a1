export const id = 7679;
export const ids = [7679];
export const modules = {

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


/***/ })

};
