// Repeats a comparison with fresh trials of the earlier commit before it fails a run. Stored trials may have been
// lucky, or the model may have drifted since they ran.
import { getArmTaskKey } from '../deduplication.ts';
import type { PlannedTrials, RunResults } from '../schema.ts';
import { evaluateArm, pairArms } from './arm-evaluation.ts';
import { createDriftReference, type DriftReference } from './drift-reference.ts';
import type { EvidenceSource, GateFinding } from './finding.ts';
import { listUngradedNumbers, type PendingTrial, removeStops } from './rounds.ts';
import { COMPARISON_ROUNDS, INTERIM_ALPHA_FRACTION } from './sequential-design.ts';
import type { GateSettings } from './settings.ts';
import { indexResultsByArm } from './task-results.ts';

/** The first round of a confirmation has a third of one source's fresh trials. The second has all remaining trials. */
export const MAX_ROUNDS = COMPARISON_ROUNDS + 2;
/** A real regression must be found twice, so the second test gets more trials than the first had, up to this many. */
const MAX_EXTRA_ALLOWANCE = 9;

/** Everything that the gate compares. */
export interface GateInput {
  run: RunResults;
  baseline?: RunResults;
  references?: DriftReference[];
}

/** The fresh trials that may run for each source, and the results so far. */
export type FreshRuns = Record<EvidenceSource, RunResults>;

export interface ConfirmationState extends GateInput {
  /** The ungraded trials of the confirmation. One without a `source` is a trial of the run itself. */
  pending: (PendingTrial & { source?: EvidenceSource })[];
  /** The number of fresh trials that replace stored ones, by arm id. */
  freshTrialCounts: Map<string, number>;
}

/** Returns the number of fresh trials per task that a confirmation may run. They do not count against `max-trials`. */
export const computeFreshAllowance = (maxTrials: number, storedTrials: number) =>
  Math.max(maxTrials, Math.min(3 * storedTrials, MAX_EXTRA_ALLOWANCE));

/** Returns the number of fresh trials per task in the first round of a confirmation. */
export const countFirstRoundTrials = (allowance: number) => Math.ceil(allowance / 3);

/**
 * Replaces the stored trials of each arm that they show to have regressed with fresh ones.
 *
 * @param input The run at the end of its own rounds, and the stored trials.
 * @param freshRuns An arm that is not planned here cannot be confirmed, so its stored trials decide.
 * @param laterResults The run's own results from the last round of the confirmation.
 */
export function applyConfirmation(
  input: GateInput,
  freshRuns: FreshRuns,
  laterResults: RunResults['results'],
  settings: GateSettings,
): ConfirmationState {
  let state: ConfirmationState = { ...input, pending: [], freshTrialCounts: new Map() };
  if (freshRuns.baseline.planned.length + freshRuns.reference.planned.length === 0) return state;
  for (const arm of pairInput(input, settings)) {
    if (arm.comparisons.some(({ after }) => after?.ungradedCount)) continue;
    const isPlanned = (source: EvidenceSource) => selectArm(freshRuns[source], arm.id).planned.length > 0;
    const sources = listSuspectedSources(evaluateArm(arm, settings).findings);
    if (!sources[0] || !isPlanned(sources[0])) continue;

    const firstState = substituteTrials(state, arm.id, sources[0], freshRuns, COMPARISON_ROUNDS + 1);
    const isIncomplete = firstState.pending.length > state.pending.length;
    if (isIncomplete || isRegression(firstState, arm.id, settings)) {
      state = firstState;
      continue;
    }
    state = completeArm(state, arm.id, laterResults);
    for (const source of sources.filter(isPlanned))
      state = substituteTrials(state, arm.id, source, freshRuns, MAX_ROUNDS);
  }
  return state;
}

const pairInput = ({ run, baseline, references }: GateInput, settings: GateSettings) =>
  pairArms(indexResultsByArm(run), baseline ? indexResultsByArm(baseline) : new Map(), settings, references);

