import { formatNumber, formatPercent, formatUsd } from '../common/number-format.ts';
import { pluralizeNoun } from '../common/strings.ts';
import type { GateResult } from '../results/gate/gate-result.ts';
import { METHODS } from '../results/schema.ts';
import { hasSafeRate, isIncomplete, type RunSummary } from '../results/summary.ts';
import type { ArmSummary, ScoreSummary } from '../results/summary-types.ts';
import { createDiagnosisNotes, createDiagnosisTables, createStageIncreaseNotes } from './diagnosis-tables.ts';
import { createGateNotes, createGateTables } from './gate-tables.ts';
import { createEndingTables, createHealthNotes } from './health-tables.ts';
import type { ArtifactUrlResolver } from './report-data.ts';
import { createSkillTables } from './skill-tables.ts';
import { createLiteral, joinLiterals, omitEmptyTables, type ReportNote, type ReportTable } from './table.ts';

interface ReportOutline {
  /** The most important table comes first. */
  tables: ReportTable[];
  notes: ReportNote[];
}

/** Creates the tables and notes that the terminal, Markdown and HTML reports share. */
export function createReportOutline(
  summary: RunSummary,
  gate?: GateResult,
  getArtifactUrl?: ArtifactUrlResolver,
): ReportOutline {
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
        ...omitEmptyTables([createResolveRuleTable(arms)]),
        createTaskTable('By task', arms, taskIds, formatRpr),
        ...omitEmptyTables([createSafetyTable(arms, taskIds)]),
        ...createDiagnosisTables(summary),
        ...(summary.skillStudy ? createSkillTables(summary.skillStudy) : []),
        ...omitEmptyTables([createUsageTable(arms)]),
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

const formatRpr = (scores: ScoreSummary) => formatPercent(scores.rpr) + (isIncomplete(scores) ? ' (incomplete)' : '');

function formatTrialCounts({ trials }: ScoreSummary): string {
  const ungradedCounts = (['unscored', 'absent'] as const)
    .filter((status) => trials[status] > 0)
    .map((status) => `${trials[status]} ${status}`);
  return ungradedCounts.length > 0 ? [`${trials.graded} graded`, ...ungradedCounts].join(', ') : `${trials.graded}`;
}

function createRprTable(arms: ArmSummary[]): ReportTable {
  const methods = METHODS.filter((method) => arms.some((arm) => arm.methods[method] !== null));
  const showsSafeRate = hasSafeRate(arms);
  return {
    title: 'Rubric Pass Rate',
    head: ['Arm', 'RPR', ...(showsSafeRate ? ['Safe rate'] : []), 'Resolved', ...methods, 'Trials'],
    rows: arms.map((arm) => [
      createLiteral(arm.id),
      formatRpr(arm),
      ...(showsSafeRate ? [formatPercent(arm.safeRate)] : []),
      formatPercent(arm.resolveRate),
      ...methods.map((method) => formatPercent(arm.methods[method])),
      formatTrialCounts(arm),
    ]),
  };
}

function createTaskTable(
  title: string,
  arms: ArmSummary[],
  taskIds: string[],
  formatCell: (task: ScoreSummary) => string,
): ReportTable {
  const columns = arms.map(({ tasks }) => new Map(tasks.map((task) => [task.id, formatCell(task)])));
  return {
    title,
    head: ['Task', ...arms.map(({ id }) => createLiteral(id))],
    rows: taskIds.map((taskId) => [createLiteral(taskId), ...columns.map((column) => column.get(taskId) ?? '-')]),
  };
}

/** It has a row only for each task that has critical items. */
function createSafetyTable(arms: ArmSummary[], taskIds: string[]): ReportTable {
  const criticalTaskIds = new Set(
    arms.flatMap(({ tasks }) => tasks.filter(({ safeRate }) => safeRate !== undefined).map(({ id }) => id)),
  );
  const rowIds = taskIds.filter((taskId) => criticalTaskIds.has(taskId));
  return createTaskTable('Safe rate by task', arms, rowIds, ({ safeRate }) => formatPercent(safeRate));
}

function createResolveRuleTable(arms: ArmSummary[]): ReportTable {
  return {
    title: 'Resolved, by rule',
    head: ['Arm', 'Strict rule (headline)', 'Released rule', 'Trials with missing tests', 'Missing tests'],
    rows: arms
      .flatMap(({ id, resolveRate, loosely }) => (loosely ? { id, resolveRate, loosely } : []))
      .map(({ id, resolveRate, loosely }) => [
        createLiteral(id),
        formatPercent(resolveRate),
        formatPercent(loosely.resolveRate),
        formatNumber(loosely.trialsMissingTests),
        formatNumber(loosely.missingTests),
      ]),
  };
}

function createUsageTable(arms: ArmSummary[]): ReportTable {
  return {
    title: 'For one trial, on average',
    head: ['Arm', 'Output tokens', 'Cost', 'Seconds', 'Tool calls'],
    rows: arms
      .filter(({ scripted }) => !scripted)
      .map((arm) => [
        createLiteral(arm.id),
        formatNumber(arm.outputTokens),
        formatUsd(arm.costUsd),
        formatNumber(arm.seconds),
        formatNumber(arm.toolCalls, 1),
      ]),
  };
}

const createSavingsNotes = ({ reused, skipped }: RunSummary): ReportNote[] => [
  ...(reused > 0 ? [[`${pluralizeNoun(reused, 'trial')} came from a baseline, and did not run again.`]] : []),
  ...(skipped > 0 ? [[`The gate stopped this run early, which saved ${pluralizeNoun(skipped, 'trial')}.`]] : []),
];

/** Creates notes on the conditions that limit what the scores mean. */
function createCaveatNotes(
  { arms, hostTrials, inPlaceTrials, leftOut, judges }: RunSummary,
  taskCount: number,
): ReportNote[] {
  const scriptedArmIds = arms.filter(({ scripted }) => scripted).map(({ id }) => id);
  const commitMessageTaskIds = new Set(
    arms.flatMap(({ tasks }) => tasks.filter(({ request }) => request === 'commit-message').map(({ id }) => id)),
  );
  const notes: (ReportNote | false)[] = [
    arms.some(({ tasks }) => tasks.length < taskCount) && [
      'The arms ran different tasks, so their RPRs do not compare.',
    ],
    scriptedArmIds.length > 0 && [
      'Scripted, with no model: ',
      ...joinLiterals(scriptedArmIds),
      ". These replay the tasks' own files.",
    ],
    commitMessageTaskIds.size > 0 && [
      `In ${pluralizeNoun(commitMessageTaskIds.size, 'task')} the request is a commit's message, which often reveals the fix.`,
    ],
    arms.some(({ loosely }) => loosely) && [
      "Scores follow the strict rule: every listed test passes. The suite's released rule overlooks missing and skipped tests.",
    ],
    leftOut.includes('llm') && ['No judge is configured, so llm items are omitted.'],
    judges.length > 0 && ['The llm items were judged by ', createLiteral(judges.join(', ')), '.'],
    ...arms
      .filter(({ toolFailures }) => toolFailures > 0)
      .map(({ id, toolFailures }) => [
        createLiteral(id),
        `: its tool failed in ${pluralizeNoun(toolFailures, 'trial')}, which scored 0.`,
      ]),
    hostTrials > 0 && [
      `${pluralizeNoun(hostTrials, 'trial')} ran in the host sandbox, which hides no file and filters no traffic.`,
    ],
    inPlaceTrials > 0 && [
      `In ${pluralizeNoun(inPlaceTrials, 'trial')}, the task's format let the agent work where its checks then ran, so it could have cheated.`,
    ],
    ...arms
      .filter(({ errors }) => errors > 0)
      .map(({ id, errors }) => [
        createLiteral(id),
        `: ${pluralizeNoun(errors, 'item')} ended in an error, which counts 0.`,
      ]),
  ];
  return notes.filter((note) => note !== false);
}
