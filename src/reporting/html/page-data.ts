import { pluralizeNoun } from '../../common/strings.ts';
import { isIncomplete } from '../../results/summary.ts';
import type { ArmSummary } from '../../results/summary-types.ts';
import { createReportOutline } from '../outline.ts';
import type { ReportData } from '../report-data.ts';
import { getRawText, type ReportTable } from '../table.ts';
import type { EfficiencyChartData, EfficiencyPoint, PageData, PageTable } from './page-types.ts';
import { createMethodViews, createRprHeatmaps } from './score-panels.ts';
import { createSkillSections } from './skill-sections.ts';
import { createResolveRateHeatmap, createStageChartData } from './stage-charts.ts';
import { createTrialList } from './trial-list.ts';

const toPageTable = ({ title, head, rows }: ReportTable): PageTable => ({
  title,
  head: head.map(getRawText),
  rows: rows.map((row) => row.map(getRawText)),
});

/** Computes everything that the HTML page shows, so that its script only has to lay it out. */
export function createPageData(report: ReportData): PageData {
  const { summary, gate } = report;
  const { arms } = summary;
  const { tables, notes } = createReportOutline(summary, gate);
  // The tables that exist only because of the gate are shown with its verdict.
  const summaryTableTitles = new Set(createReportOutline(summary).tables.map(({ title }) => title));
  const trials = createTrialList(report);
  const taskIds = new Set(trials.rows.map(({ task }) => task));
  return {
    subtitle: [
      pluralizeNoun(arms.length, 'arm'),
      pluralizeNoun(taskIds.size, 'task'),
      pluralizeNoun(trials.rows.length, 'trial'),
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
      isIncomplete: isIncomplete(arm),
    })),
    caveats: notes.map((note) => note.map(getRawText).join('')),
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
function selectPlottedScores(arms: ArmSummary[]): EfficiencyChartData['score'][] {
  if (arms.every(({ resolveRate }) => resolveRate === null)) return ['RPR'];
  return arms.every(({ tasks }) => tasks.every(({ request }) => request)) ? ['Resolve rate'] : ['RPR', 'Resolve rate'];
}

function createEfficiencyChartData(
  measure: EfficiencyChartData['measure'],
  score: EfficiencyChartData['score'],
  arms: ArmSummary[],
): EfficiencyChartData {
  const candidates = arms.map(({ id, costUsd, seconds, rpr, resolveRate }) => ({
    arm: id,
    amount: measure === 'cost' ? costUsd : seconds,
    rate: score === 'RPR' ? rpr : resolveRate,
  }));
  const hasBothValues = (candidate: (typeof candidates)[number]): candidate is EfficiencyPoint =>
    candidate.amount !== null && candidate.rate !== null;
  return {
    measure,
    score,
    points: candidates.filter(hasBothValues),
    omittedArms: candidates.filter((candidate) => !hasBothValues(candidate)).map(({ arm }) => arm),
  };
}
