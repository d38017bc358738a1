import * as core from '@actions/core';
import { InputError } from '../../common/errors.ts';
import { pluralizeNoun } from '../../common/strings.ts';
import { BenchmarkArtifacts } from '../github/artifacts.ts';
import { getRunAttempt } from '../github/workflow-run.ts';
import type { ActionInputs } from '../inputs.ts';
import { collectRoundResults } from '../run-state.ts';
import { allocateShardBudgets, listTrialKeys, type RoundStart, type Shard, setMatrixOutputs } from '../shared-plan.ts';
import {
  type DownloadedPlan,
  downloadPlan,
  downloadShardResults,
  uploadRound,
  uploadStepError,
} from '../step-artifacts.ts';

/** Starts a round after the first for the arms whose verdict is undecided or unconfirmed, and sets its matrix. */
export async function runRoundStep({ benchmarkName, roundNumber }: ActionInputs): Promise<RoundStart> {
  if (!roundNumber) throw new InputError('The step "round" requires the input "round".');
  const artifacts = new BenchmarkArtifacts(benchmarkName);
  const plan = await downloadPlan(artifacts);
  const roundStart = await prepareRound(artifacts, plan, roundNumber).catch(async (error) => {
    await uploadStepError(artifacts, `round-${roundNumber}`, error);
    throw error;
  });
  const { shards } = roundStart;
  const trialCount = listTrialKeys(shards).length;
  core.info(
    trialCount > 0
      ? `Round ${roundNumber} has ${pluralizeNoun(trialCount, 'trial')} in ${pluralizeNoun(shards.length, 'shard')}`
      : `No arm continues to round ${roundNumber}`,
  );
  setMatrixOutputs(roundStart);
  return roundStart;
}

/** Uploads the round's trial keys and budget limits, and returns its shards. There are none after a fatal error. */
async function prepareRound(
  artifacts: BenchmarkArtifacts,
  plan: DownloadedPlan,
  roundNumber: number,
): Promise<RoundStart> {
  const { shardStates, nextShards, confirming, fatalErrors } = await collectRoundResults(
    artifacts,
    plan,
    roundNumber - 1,
  );
  if (fatalErrors.length > 0) return { shards: [], hasLaterRound: false };
  if (nextShards.length === 0)
    return { shards: [], hasLaterRound: confirming.some(({ round }) => round > roundNumber) };

  // In a rerun, a shard of any round may already have spent part of the budget.
  const downloadResults = async (shard: Shard) => ({ shard, ...(await downloadShardResults(artifacts, plan, shard)) });
  const shardResults =
    getRunAttempt() > plan.attempt ? await Promise.all(plan.shards.map(downloadResults)) : shardStates;
  // The ungraded trials of earlier rounds retain a part of the budget, since a rerun repeats them.
  const limitsByShardNumber = allocateShardBudgets(
    plan,
    [...shardStates.map(({ shard }) => shard), ...nextShards],
    new Map(shardResults.map(({ shard, results }) => [shard.number, results])),
  );
  const trialKeysByShardNumber = Object.fromEntries(nextShards.map(({ number, trialKeys }) => [number, trialKeys]));
  await uploadRound(artifacts, roundNumber, { trialKeysByShardNumber, limitsByShardNumber });
  return { shards: nextShards, hasLaterRound: plan.shards.some(({ round }) => round > roundNumber) };
}