/** Returns the sources of the significant drops, the baseline first, or none if a regression needs no stored trials. */
function listSuspectedSources(findings: GateFinding[]): EvidenceSource[] {
  if (findings.some(({ verdict, source }) => verdict === 'regression' && !source)) return [];
  return (['baseline', 'reference'] as const).filter((source) => findings.some((finding) => finding.source === source));
}

/** Tests the first round of a confirmation at the interim level, which an arm that has stopped early already has. */
function isRegression(input: GateInput, armId: string, settings: GateSettings): boolean {
  const hasStopped = input.run.planned.some(({ arm, stoppedAt }) => arm.id === armId && stoppedAt);
  return pairInput(input, settings)
    .filter(({ id }) => id === armId)
    .map((arm) => ({ ...arm, alpha: arm.alpha * (hasStopped ? 1 : INTERIM_ALPHA_FRACTION) }))
    .some((arm) => evaluateArm(arm, settings).findings.some(({ verdict }) => verdict === 'regression'));
}

const filterRun = (run: RunResults, predicate: (entry: Pick<PlannedTrials, 'arm' | 'task'>) => boolean) => ({
  planned: run.planned.filter(predicate),
  results: run.results.filter(predicate),
});
const selectArm = (run: RunResults, armId: string) => filterRun(run, ({ arm }) => arm.id === armId);

const listPendingTrials = (run: RunResults, armId: string, round: number): PendingTrial[] =>
  [...(indexResultsByArm(run).get(armId) ?? [])].flatMap(([task, taskResults]) =>
    listUngradedNumbers(taskResults).map((number) => ({ arm: armId, task, number, round })),
  );

/** Removes the arm's early stop, since that was decided against the stored trials. */
function completeArm(state: ConfirmationState, armId: string, laterResults: RunResults['results']): ConfirmationState {
  const run = {
    ...state.run,
    planned: state.run.planned.flatMap((entry) => (entry.arm.id === armId ? removeStops([entry]) : entry)),
    results: [...state.run.results, ...laterResults.filter(({ arm }) => arm.id === armId)],
  };
  return { ...state, run, pending: [...state.pending, ...listPendingTrials(selectArm(run, armId), armId, MAX_ROUNDS)] };
}

/** Uses the arm's fresh trials of `source`, up to those of `round`, instead of the stored ones. */
function substituteTrials(
  state: ConfirmationState,
  armId: string,
  source: EvidenceSource,
  freshRuns: FreshRuns,
  round: number,
): ConfirmationState {
  const { planned, results } = selectArm(freshRuns[source], armId);
  const countTrials = (allowance: number) => (round === MAX_ROUNDS ? allowance : countFirstRoundTrials(allowance));
  const trialCounts = new Map(planned.map(({ task, trials }) => [task.id, countTrials(trials)]));
  const fresh = {
    planned: planned.map((entry) => ({ ...entry, trials: countTrials(entry.trials) })),
    results: results.filter(({ task, trial }) => trial <= (trialCounts.get(task.id) ?? 0)),
  };
  const pending = listPendingTrials(fresh, armId, round).map((trial) => ({ ...trial, source }));
  const nextState = {
    ...state,
    pending: [...state.pending, ...pending],
    freshTrialCounts: new Map(state.freshTrialCounts).set(
      armId,
      fresh.results.length + (state.freshTrialCounts.get(armId) ?? 0),
    ),
  };
  if (source === 'reference') {
    const references = state.references?.map((reference) =>
      reference.armId === armId
        ? { ...createDriftReference(armId, reference.commit, fresh), isFresh: true, missingCount: pending.length }
        : reference,
    );
    return { ...nextState, references };
  }
  const freshKeys = new Set(planned.map(getArmTaskKey));
  const kept = filterRun(state.baseline as RunResults, (entry) => !freshKeys.has(getArmTaskKey(entry)));
  const baseline = { planned: [...kept.planned, ...fresh.planned], results: [...kept.results, ...fresh.results] };
  return { ...nextState, baseline };
}
