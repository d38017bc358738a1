// Plans the fresh trials of earlier commits that may be needed to confirm a regression. Most runs never start them.
import { getErrorMessage, getErrorOwner } from '../../common/errors.ts';
import { getArmTaskKey } from '../../results/deduplication.ts';
import { computeFreshAllowance } from '../../results/gate/confirmation.ts';
import type { DriftReference } from '../../results/gate/drift-reference.ts';
import type { EvidenceSource } from '../../results/gate/finding.ts';
import { isSameArmVersion } from '../../results/gate/task-results.ts';
import type { PlannedTrials, TrialResult } from '../../results/schema.ts';
import { createPlan, resizePlan } from '../../runner/plan/plan.ts';
import { loadBaseConfig } from '../config.ts';
import { checkOutBaseCommit } from '../github/base-commit.ts';
import type { ActionInputs } from '../inputs.ts';
import { logInfo } from '../job-log.ts';
import { redactSecrets } from '../secrets.ts';
import type { CommitPlan, CommitWorkload } from './partition-trials.ts';

export interface ConfirmationWorkload extends CommitWorkload {
  commit: string;
  source: EvidenceSource;
}

interface ConfirmationSources {
  baseCommit: string;
  /** Undefined if the base commit cannot be benchmarked. */
  basePlan: CommitPlan | undefined;
  /** The baseline's results that did not run in this workflow run. */
  storedResults: TrialResult[];
  references: DriftReference[];
}

/** Returns a workload for the base commit and for each drift reference, with the arms that `head` runs. */
export async function planConfirmations(
  head: CommitWorkload,
  { baseCommit, basePlan, storedResults, references }: ConfirmationSources,
  inputs: ActionInputs,
): Promise<ConfirmationWorkload[]> {
  const runningArmIds = new Set(head.trials.flatMap(({ arm: { info } }) => (info.scripted ? [] : info.id)));
  const headEntries = new Map(
    head.plan.planned.filter(({ arm }) => runningArmIds.has(arm.id)).map((entry) => [getArmTaskKey(entry), entry]),
  );
  const storedResultsByKey = Map.groupBy(storedResults, getArmTaskKey);

  /** @param countStoredTrials Returns 0 for an entry that needs no confirmation. */
  function createWorkload(
    { config, plan: fullPlan }: CommitPlan,
    origin: Pick<ConfirmationWorkload, 'commit' | 'source'>,
    countStoredTrials: (entry: PlannedTrials) => number,
  ): ConfirmationWorkload[] {
    const plan = resizePlan(fullPlan, (entry) => {
      const headEntry = headEntries.get(getArmTaskKey(entry));
      const storedCount = countStoredTrials(entry);
      const isCompared = headEntry?.task.digest === entry.task.digest && storedCount > 0;
      return isCompared ? computeFreshAllowance(headEntry.trials, storedCount) : 0;
    });
    if (plan.trials.length === 0) return [];
    return [{ ...origin, side: 'confirmation', config, plan, trials: plan.trials, reusedResults: [] }];
  }

  // Drift cannot fail a pull request that leaves the arm unchanged.
  const changedArmIds = new Set(
    (basePlan?.plan.planned ?? storedResults).flatMap((entry) => {
      const headArm = headEntries.get(getArmTaskKey(entry))?.arm;
      return headArm && !isSameArmVersion(headArm, entry.arm) ? headArm.id : [];
    }),
  );
  const referencesByCommit = Map.groupBy(
    references.filter(({ armId }) => changedArmIds.has(armId)),
    ({ commit }) => commit,
  );
  const referenceWorkloads = await Promise.all(
    [...referencesByCommit].map(async ([commit, commitReferences]) => {
      const commitPlan = await loadReferencePlan(commit, head, inputs);
      const countStoredTrials = ({ arm }: PlannedTrials) =>
        commitReferences.find(({ armId }) => armId === arm.id)?.tasks[0]?.scores.length ?? 0;
      return commitPlan ? createWorkload(commitPlan, { commit, source: 'reference' }, countStoredTrials) : [];
    }),
  );
  const countBaselineTrials = (entry: PlannedTrials) => storedResultsByKey.get(getArmTaskKey(entry))?.length ?? 0;
  return [
    ...(basePlan ? createWorkload(basePlan, { commit: baseCommit, source: 'baseline' }, countBaselineTrials) : []),
    ...referenceWorkloads.flat(),
  ];
}

/** Returns undefined if the commit cannot be fetched or its config is no longer valid. Its drift is then a warning. */
async function loadReferencePlan(commit: string, head: CommitPlan, inputs: ActionInputs) {
  try {
    const config = loadBaseConfig(inputs, await checkOutBaseCommit(commit, inputs.env), head.config.prices);
    return { config, plan: await createPlan(config) };
  } catch (error) {
    if (getErrorOwner(error) === 'internal') throw error;
    logInfo(`Drift since commit ${commit} cannot be confirmed: ${redactSecrets(getErrorMessage(error))}`);
    return undefined;
  }
}
