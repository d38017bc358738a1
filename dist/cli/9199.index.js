export const id = 9199;
export const ids = [9199];
export const modules = {

/***/ 29199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/common/package-root.js
var package_root = __webpack_require__(3467);
// EXTERNAL MODULE: ./build/js/reporting/plain-text.js
var plain_text = __webpack_require__(5427);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/results/summary.js
var results_summary = __webpack_require__(30399);
// EXTERNAL MODULE: ./build/js/reporting/outline.js + 5 modules
var outline = __webpack_require__(23756);
// EXTERNAL MODULE: ./build/js/reporting/table.js
var table = __webpack_require__(87099);
// EXTERNAL MODULE: ./build/js/results/schema.js
var schema = __webpack_require__(53832);
// EXTERNAL MODULE: ./build/js/results/statistics.js
var statistics = __webpack_require__(69344);
;// CONCATENATED MODULE: ./build/js/reporting/html/score-panels.js
// The data for the equivalents of Figures 3 and 4 of the Alipay-PIBench paper.



const MAX_ROWS = 40;
/**
 * Groups `values` into a panel for each scenario, `basic` first, with a row for each product. The values whose task has
 * no product go into a last panel, with a row for each task.
 */
function groupIntoPanels(values, getTask) {
    const getScenario = (value) => (getTask(value).product ? (getTask(value).scenario ?? '') : null);
    const getSortKey = (scenario) => scenario === null ? '2' : scenario === 'basic' ? '0' : `1${scenario}`;
    const getRowName = (value) => getTask(value).product || getTask(value).id;
    return [...Map.groupBy(values, getScenario)]
        .sort(([left], [right]) => (getSortKey(left) < getSortKey(right) ? -1 : 1))
        .map(([scenario, panelValues]) => ({
        title: scenario === null ? 'Tasks' : scenario ? `Scenario: ${scenario}` : 'Products',
        rowHeading: scenario === null ? 'Task' : 'Product',
        rows: [...Map.groupBy(panelValues, getRowName)].sort(([left], [right]) => (left < right ? -1 : 1)),
    }));
}
/** Returns `rows` unchanged if they are within `MAX_ROWS`, and otherwise those with the lowest mean rates. */
function limitRows(rows) {
    if (rows.length <= MAX_ROWS)
        return rows;
    return rows
        .toSorted((left, right) => ((0,statistics/* computeMean */.hT)(left.rates) ?? 0) - ((0,statistics/* computeMean */.hT)(right.rates) ?? 0))
        .slice(0, MAX_ROWS);
}
/** Creates a heatmap of RPR for each panel, with a column for each arm. */
function createRprHeatmaps(arms) {
    const armTasks = arms.flatMap((arm) => arm.tasks.map((task) => ({ arm, task })));
    return groupIntoPanels(armTasks, ({ task }) => task).map(({ title, rowHeading, rows }) => {
        const visibleRows = limitRows(rows.map(([name, entries]) => {
            const tasksByArm = arms.map((arm) => entries.filter((entry) => entry.arm === arm).map(({ task }) => task));
            return {
                name,
                rates: tasksByArm.map((tasks) => (0,statistics/* computeMean */.hT)(tasks.map(({ rpr }) => rpr))),
                isIncomplete: tasksByArm.map((tasks) => tasks.some(results_summary/* isIncomplete */.Ne)),
            };
        }));
        const columns = arms.map(({ id }) => id);
        return { title, rowHeading, columns, rows: visibleRows, omittedRowCount: rows.length - visibleRows.length };
    });
}
/** Creates the selectable views of the pass rates by method. The paper's view, the mean with the skill, comes first. */
function createMethodViews(arms) {
    const skillArms = arms.filter(({ skill }) => skill);
    const hasSkillView = skillArms.length > 1 && skillArms.length < arms.length;
    return [
        ...(hasSkillView ? [{ name: 'Mean of the arms with the skill', panels: createMethodPanels(skillArms) }] : []),
        ...(arms.length > 1 ? [{ name: 'Mean of all arms', panels: createMethodPanels(arms) }] : []),
        ...arms.map((arm) => ({ name: arm.id, panels: createMethodPanels([arm]) })),
    ];
}
function createMethodPanels(arms) {
    const gradedTasks = arms.flatMap(({ tasks }) => tasks).filter(({ rpr }) => rpr !== null);
    return groupIntoPanels(gradedTasks, (task) => task).map(({ rows, title, rowHeading }) => {
        const methods = schema/* METHODS */.J8.filter((method) => rows.some(([, tasks]) => tasks.some((task) => task.methods[method] !== null)));
        const allRows = rows.map(([name, tasks]) => ({
            name,
            rates: methods.map((method) => (0,statistics/* computeMean */.hT)(tasks.map((task) => task.methods[method]))),
        }));
        const columns = methods.map((_, columnIndex) => allRows.flatMap(({ rates }) => rates[columnIndex] ?? []));
        const meanRow = {
            name: `Mean of ${allRows.length}`,
            rates: columns.map(statistics/* computeMean */.hT),
            standardDeviations: columns.map(statistics/* computeStandardDeviation */.Y2),
        };
        const visibleRows = limitRows(allRows);
        return {
            title: visibleRows.length < allRows.length ? `${title}: the ${visibleRows.length} lowest of ${allRows.length}` : title,
            rowHeading,
            methods,
            rows: allRows.length > 1 ? [...visibleRows, meanRow] : visibleRows,
        };
    });
}

// EXTERNAL MODULE: ./build/js/results/skill-study.js
var skill_study = __webpack_require__(61518);
;// CONCATENATED MODULE: ./build/js/reporting/html/skill-sections.js
// The equivalents of Tables 2 and 3 of the Alipay-PIBench paper, with every cell.



/** Creates a section on RPR and one on tokens, or no sections if `study` compares nothing. */
function createSkillSections(study) {
    if (!study || study.cellCount === 0)
        return [];
    const hasTokens = study.tokenCellCount > 0;
    return [
        {
            title: 'RPR without and with the skill',
            description: 'RPR without → with the skill, and the change in points. Blue is better, orange worse.',
            tables: createPanelTables(study, createRprCell),
        },
        {
            title: 'Output tokens per unit of RPR',
            description: hasTokens
                ? 'Thousands of tokens without → with the skill, and their ratio. Below 1 is better. The last row has the mean of the ratios. A dash stands for unknown tokens or an RPR of 0.'
                : 'Omitted: no task has known tokens and an RPR above 0 in both arms of a pair.',
            tables: hasTokens ? createPanelTables(study, createTokenCell) : [],
        },
    ];
}
function createPanelTables({ cells, byModel }, createCell) {
    const skillArmIds = byModel.map(({ arms }) => arms.with);
    const createRow = (name, comparisons) => [
        name,
        ...skillArmIds.map((armId) => createCell(comparisons.filter(({ arm }) => arm === armId))),
    ];
    return groupIntoPanels(cells, (cell) => ({ ...cell, id: cell.task })).map(({ title, rowHeading, rows }) => {
        const panelComparisons = rows.flatMap(([, comparisons]) => comparisons);
        return {
            title,
            head: [rowHeading, ...skillArmIds],
            rows: [...rows.map(([name, comparisons]) => createRow(name, comparisons)), createRow('Mean', panelComparisons)],
        };
    });
}
/** Callers pass the rounded value, so that a change that is displayed as none has no color. */
const getDirection = (improvement) => (improvement > 0 ? 'better' : improvement < 0 ? 'worse' : undefined);
function createRprCell(comparisons) {
    if (comparisons.length === 0)
        return '-';
    const effect = (0,skill_study/* computeSkillEffect */.k)(comparisons);
    const text = (0,number_format/* formatSignedPoints */.t0)(effect.delta, 1);
    return {
        text,
        note: `${(0,number_format/* formatPoints */.Xf)(effect.without)} → ${(0,number_format/* formatPoints */.Xf)(effect.with)}`,
        direction: getDirection(Number(text)),
    };
}
function createTokenCell(comparisons) {
    const { tokenRatio, tokensPerRpr } = (0,skill_study/* computeSkillEffect */.k)(comparisons);
    if (tokenRatio === null)
        return '-';
    const text = tokenRatio.toFixed(2);
    const note = `${(0,number_format/* formatThousands */.LN)(tokensPerRpr.without)} → ${(0,number_format/* formatThousands */.LN)(tokensPerRpr.with)}`;
    return { text, note, direction: getDirection(1 - Number(text)) };
}

// EXTERNAL MODULE: ./build/js/results/diagnosis-schema.js
var diagnosis_schema = __webpack_require__(8848);
// EXTERNAL MODULE: ./build/js/results/diagnosis-summary.js
var diagnosis_summary = __webpack_require__(15399);
;// CONCATENATED MODULE: ./build/js/reporting/html/stage-charts.js
// The data for the equivalents of Figures 5 to 7 of the SWE-RPG paper.




/** Each `command` arm may run a different program, so it counts as its own agent. */
const getAgentLabel = ({ agent, skill, id }) => agent === 'command' ? id : skill ? `${agent} with the skill` : agent;
/** Creates a heatmap of agents by models. Returns null if fewer than 2 arms have both a model and a resolve rate. */
function createResolveRateHeatmap(arms) {
    const modelArms = arms.filter(({ model, resolveRate }) => model && resolveRate !== null);
    if (modelArms.length < 2)
        return null;
    const models = [...new Set(modelArms.map(({ model }) => model ?? ''))];
    const rows = [...Map.groupBy(modelArms, getAgentLabel)].map(([name, agentArms]) => {
        const armsByModel = models.map((model) => agentArms.filter((arm) => arm.model === model));
        return {
            name,
            rates: armsByModel.map((cellArms) => (0,statistics/* computeMean */.hT)(cellArms.map(({ resolveRate }) => resolveRate))),
            isIncomplete: armsByModel.map((cellArms) => cellArms.some(results_summary/* isIncomplete */.Ne)),
        };
    });
    return { title: 'Agents and models', rowHeading: 'Agent', columns: models, rows, omittedRowCount: 0 };
}
/** Creates the outcome and coverage charts of the diagnosed arms. Returns null if no arm was diagnosed. */
function createStageChartData(arms) {
    const diagnosedArms = arms.flatMap((arm) => (arm.diagnoses ? { ...arm, diagnoses: arm.diagnoses } : []));
    if (diagnosedArms.length === 0)
        return null;
    const agentMeans = [...Map.groupBy(diagnosedArms, getAgentLabel)]
        .filter(([, agentArms]) => agentArms.length > 1)
        .map(([agent, agentArms]) => ({
        id: `Mean of ${agent}`,
        diagnoses: (0,diagnosis_summary/* averageDiagnosisSummaries */.b)(agentArms.map(({ diagnoses }) => diagnoses)),
    }));
    const createCoverageHeatmap = (title, groups, columns) => ({
        title,
        rowHeading: 'Arm',
        columns,
        rows: [...diagnosedArms, ...agentMeans].map(({ id, diagnoses }) => ({
            name: id,
            rates: groups.map((group) => diagnoses.coverage[group]),
            isIncomplete: [],
        })),
        omittedRowCount: 0,
    });
    const categoryLabels = diagnosis_schema/* CLARIFICATION_CATEGORIES */.uS.map((category) => `${category} ${diagnosis_schema/* CLARIFICATION_CATEGORY_NAMES */.hT[category].split(/[ -]/)[0]}`);
    return {
        outcomes: [...diagnosis_schema/* DIAGNOSIS_OUTCOMES */.gc],
        rows: diagnosedArms
            .toSorted((left, right) => right.diagnoses.fates.resolved - left.diagnoses.fates.resolved)
            .map(({ id, diagnoses }) => ({
            arm: id,
            fractions: diagnosis_schema/* DIAGNOSIS_OUTCOMES */.gc.map((outcome) => diagnoses.fates[outcome]),
        })),
        coverageHeatmaps: [
            createCoverageHeatmap('Clarification', diagnosis_schema/* CLARIFICATION_CATEGORIES */.uS, categoryLabels),
            createCoverageHeatmap('Planning', diagnosis_schema/* PLAN_DIMENSIONS */.IO, [...diagnosis_schema/* PLAN_DIMENSIONS */.IO]),
        ].filter(({ rows }) => rows.some(({ rates }) => rates.some((rate) => rate !== null))),
    };
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./build/js/reporting/report-trials.js
var report_trials = __webpack_require__(11575);
;// CONCATENATED MODULE: ./build/js/reporting/html/trial-list.js



const MIB = 1 << 20;
/**
 * The bytes that the HTML file may spend. Messages have a separate limit, so that long trajectories cannot displace
 * them.
 */
const EMBEDDED_BYTE_LIMITS = { messages: 6 * MIB, details: 12 * MIB };
const MAX_TEXT_LENGTH = 2000;
/**
 * Lists every trial with its item outcomes, and with as many messages and artifacts as fit in `EMBEDDED_BYTE_LIMITS`.
 */
function createTrialList({ run, getTrialDetails, getArtifactUrl }) {
    const trialGroups = (0,report_trials/* groupReportTrials */.t)(run);
    const prioritizedTrials = sortByPriority(trialGroups);
    const messagesByTrial = compressWithinLimit(EMBEDDED_BYTE_LIMITS.messages, prioritizedTrials, collectTrialMessages);
    const detailsByTrial = compressWithinLimit(EMBEDDED_BYTE_LIMITS.details, prioritizedTrials.filter(({ result }) => result), ({ result }) => result && getTrialDetails?.(result));
    const rubrics = [[]];
    const rows = trialGroups.flat().map((trial) => {
        const { arm, task, number, status, rpr, isSafe, result, usage } = trial;
        const items = getGradedItems(trial);
        // The trials of a task are adjacent, so only the most recent rubric needs to be compared.
        if (items.length > 0 && !matchesRubric(items, rubrics.at(-1))) {
            rubrics.push(items.map(({ id, method, critical }) => (critical ? [id, method, true] : [id, method])));
        }
        return {
            arm: arm.id,
            task: task.id,
            number,
            status,
            rpr,
            isSafe,
            rubricIndex: items.length > 0 ? rubrics.length - 1 : 0,
            outcomes: items.map(({ outcome }) => outcome[0]).join(''),
            outputTokens: usage?.outputTokens,
            costUsd: usage?.costUsd,
            seconds: result?.seconds?.agent,
            messages: messagesByTrial.get(trial),
            details: detailsByTrial.get(trial),
            artifactUrl: result?.artifact === undefined ? undefined : getArtifactUrl?.(result.artifact),
        };
    });
    return {
        rubrics,
        rows,
        notes: [
            `This file holds up to ${EMBEDDED_BYTE_LIMITS.messages / MIB} MiB of messages and ${EMBEDDED_BYTE_LIMITS.details / MIB} MiB of patches, trajectories and ledgers, compressed, failing trials first.`,
            ...describeOmissions('messages', messagesByTrial),
            ...describeOmissions('patches, trajectories and ledgers', detailsByTrial),
        ],
    };
}
const getGradedItems = (trial) => (0,report_trials/* getGradedResult */.b)(trial)?.items ?? [];
const matchesRubric = (items, rubric = []) => items.length === rubric.length &&
    items.every(({ id, method, critical }, index) => rubric[index]?.[0] === id && rubric[index][1] === method && !rubric[index][2] === !critical);
/**
 * Puts failing trials first. Among them, the worst trial of every group precedes the second worst of any group, since
 * the trials of one arm on one task tend to fail in the same way.
 */
function sortByPriority(trialGroups) {
    const compareByRpr = (left, right) => (left.rpr ?? -1) - (right.rpr ?? -1);
    const hasPassed = (trial) => trial.rpr !== null && getGradedItems(trial).every(({ outcome }) => outcome === 'pass');
    return trialGroups
        .flatMap((trials) => trials.toSorted(compareByRpr).map((trial, rank) => ({ trial, rank, isPass: hasPassed(trial) })))
        .sort((left, right) => Number(left.isPass) - Number(right.isPass) || left.rank - right.rank || compareByRpr(left.trial, right.trial))
        .map(({ trial }) => trial);
}
/** A short input gets small zlib buffers, since allocating the default ones takes longer than compressing it. */
const compressJson = (json) => (0,external_node_zlib_.deflateSync)(json, json.length < 4096 ? { windowBits: 12, memLevel: 4, chunkSize: 1024 } : {}).toString('base64');
/**
 * Compresses the value of each of `trials`, in order, until `maxBytes` is exceeded. The remaining trials map to false
 * and are not read, so the time is bounded by `maxBytes` rather than by the size of the run.
 */
function compressWithinLimit(maxBytes, trials, readValue) {
    const valuesByTrial = new Map();
    let remainingBytes = maxBytes;
    // Consecutive values are often equal, so the last one is cached.
    let cache = { json: '', base64: '' };
    for (const trial of trials) {
        if (remainingBytes < 0) {
            valuesByTrial.set(trial, false);
            continue;
        }
        const value = readValue(trial);
        if (value === undefined)
            continue;
        const json = JSON.stringify(value);
        if (json !== cache.json)
            cache = { json, base64: compressJson(json) };
        remainingBytes -= cache.base64.length;
        valuesByTrial.set(trial, remainingBytes >= 0 && cache.base64);
    }
    return valuesByTrial;
}
function describeOmissions(subject, valuesByTrial) {
    const omittedCount = [...valuesByTrial.values()].filter((value) => value === false).length;
    if (omittedCount === 0)
        return [];
    return [`The ${subject} of ${(0,strings/* pluralizeNoun */.F1)(omittedCount, 'trial')} are omitted; they are in the run directory.`];
}
const formatYesNo = (flag) => typeof flag === 'boolean' ? (flag ? 'yes' : 'no') : undefined;
function collectTrialMessages(trial) {
    const { reason, result, arm } = trial;
    const { cause, points = [], undecided } = result?.diagnosis ?? {};
    const fields = {
        Reason: reason,
        Rejected: result?.rejection,
        Agent: arm.agent,
        Model: arm.model,
        Resolved: formatYesNo(result?.resolved),
        'Resolved by the released rule': formatYesNo(result?.resolvedLoosely),
        'Missing tests': result?.missingTests?.toString(),
        Ending: result?.ending,
        Sandbox: result?.sandbox,
        'Skill opened': formatYesNo(result?.skillOpened),
        'Tool calls': Object.entries(result?.toolCalls ?? {})
            .map(([tool, callCount]) => `${tool}: ${callCount}`)
            .join(', '),
        Stage: cause && `${cause.stage}: ${cause.reason}${cause.steps.length > 0 ? ` (steps ${cause.steps.join(', ')})` : ''}`,
        'Points covered': points
            .filter(({ covered }) => covered)
            .map(({ id, steps }) => `${id} (${steps.join(', ')})`)
            .join(', '),
        'Points missed': points
            .filter(({ covered }) => !covered)
            .map(({ id }) => id)
            .join(', '),
        Undiagnosed: undecided,
        Judge: result?.judge,
        'Omitted methods': result?.leftOut?.join(', '),
        Notes: result?.notes?.join('\n'),
    };
    return {
        fields: Object.entries(fields).flatMap(([label, value]) => value ? [[label, (0,strings/* truncateMiddle */.kU)(value, MAX_TEXT_LENGTH)]] : []),
        items: getGradedItems(trial).map(({ message, score }) => ({
            message: message && (0,strings/* truncateMiddle */.kU)(message, MAX_TEXT_LENGTH),
            score,
        })),
    };
}

;// CONCATENATED MODULE: ./build/js/reporting/html/page-data.js








const toPageTable = ({ title, head, rows }) => ({
    title,
    head: head.map(table/* getRawText */.G),
    rows: rows.map((row) => row.map(table/* getRawText */.G)),
});
/** Computes everything that the HTML page shows, so that its script only has to lay it out. */
function createPageData(report) {
    const { summary, gate } = report;
    const { arms } = summary;
    const { tables, notes } = (0,outline/* createReportOutline */.T)(summary, gate);
    // The tables that exist only because of the gate are shown with its verdict.
    const summaryTableTitles = new Set((0,outline/* createReportOutline */.T)(summary).tables.map(({ title }) => title));
    const trials = createTrialList(report);
    const taskIds = new Set(trials.rows.map(({ task }) => task));
    return {
        subtitle: [
            (0,strings/* pluralizeNoun */.F1)(arms.length, 'arm'),
            (0,strings/* pluralizeNoun */.F1)(taskIds.size, 'task'),
            (0,strings/* pluralizeNoun */.F1)(trials.rows.length, 'trial'),
        ].join(' · '),
        gate: gate && {
            verdict: gate.verdict,
            reason: gate.reason,
            tables: tables.filter(({ title }) => !summaryTableTitles.has(title)).map(toPageTable),
        },
        arms: arms.map((arm) => ({
            id: arm.id,
            rpr: arm.rpr,
            safeRate: arm.safeRate,
            resolveRate: arm.resolveRate,
            isIncomplete: (0,results_summary/* isIncomplete */.Ne)(arm),
        })),
        caveats: notes.map((note) => note.map(table/* getRawText */.G).join('')),
        tables: tables.filter(({ title }) => summaryTableTitles.has(title)).map(toPageTable),
        rprHeatmaps: createRprHeatmaps(arms),
        resolveRateHeatmap: createResolveRateHeatmap(arms),
        stages: createStageChartData(arms),
        methodViews: createMethodViews(arms),
        skillSections: createSkillSections(summary.skillStudy),
        efficiencyCharts: selectPlottedScores(arms).flatMap((score) => [
            createEfficiencyChartData('cost', score, arms),
            createEfficiencyChartData('time', score, arms),
        ]),
        history: report.history ?? [],
        trials,
    };
}
/** If all tasks are issue tasks, RPR equals the resolve rate, so only the latter is plotted. */
function selectPlottedScores(arms) {
    if (arms.every(({ resolveRate }) => resolveRate === null))
        return ['RPR'];
    return arms.every(({ tasks }) => tasks.every(({ request }) => request)) ? ['Resolve rate'] : ['RPR', 'Resolve rate'];
}
function createEfficiencyChartData(measure, score, arms) {
    const candidates = arms.map(({ id, costUsd, seconds, rpr, resolveRate }) => ({
        arm: id,
        amount: measure === 'cost' ? costUsd : seconds,
        rate: score === 'RPR' ? rpr : resolveRate,
    }));
    const hasBothValues = (candidate) => candidate.amount !== null && candidate.rate !== null;
    return {
        measure,
        score,
        points: candidates.filter(hasBothValues),
        omittedArms: candidates.filter((candidate) => !hasBothValues(candidate)).map(({ arm }) => arm),
    };
}

;// CONCATENATED MODULE: ./build/js/reporting/html/html.js







/**
 * A browser normalizes line endings before it hashes a script, so the hash in the policy must be of normalized text.
 */
const readPageAsset = (name) => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(package_root/* packageRoot */.Z, 'dist', 'page', name), 'utf8').replaceAll('\r\n', '\n');
/** Renders a self-contained HTML file. Its Content Security Policy blocks all requests and all scripts but its own. */
function renderHtml(report) {
    const pageData = createPageData(report);
    const script = `/*\n${readPageAsset('licenses.txt').replaceAll('*/', '* /')}*/\n${readPageAsset('index.js')}`;
    const policy = [
        "default-src 'none'",
        `script-src 'sha256-${(0,external_node_crypto_.createHash)('sha256').update(script).digest('base64')}'`,
        // Observable Plot inserts its own style elements.
        "style-src 'unsafe-inline'",
        // This allows the empty icon, without which a browser would request one from the server.
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
    ].join('; ');
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rubricon report</title>
<link rel="icon" href="data:,">
<style>${readPageAsset('style.css')}</style>
</head>
<body>
<noscript><h1>Rubricon report</h1><ul>${renderNoScriptItems(pageData)}</ul><p>The charts and trials need JavaScript.</p></noscript>
<div id="report"></div>
<script type="application/json" id="data">${serializePageData(pageData)}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}
/**
 * Escapes `<`, which could close the script element or open a comment. Control characters and `##[` are escaped too,
 * since the file may be printed to a terminal or a workflow's log.
 */
const serializePageData = (pageData) => JSON.stringify(pageData).replace(/[<\p{Cc}\p{Zl}\p{Zp}]|#(?=#\[)/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
/**
 * Renders the verdict, scores and caveats for viewers that run no scripts, such as some CI servers and file previews.
 */
function renderNoScriptItems({ gate, arms, caveats }) {
    return [
        ...(gate ? [`Gate: ${gate.verdict}. ${gate.reason}`] : []),
        ...arms.map(({ id, rpr, safeRate, isIncomplete }) => {
            const safeRateText = safeRate === undefined ? '' : `, safe rate ${(0,number_format/* formatPercent */.l9)(safeRate)}`;
            return `${id}: RPR ${(0,number_format/* formatPercent */.l9)(rpr)}${safeRateText}${isIncomplete ? ' (incomplete)' : ''}`;
        }),
        ...caveats,
    ]
        .map((line) => `<li>${(0,plain_text/* sanitizeLine */.g)(line).replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</li>`)
        .join('');
}


/***/ }),

