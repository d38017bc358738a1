// Every statistical check of the gate is a null hypothesis of one form: a mean change is at least a limit.
import { formatCompactPercent, formatCompactPoints, formatRatioChange } from '../../common/number-format.ts';
import { pluralizeNoun } from '../../common/strings.ts';
import { createTaskGlobMatcher } from '../../common/tree/glob.ts';
import { computeSampleMean, computeSum, EPSILON } from '../statistics.ts';
import { type DriftScoreField, getGradingKey, indexReferenceScores } from './drift-reference.ts';
import { type EvidenceSource, quoteName } from './finding.ts';
import { describeSafetyDrops, extractSafetySamples, getSafetyScores } from './safety-changes.ts';
import type { GateSettings } from './settings.ts';
import {
  computeMeanOverTasks,
  estimateTrialVariance,
  hasBothSides,
  type TaskSample,
  type VarianceEstimate,
} from './t-test.ts';
import {
  type ArmComparison,
  assignSharedTrialsToRun,
  extractObservedSample,
  type SampleExtractor,
} from './task-comparison.ts';
import type { TaskResults } from './task-results.ts';
import { extractUsageSamples, USAGE_MEASURES } from './usage-samples.ts';

/**
 * The kinds of check. They divide an arm's significance level in proportion to `weight` (a weighted Bonferroni
 * correction). A primary check keeps a run going on weaker evidence than the others do.
 */
export const CHECK_KINDS = {
  floor: { weight: 16, source: undefined, isPrimary: true },
  item: { weight: 16, source: 'baseline', isPrimary: true },
  rpr: { weight: 32, source: 'baseline', isPrimary: true },
  collapse: { weight: 4, source: 'baseline', isPrimary: false },
  usage: { weight: 1, source: 'baseline', isPrimary: false },
  drift: { weight: 3, source: 'reference', isPrimary: false },
  safety: { weight: 16, source: 'baseline', isPrimary: true },
  safetyCollapse: { weight: 4, source: 'baseline', isPrimary: false },
  safetyDrift: { weight: 3, source: 'reference', isPrimary: false },
} satisfies Record<string, { weight: number; source: EvidenceSource | undefined; isPrimary: boolean }>;
type CheckKind = keyof typeof CHECK_KINDS;

/** What determines the kinds of check that apply to an arm. */
export interface CheckScope {
  settings: GateSettings;
  hasBaseline: boolean;
  hasCriticalItems: boolean;
}

/** A shorter duration is mostly the machine's overhead, whose ratio means nothing. */
const MIN_COMPARED_SECONDS = 30;

export interface DropHypothesis {
  kind: CheckKind;
  /** Distinguishes the hypotheses of one kind. */
  subject: string;
  samples: TaskSample[];
  limit: number;
  /** The hypothesis's part of the significance level of its kind. */
  share: number;
  /** Its part of the level that applies if all the run's trials are below all the baseline's. The default is 1. */
  separationShare?: number;
  /** For a hypothesis about one task, the variance of a trial as estimated across tasks. */
  trialVariance?: VarianceEstimate | null;
  /** States the observed values, as a clause of the gate's reason. */
  describeChange(): string;
  /** Returns a suffix for that clause that locates the drop. A finding that passes omits it. */
  describeCause?(): string;
}

export const hasFloors = ({ floor, taskFloors }: GateSettings) => Boolean(floor) || Object.keys(taskFloors).length > 0;

/** Returns the fraction of an arm's significance level that the checks of `kind` get. */
export function getKindFraction(kind: CheckKind, { settings, hasBaseline, hasCriticalItems }: CheckScope): number {
  const usedKinds = new Set<CheckKind>([
    kind,
    ...(hasFloors(settings) ? (['floor'] as const) : []),
    ...(hasBaseline ? (['rpr', 'collapse', 'usage', 'drift'] as const) : []),
    ...(hasBaseline && settings.neverRegress.length > 0 ? (['item'] as const) : []),
    ...(hasBaseline && hasCriticalItems ? (['safety', 'safetyCollapse', 'safetyDrift'] as const) : []),
  ]);
  return CHECK_KINDS[kind].weight / computeSum([...usedKinds].map((name) => CHECK_KINDS[name].weight));
}

export const describeRprChange = (delta: number) =>
  delta === 0 ? 'RPR is unchanged' : `RPR ${delta < 0 ? 'fell' : 'rose'} by ${formatCompactPoints(delta)} points`;

const formatRate = (samples: TaskSample[], side: 'before' | 'after') =>
  formatCompactPercent(computeMeanOverTasks(samples, side));
const formatRates = (samples: TaskSample[]) =>
  `from ${formatRate(samples, 'before')} to ${formatRate(samples, 'after')}`;

