// Reconstructs the state of a run from the plan and the shards' results. No job stores that state.
import { createRecord } from '../common/collections.ts';
import { applyConfirmation, type ConfirmationState, MAX_ROUNDS } from '../results/gate/confirmation.ts';
import { type PendingTrial, planNextRound } from '../results/gate/rounds.ts';
import { COMPARISON_ROUNDS } from '../results/gate/sequential-design.ts';
import { formatTrialKey, getResultKey } from '../results/run-directory.ts';
import type { TrialResult } from '../results/schema.ts';
import type { BenchmarkArtifacts } from './github/artifacts.ts';
import { isBaselineRun } from './github/workflow-run.ts';
import { isBaseError, listFirstRoundShards, listUngradedKeys, type Shard, type SharedPlan } from './shared-plan.ts';
import { type DownloadedPlan, downloadRoundError, downloadShardResults, downloadStepError } from './step-artifacts.ts';
import type { StepError } from './step-error.ts';

interface ShardState {
  shard: Shard;
  results: TrialResult[];
  isComplete: boolean;
  /** The error that stopped an incomplete shard, if it uploaded one. */
  error: StepError | undefined;
}

interface RunState extends Omit<ConfirmationState, 'pending'> {
  /** The head's trials that its own rounds must run next. */
  pending: PendingTrial[];
  /** The trials that a confirmation must run next. */
  confirming: ConfirmationState['pending'];
  /** The head's trials that have no graded result, each with the round that it belongs to. */
  ungraded: PendingTrial[];
}

interface CollectedResults extends RunState {
  /** The shards of the collected rounds. */
  shardStates: ShardState[];
  /** The shards of the following round, with only the trials that are still needed. */
  nextShards: Shard[];
  /** The errors that fail the whole run. */
  fatalErrors: StepError[];
  /** A configuration error of the base commit. The run then has no baseline, and the head runs all of its trials. */
  baseError: StepError | undefined;
  /** The configuration errors of confirmations, by commit. The stored trials of such a commit stand. */
  confirmationErrors: Map<string, StepError>;
}

export const getPendingTrialKey = ({ arm, task, number }: PendingTrial) => formatTrialKey(arm, task, number);

/** Combines the reused results of a plan with those of `shardStates`, and applies early stopping and confirmation. */
export function computeRunState(
  { head, base, sharedTrialKeys, confirmations, gate }: Omit<SharedPlan, 'shards'>,
  shardStates: ShardState[],
): RunState {
  const listResults = (matchesShard: (shard: Shard) => boolean) =>
    shardStates.flatMap(({ shard, results }) => (matchesShard(shard) ? results : []));
  const listHeadResults = (isLate: boolean) =>
    listResults(({ side, round }) => side === 'head' && (round === MAX_ROUNDS) === isLate);
  const baseResults = listResults(({ side }) => side === 'base');
  const baseline = base?.run
    ? { planned: base.run.runFile.planned, results: [...base.run.reusedResults, ...baseResults] }
    : base?.storedBaseline;
  const references = base?.history?.references;
  const sharedKeys = new Set(sharedTrialKeys);
  const sharedResults = baseResults
    .filter((result) => sharedKeys.has(getResultKey(result)))
    .map((result) => ({ ...result, reused: true }));
  const results = [...head.reusedResults, ...sharedResults, ...listHeadResults(false)];

  // The trials that stop a run early are a biased sample, so a run that becomes a baseline never stops early.
  const { planned, pending, ungraded } = planNextRound(
    { planned: head.runFile.planned, results },
    isBaselineRun() ? undefined : baseline,
    gate,
    references,
  );
  const run = { planned, results, sources: head.runFile.source && [head.runFile.source] };
  const freshRuns = createRecord(['baseline', 'reference'] as const, (source) => {
    const sourceConfirmations = confirmations.filter((confirmation) => confirmation.source === source);
    return {
      planned: sourceConfirmations.flatMap(({ runFile }) => runFile.planned),
      results: listResults((shard) => sourceConfirmations.some(({ commit }) => commit === shard.commit)),
    };
  });
  const state = applyConfirmation({ run, baseline, references }, freshRuns, listHeadResults(true), gate);
  return { ...state, pending, ungraded, confirming: state.pending };
}

/** Returns the shards of `roundNumber`, with only the trials that `state` needs. */
function selectRoundShards(plan: SharedPlan, roundNumber: number, state: RunState): Shard[] {
  const trials: RunState['confirming'] =
    roundNumber > COMPARISON_ROUNDS ? state.confirming.filter(({ round }) => round === roundNumber) : state.pending;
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

async function downloadShardState(
  artifacts: BenchmarkArtifacts,
  plan: DownloadedPlan,
  shard: Shard,
): Promise<ShardState> {
  const { results, attempt } = await downloadShardResults(artifacts, plan, shard);
  const isComplete = listUngradedKeys(shard.trialKeys, results).length === 0;
  const error = isComplete ? undefined : await downloadStepError(artifacts, `shard-${shard.number}`, attempt);
  return { shard, results, isComplete, error };
}

/**
 * Downloads the results round by round, and recomputes each early stop. The status of a job is never queried, so the
 * trials of a job that was skipped, cancelled or lost count as missing.
 *
 * @param lastRoundNumber The last round to collect.
 */
export async function collectRoundResults(
  artifacts: BenchmarkArtifacts,
  plan: DownloadedPlan,
  lastRoundNumber = MAX_ROUNDS,
): Promise<CollectedResults> {
  const shardStates: ShardState[] = [];
  const fatalErrors: StepError[] = [];
  const confirmationErrors = new Map<string, StepError>();
  let baseError: StepError | undefined;
  let nextShards = listFirstRoundShards(plan);
  for (let roundNumber = 1; ; roundNumber++) {
    const roundStates = await Promise.all(nextShards.map((shard) => downloadShardState(artifacts, plan, shard)));
    shardStates.push(...roundStates);
    for (const { shard, error } of roundStates) {
      if (!error) continue;
      if (!isBaseError(plan, shard, error)) fatalErrors.push(error);
      else if (shard.commit) confirmationErrors.set(shard.commit, error);
      else baseError ??= error;
    }
    if (roundNumber > 1 && roundStates.some(({ isComplete }) => !isComplete)) {
      const roundError = await downloadRoundError(artifacts, plan, roundNumber);
      if (roundError) fatalErrors.push(roundError);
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
