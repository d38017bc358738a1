// The tasks, items and stages that changed between the baseline and the run, for reports. None affects the verdict.
import { DIAGNOSIS_STAGES } from '../diagnosis-schema.ts';
import { averageDiagnosisSummaries, summarizeDiagnoses } from '../diagnosis-summary.ts';
import { computeSampleMean, EPSILON } from '../statistics.ts';
import type { ArmAnalysis } from './drop-test.ts';
import { isPermutationSignificant } from './exact-test.ts';
import type { ItemChange, StageChange, TaskChange } from './gate-result.ts';
import {
  computePValue,
  estimateChange,
  estimateTrialVariance,
  type TaskSample,
  type VarianceEstimate,
} from './t-test.ts';
import { computeTaskRpr, extractObservedSample, type TaskComparison } from './task-comparison.ts';
import type { TaskResults } from './task-results.ts';

/** Greater than any `delta`, so that the tasks that were not compared sort last. */
const UNCOMPARED_SORT_KEY = 2;

const getChange = ({ before, after }: { before: number; after: number }) => after - before;

/** One of the changes whose significance is corrected for their number. */
interface ChangeCandidate {
  samples: TaskSample[];
  /** Set for a change on one task, whose own trials are too few to show the noise. */
  trialVariance?: VarianceEstimate | null;
}

/**
 * Returns the candidates that changed in either direction, by the gate's two tests with the Benjamini-Hochberg
 * correction. The expected fraction of noise among them is at most the arm's significance level.
 */
function selectSignificantChanges<Candidate extends ChangeCandidate>(candidates: Candidate[], analysis: ArmAnalysis) {
  const changes = candidates
    .map((candidate) => ({ candidate, ...estimateChange(candidate.samples, candidate.trialVariance) }))
    .filter(({ delta }) => delta !== 0);
  if (analysis.isExact) return changes.map(({ candidate }) => candidate);
  const rankedChanges = changes
    .map((change) => ({ ...change, pValue: computePValue({ ...change, delta: -Math.abs(change.delta) }, 0) }))
    .sort((left, right) => left.pValue - right.pValue);
  const getLevel = (rank: number) => (analysis.alpha * rank) / (2 * candidates.length);
  const count = rankedChanges.findLastIndex(({ pValue }, index) => pValue <= getLevel(index + 1)) + 1;
  return rankedChanges.slice(0, count).flatMap(({ candidate, delta }) => {
    const drops = candidate.samples.map(({ task, before, after }) =>
      delta < 0 ? { task, before, after } : { task, before: after, after: before },
    );
    const level = candidate.trialVariance ? 1 - analysis.settings.confidence : getLevel(count);
    return isPermutationSignificant(drops, 0, level, level) ? [candidate] : [];
  });
}

/** Returns the RPR of every task on each side, with the largest drop first. */
export function computeTaskChanges(comparisons: TaskComparison[], analysis: ArmAnalysis): TaskChange[] {
  const samples = comparisons.filter(({ status }) => status === 'compared').map((task) => extractObservedSample(task));
  const trialVariance = estimateTrialVariance(samples);
  const candidates = samples.map((sample) => ({ task: sample.task, samples: [sample], trialVariance }));
  const significantTasks = new Set(selectSignificantChanges(candidates, analysis).map(({ task }) => task));
  return comparisons
    .map(({ task, status, ...sides }) => {
      const before = computeTaskRpr(sides.before);
      const after = computeTaskRpr(sides.after);
      const change = status === 'compared' && before !== null && after !== null ? after - before : null;
      const delta = change !== null && Math.abs(change) <= EPSILON ? 0 : change;
      return { task, status, before, after, delta, significant: significantTasks.has(task) };
    })
    .sort((left, right) => (left.delta ?? UNCOMPARED_SORT_KEY) - (right.delta ?? UNCOMPARED_SORT_KEY));
}

/**
 * Returns the baseline's items whose pass rate changed on any of `comparedTasks`, with the largest drop first. An item
 * is significant if it changed over all the tasks that have it, or within a task whose own change is significant.
 */
export function computeItemChanges(
  comparedTasks: TaskComparison[],
  taskChanges: TaskChange[],
  analysis: ArmAnalysis,
): ItemChange[] {
  const samples = comparedTasks.flatMap(({ task, before, after }) =>
    [...(before?.itemScores ?? [])].map(([item, scores]) => {
      const run = after as TaskResults;
      return { task, item, run, before: scores, after: run.itemScores.get(item) ?? run.graded.map(() => 0) };
    }),
  );
  const significantTasks = new Set(taskChanges.filter(({ significant }) => significant).map(({ task }) => task));
  const acrossTasks = [...Map.groupBy(samples, ({ item }) => item).values()].map((samples) => ({ samples }));
  const withinTasks = [...Map.groupBy(samples, ({ task }) => task)].flatMap(([task, taskSamples]) => {
    const trialVariance = significantTasks.has(task) && estimateTrialVariance(taskSamples);
    return trialVariance ? taskSamples.map((sample) => ({ samples: [sample], trialVariance })) : [];
  });
  const getSign = (group: TaskSample[]) => Math.sign(estimateChange(group, null).delta);
  const significantSamples = new Set(
    [...selectSignificantChanges(acrossTasks, analysis), ...selectSignificantChanges(withinTasks, analysis)].flatMap(
      ({ samples }) => {
        const sign = getSign(samples);
        return samples.filter((sample) => getSign([sample]) === sign);
      },
    ),
  );

  return samples
    .flatMap((sample) => {
      const [before, after] = [computeSampleMean(sample.before), computeSampleMean(sample.after)];
      if (Math.abs(after - before) <= EPSILON) return [];
      const failingTrial = sample.run.graded[sample.after.findIndex((score) => score < 1)];
      const failure = failingTrial?.items.find(({ id }) => id === sample.item);
      const isCritical = sample.run.graded[0]?.items.some(({ id, critical }) => critical && id === sample.item);
      return {
        ...{ task: sample.task, item: sample.item, before, after },
        ...(isCritical && { critical: true as const }),
        significant: analysis.isExact || significantSamples.has(sample),
        blockedBy: failure?.blockedBy ?? null,
        message: failure?.message ?? null,
        trial: failingTrial?.trial ?? null,
        artifact: failingTrial?.artifact ?? null,
      };
    })
    .sort((left, right) => getChange(left) - getChange(right));
}

/**
 * Returns the fraction of trials that failed at each stage, with the largest increase first. It uses only the tasks
 * that the same judge diagnosed on both sides against the same references.
 */
export function computeStageChanges(comparedTasks: TaskComparison[]): StageChange[] {
  const listDiagnosisConditions = (side?: TaskResults) =>
    side?.graded.flatMap(({ diagnosis }) => (diagnosis ? `${diagnosis.judge} ${diagnosis.references}` : [])) ?? [];
  const diagnosedTasks = comparedTasks.filter(({ before, after }) => {
    const conditions = [listDiagnosisConditions(before), listDiagnosisConditions(after)];
    return conditions.every(({ length }) => length > 0) && new Set(conditions.flat()).size === 1;
  });
  const summarizeSide = (side: 'before' | 'after') =>
    averageDiagnosisSummaries(diagnosedTasks.map((comparison) => summarizeDiagnoses(comparison[side]?.graded ?? [])));
  const before = summarizeSide('before');
  const after = summarizeSide('after');
  if (!before || !after) return [];
  return DIAGNOSIS_STAGES.map((stage) => ({ stage, before: before.fates[stage], after: after.fates[stage] })).sort(
    (left, right) => getChange(right) - getChange(left),
  );
}
