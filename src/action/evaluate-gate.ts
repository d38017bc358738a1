import { context } from '@actions/github';
import type { ReportData } from '../reporting/report-data.ts';
import { computeGateResult } from '../results/gate/gate.ts';
import type { GateResult } from '../results/gate/gate-result.ts';
import { analyzeHistory } from '../results/history/change-points.ts';
import { createHistoryEntry } from '../results/history/history.ts';
import { summarizeRun } from '../results/summary.ts';
import type { BenchmarkArtifacts } from './github/artifacts.ts';
import { hasMaintainerLabel } from './github/label.ts';
import { getArtifactUrl, getPullRequestNumber } from './github/workflow-run.ts';
import type { ActionInputs } from './inputs.ts';
import { createWarningHandler } from './job-log.ts';
import { collectRoundResults } from './run-state.ts';
import type { DownloadedPlan } from './step-artifacts.ts';
import type { StepError } from './step-error.ts';

const MAX_BASE_ERROR_LENGTH = 1500;

interface RunEvaluation {
  /** It has no trial details, which are only in the trials' own artifacts. */
  report: ReportData & { gate: GateResult };
  /** The errors of earlier steps that fail the whole run. */
  fatalErrors: StepError[];
  /** A configuration error in a shard of the base commit. */
  baseError: StepError | undefined;
  /** The configuration errors that prevented a confirmation, by commit. */
  confirmationErrors: Map<string, StepError>;
}

/** Downloads the shards' results and applies the gate. The accept label is queried only if the gate does not pass. */
export async function evaluateRun(
  artifacts: BenchmarkArtifacts,
  plan: DownloadedPlan,
  { acceptLabel, token }: Pick<ActionInputs, 'acceptLabel' | 'token'>,
): Promise<RunEvaluation> {
  const state = await collectRoundResults(artifacts, plan);
  const { run, baseline, references, freshTrialCounts, fatalErrors, baseError, confirmationErrors } = state;
  const baseErrorMessage = plan.base?.errorMessage ?? baseError?.message;
  function applyGate(isAccepted: boolean): GateResult {
    const gate = computeGateResult(run, baseline, plan.gate, { accepted: isAccepted, references, freshTrialCounts });
    return baseErrorMessage ? addBaseError(gate, baseErrorMessage, { isAccepted, acceptLabel }) : gate;
  }

  const strictGate = applyGate(false);
  const isAccepted =
    strictGate.verdict !== 'pass' &&
    (await hasMaintainerLabel(acceptLabel, token).catch(
      createWarningHandler("The pull request's labels cannot be read"),
    ));
  const gate = isAccepted ? applyGate(true) : strictGate;
  const earlierEntries = (plan.base?.history ?? plan.previous?.baseline.history)?.entries;
  const history = earlierEntries && analyzeHistory([...earlierEntries, createHistoryEntry(context.sha, run)]);
  const report = { run, summary: summarizeRun(run), gate, history, getArtifactUrl };
  return { report, fatalErrors, baseError, confirmationErrors };
}

/** Adds the reason why there is no baseline. A pass without one becomes inconclusive, unless it is accepted. */
function addBaseError(
  gate: GateResult,
  message: string,
  { isAccepted, acceptLabel }: { isAccepted: boolean; acceptLabel: string },
): GateResult {
  const cause = `the base commit cannot be benchmarked: ${message.slice(0, MAX_BASE_ERROR_LENGTH).replace(/\.?\s*$/, '.')}`;
  if (gate.verdict !== 'pass') return { ...gate, reason: `${gate.reason} There is no baseline, since ${cause}` };
  if (isAccepted) return { ...gate, reason: `Accepted as deliberate: ${cause}` };
  const advice = getPullRequestNumber()
    ? ` If this pull request fixes that, a maintainer can add the label "${acceptLabel}" and rerun the failed jobs.`
    : '';
  return { ...gate, verdict: 'inconclusive', reason: `There is no baseline, since ${cause}${advice}` };
}