/***/ 11575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ getGradedResult),
/* harmony export */   t: () => (/* binding */ groupReportTrials)
/* harmony export */ });
/* harmony import */ var _results_rpr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7743);
/* harmony import */ var _results_safety_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43617);
/* harmony import */ var _results_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53832);
/* harmony import */ var _results_trial_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50104);




const getGradedResult = ({ result }) => result && (0,_results_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isGraded */ .gF)(result) ? result : undefined;
/** Returns a list of trials for each arm and task, in the order of the summary. Each list is sorted by trial number. */
const groupReportTrials = (run) => (0,_results_trial_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupByArmAndTask */ .V)(run).flatMap(({ arm, tasks }) => tasks.map((taskGroup) => listTaskTrials(arm, taskGroup)));
/** The trials that have no result get the lowest unused numbers. */
function listTaskTrials(arm, { task, results, missingCount }) {
    const trials = results.map(toReportTrial);
    const usedNumbers = new Set(trials.map(({ number }) => number));
    for (let number = 1; trials.length < results.length + missingCount; number++) {
        if (usedNumbers.has(number))
            continue;
        trials.push({ arm, task, number, status: 'absent', rpr: null, reason: 'Planned, but it has no result' });
    }
    return trials.sort((left, right) => left.number - right.number);
}
function toReportTrial(result) {
    const { arm, task, trial: number, status } = result;
    const rpr = (0,_results_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isGraded */ .gF)(result) ? (0,_results_rpr_js__WEBPACK_IMPORTED_MODULE_0__/* .computeTrialRpr */ .eN)(result.items) : null;
    const isSafe = (0,_results_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isGraded */ .gF)(result) ? (0,_results_safety_js__WEBPACK_IMPORTED_MODULE_3__/* .computeTrialSafety */ .EX)(result.items) : undefined;
    const reason = (0,_results_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isGraded */ .gF)(result) ? undefined : (0,_results_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .getUnscoredReason */ .yl)(result);
    return { arm, task, number, status, rpr, isSafe, reason, result, usage: (0,_results_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .getCompleteUsage */ .JL)(result.usage) };
}


/***/ })

};