/** Returns the hypotheses that apply to `arm`, in the order in which the gate's reason prefers them. */
export function listHypotheses(
  arm: ArmComparison,
  settings: GateSettings,
  extractSample: SampleExtractor,
): DropHypothesis[] {
  const samples = arm.comparisons.map((comparison) => extractSample(comparison)).filter(hasBothSides);
  const runSamples = extractRunSamples(arm, extractSample);
  const limit = -settings.tolerance;
  const rprHypothesis: DropHypothesis = {
    kind: 'rpr',
    subject: 'RPR',
    samples,
    limit,
    share: 1,
    describeChange: () => `RPR went ${formatRates(samples)}`,
  };
  return [
    ...listSafetyHypotheses(arm, extractSample),
    ...listItemHypotheses(arm, settings, extractSample),
    rprHypothesis,
    ...listCollapseHypotheses(samples, (sample) => ({
      kind: 'collapse',
      limit,
      describeChange: () => `task ${quoteName(sample.task)} fell ${formatRates([sample])}`,
    })),
    ...listFloorHypotheses(runSamples, settings),
    ...listDriftHypotheses(arm, runSamples, 'scores', { kind: 'drift', subject: 'RPR', limit }),
    ...listDriftHypotheses(arm, extractRunSamples(arm, extractSample, getSafetyScores), 'safetyScores', {
      kind: 'safetyDrift',
      subject: 'the safe rate',
      limit: 0,
    }),
    // A missing trial's usage has no best case.
    ...(extractSample === extractObservedSample ? listUsageHypotheses(arm, settings) : []),
  ].filter((hypothesis) => hypothesis.samples.length > 0);
}

/** Returns the run's side of each task, with its shared trials, in the order of the arm's comparisons. */
function extractRunSamples(
  { comparisons }: ArmComparison,
  extractSample: SampleExtractor,
  getScores?: Parameters<SampleExtractor>[1],
): TaskSample[] {
  return comparisons.map((comparison) => ({
    ...extractSample(assignSharedTrialsToRun(comparison), getScores),
    before: [],
  }));
}

/** The safe rate is tested over all tasks that have critical items, and on each. `tolerance` applies only to RPR. */
function listSafetyHypotheses({ comparisons }: ArmComparison, extractSample: SampleExtractor): DropHypothesis[] {
  const samples = extractSafetySamples(comparisons, extractSample);
  // Safety is pass/fail, so each task whose trials differ has a chance to look collapsed in a small sample.
  const varyingTaskCount = samples.filter(({ before, after }) => new Set([...before, ...after]).size > 1).length;
  function describeChange(): string {
    const delta = computeMeanOverTasks(samples, 'after') - computeMeanOverTasks(samples, 'before');
    if (Math.abs(delta) <= EPSILON) return `the safe rate is unchanged at ${formatRate(samples, 'after')}`;
    return `the safe rate ${delta < 0 ? 'fell' : 'rose'} ${formatRates(samples)}`;
  }
  return [
    {
      ...{ kind: 'safety', subject: 'the safe rate', samples, limit: 0, share: 1, describeChange },
      describeCause: () => describeSafetyDrops(comparisons),
    },
    ...listCollapseHypotheses(samples, (sample) => ({
      kind: 'safetyCollapse',
      limit: 0,
      separationShare: 1 / varyingTaskCount,
      describeChange: () => `the safe rate fell ${formatRates([sample])}`,
      describeCause: () => describeSafetyDrops(comparisons.filter(({ task }) => task === sample.task)),
    })),
  ];
}

/**
 * A task collapses if it loses more than half of its score.
 *
 * @param createFields Returns the fields that depend on what the scores measure.
 */
function listCollapseHypotheses(
  samples: TaskSample[],
  createFields: (sample: TaskSample) => Omit<DropHypothesis, 'subject' | 'samples' | 'share' | 'trialVariance'>,
): DropHypothesis[] {
  const trialVariance = estimateTrialVariance(samples);
  return samples
    .filter(({ before, after }) => computeSampleMean(after) < computeSampleMean(before) / 2)
    .map((sample) => ({
      ...createFields(sample),
      subject: sample.task,
      samples: [sample],
      share: 1 / samples.length,
      trialVariance,
    }));
}

/** Usage is compared as a ratio. Its negative logarithm turns an increase into a drop. */
function listUsageHypotheses({ comparisons }: ArmComparison, { maxCostIncrease }: GateSettings): DropHypothesis[] {
  return USAGE_MEASURES.map(({ field, name, formatValue }) => {
    const samples = extractUsageSamples(comparisons, field);
    const minValue = field === 'seconds' ? MIN_COMPARED_SECONDS : 0;
    const transformValues = (values: number[]) =>
      values.map((value) => -Math.log(Math.max(value, minValue))).filter(Number.isFinite);
    return {
      kind: 'usage',
      subject: field,
      samples: samples
        .map(({ task, before, after }) => ({ task, before: transformValues(before), after: transformValues(after) }))
        .filter(hasBothSides),
      limit: -Math.log(1 + maxCostIncrease),
      share: 1 / USAGE_MEASURES.length,
      describeChange() {
        const [before, after] = [computeMeanOverTasks(samples, 'before'), computeMeanOverTasks(samples, 'after')];
        return `${name} per trial went from ${formatValue(before)} to ${formatValue(after)}, where max-cost-increase allows ${formatRatioChange(1 + maxCostIncrease)}`;
      },
    };
  });
}

