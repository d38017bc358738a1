// The data for the equivalents of Figures 5 to 7 of the SWE-RPG paper.
import {
  CLARIFICATION_CATEGORIES,
  CLARIFICATION_CATEGORY_NAMES,
  DIAGNOSIS_OUTCOMES,
  PLAN_DIMENSIONS,
  type ReferenceGroup,
} from '../../results/diagnosis-schema.ts';
import { averageDiagnosisSummaries, type DiagnosisSummary } from '../../results/diagnosis-summary.ts';
import { computeMean } from '../../results/statistics.ts';
import { isIncomplete } from '../../results/summary.ts';
import type { ArmSummary } from '../../results/summary-types.ts';
import type { HeatmapData, StageChartData } from './page-types.ts';

/** Each `command` arm may run a different program, so it counts as its own agent. */
const getAgentLabel = ({ agent, skill, id }: ArmSummary) =>
  agent === 'command' ? id : skill ? `${agent} with the skill` : agent;

/** Creates a heatmap of agents by models. Returns null if fewer than 2 arms have both a model and a resolve rate. */
export function createResolveRateHeatmap(arms: ArmSummary[]): HeatmapData | null {
  const modelArms = arms.filter(({ model, resolveRate }) => model && resolveRate !== null);
  if (modelArms.length < 2) return null;
  const models = [...new Set(modelArms.map(({ model }) => model ?? ''))];
  const rows = [...Map.groupBy(modelArms, getAgentLabel)].map(([name, agentArms]) => {
    const armsByModel = models.map((model) => agentArms.filter((arm) => arm.model === model));
    return {
      name,
      rates: armsByModel.map((cellArms) => computeMean(cellArms.map(({ resolveRate }) => resolveRate))),
      isIncomplete: armsByModel.map((cellArms) => cellArms.some(isIncomplete)),
    };
  });
  return { title: 'Agents and models', rowHeading: 'Agent', columns: models, rows, omittedRowCount: 0 };
}

/** Creates the outcome and coverage charts of the diagnosed arms. Returns null if no arm was diagnosed. */
export function createStageChartData(arms: ArmSummary[]): StageChartData | null {
  const diagnosedArms = arms.flatMap((arm) => (arm.diagnoses ? { ...arm, diagnoses: arm.diagnoses } : []));
  if (diagnosedArms.length === 0) return null;
  const agentMeans = [...Map.groupBy(diagnosedArms, getAgentLabel)]
    .filter(([, agentArms]) => agentArms.length > 1)
    .map(([agent, agentArms]) => ({
      id: `Mean of ${agent}`,
      diagnoses: averageDiagnosisSummaries(agentArms.map(({ diagnoses }) => diagnoses)) as DiagnosisSummary,
    }));
  const createCoverageHeatmap = (title: string, groups: readonly ReferenceGroup[], columns: string[]): HeatmapData => ({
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
  const categoryLabels = CLARIFICATION_CATEGORIES.map(
    (category) => `${category} ${CLARIFICATION_CATEGORY_NAMES[category].split(/[ -]/)[0]}`,
  );
  return {
    outcomes: [...DIAGNOSIS_OUTCOMES],
    rows: diagnosedArms
      .toSorted((left, right) => right.diagnoses.fates.resolved - left.diagnoses.fates.resolved)
      .map(({ id, diagnoses }) => ({
        arm: id,
        fractions: DIAGNOSIS_OUTCOMES.map((outcome) => diagnoses.fates[outcome]),
      })),
    coverageHeatmaps: [
      createCoverageHeatmap('Clarification', CLARIFICATION_CATEGORIES, categoryLabels),
      createCoverageHeatmap('Planning', PLAN_DIMENSIONS, [...PLAN_DIMENSIONS]),
    ].filter(({ rows }) => rows.some(({ rates }) => rates.some((rate) => rate !== null))),
  };
}