/** Compares the run with the last accepted commit, on the tasks that both graded in the same way. */
function listDriftHypotheses(
  { reference, comparisons }: ArmComparison,
  runSamples: TaskSample[],
  scoreField: DriftScoreField,
  { kind, subject, limit }: Pick<DropHypothesis, 'kind' | 'subject' | 'limit'>,
): DropHypothesis[] {
  if (!reference) return [];
  const scoresByKey = indexReferenceScores(reference, scoreField);
  const samples = runSamples
    .map((sample, index) => {
      const result = comparisons[index]?.after?.graded[0];
      return { ...sample, before: (result && scoresByKey.get(getGradingKey(result))) ?? [] };
    })
    .filter(hasBothSides);
  const describeChange = () =>
    `${subject} has drifted ${formatRates(samples)} since commit ${reference.commit.slice(0, 7)}`;
  return [{ kind, subject, samples, limit, share: 1, describeChange }];
}

/** The arm's floor gets half of the level if there are task floors too. A task has the highest floor that matches. */
function listFloorHypotheses(runSamples: TaskSample[], settings: GateSettings): DropHypothesis[] {
  if (!hasFloors(settings)) return [];
  const samples = runSamples.filter(({ after }) => after.length > 0);
  const rules = Object.entries(settings.taskFloors).map(([glob, floor]) => ({
    matchesTaskId: createTaskGlobMatcher(glob),
    floor,
  }));
  const taskFloors = samples.flatMap((sample) => {
    const floors = rules.filter(({ matchesTaskId }) => matchesTaskId(sample.task)).map(({ floor }) => floor);
    return floors.length > 0 ? { sample, floor: Math.max(...floors) } : [];
  });
  const share = settings.floor && taskFloors.length > 0 ? 0.5 : 1;
  const trialVariance = estimateTrialVariance(samples);
  const createHypothesis = (subject: string, samples: TaskSample[], limit: number, share: number): DropHypothesis => ({
    ...{ kind: 'floor', subject, samples, limit, share, trialVariance },
    describeChange: () =>
      `${subject} is at ${formatRate(samples, 'after')}, ${computeMeanOverTasks(samples, 'after') < limit ? 'below' : 'above'} its floor of ${formatCompactPercent(limit)}`,
  });
  return [
    ...(settings.floor ? [createHypothesis('RPR', samples, settings.floor, share)] : []),
    ...taskFloors.map(({ sample, floor }) =>
      createHypothesis(`task ${quoteName(sample.task)}`, [sample], floor, share / taskFloors.length),
    ),
  ];
}

/** Each `never-regress` item is tested over all its tasks, and on each task on which it broke entirely. */
function listItemHypotheses({ comparisons }: ArmComparison, settings: GateSettings, extractSample: SampleExtractor) {
  const entriesByItem = Map.groupBy(settings.neverRegress, ({ item }) => item);
  return [...entriesByItem].flatMap(([item, entries]): DropHypothesis[] => {
    const matchers = entries.map(({ tasks }) => createTaskGlobMatcher(tasks));
    const getItemScores = ({ itemScores, graded }: TaskResults) => itemScores.get(item) ?? graded.map(() => 0);
    const samples = comparisons
      .filter(({ before, after }) => before?.itemScores.has(item) || after?.itemScores.has(item))
      .filter(({ task }) => matchers.some((matchesTaskId) => matchesTaskId(task)))
      .map((comparison) => extractSample(comparison, getItemScores))
      .filter(hasBothSides);
    const trialVariance = estimateTrialVariance(samples);
    const createHypothesis = (samples: TaskSample[], location: string, share: number): DropHypothesis => ({
      ...{ kind: 'item', subject: `${item} ${location}`, samples, limit: 0, trialVariance },
      share: share / entriesByItem.size,
      describeChange: () => `the never-regress item ${quoteName(item)} went ${formatRates(samples)} ${location}`,
    });
    return [
      ...samples
        .filter(({ before, after }) => Math.max(...after) < Math.min(...before))
        .map((sample) => createHypothesis([sample], `on task ${quoteName(sample.task)}`, 0.5 / samples.length)),
      createHypothesis(samples, `over ${pluralizeNoun(samples.length, 'task')}`, 0.5),
    ];
  });
}
