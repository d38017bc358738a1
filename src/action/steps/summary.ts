import * as core from '@actions/core';
import { InputError } from '../../common/errors.ts';
import { escapeMarkdown, formatCodeSpan, formatVerdictLine, renderMarkdown } from '../../reporting/markdown.ts';
import { sanitizeLine } from '../../reporting/plain-text.ts';
import type { GateVerdict } from '../../results/gate/gate-result.ts';
import { createPushHistory } from '../baseline-history.ts';
import { evaluateRun } from '../evaluate-gate.ts';
import { BenchmarkArtifacts } from '../github/artifacts.ts';
import { storeBaseline } from '../github/baselines.ts';
import { postComment, truncateComment } from '../github/comment.ts';
import { getArtifactUrl, getRunUrl, isBaselineRun } from '../github/workflow-run.ts';
import type { ActionInputs } from '../inputs.ts';
import { createWarningHandler, failJob, sanitizeLines } from '../job-log.ts';
import { writeReportSite } from '../report-site.ts';
import { formatNumericOutput } from '../secrets.ts';
import type { PlanFailure, SharedPlan } from '../shared-plan.ts';
import { type DownloadedPlan, downloadPlanOrFailure, NO_PLAN_MESSAGE } from '../step-artifacts.ts';
import { createStepError, type StepError } from '../step-error.ts';

const MAX_REASON_LENGTH = 2000;
const MAX_FOOTER_ERROR_LENGTH = 300;
const MAX_STACK_TRACE_LINES = 60;

/** What the step reports in its output, the job summary and the comment. */
interface CheckOutcome {
  /** `error` denotes an internal error. */
  verdict: GateVerdict | 'error';
  reason: string;
  /** The values of the input `allow` with which this outcome does not fail the job. */
  allowedBy: string[];
  markdown: string;
  footerItems?: string[];
}

/**
 * Reports the verdict as an output, a job summary and a comment, and fails the job unless the verdict is a pass or is
 * allowed. An error in any earlier step, or in the evaluation itself, is reported in the same way.
 *
 * @param stepError The error of an earlier step in this process.
 */
export async function runSummaryStep(inputs: ActionInputs, stepError?: StepError): Promise<void> {
  const outcome = await determineOutcome(inputs, stepError).catch((error) =>
    createErrorOutcome(createStepError(error)),
  );
  const { verdict, reason, allowedBy, markdown, footerItems = [] } = outcome;
  core.setOutput('verdict', verdict);

  const body = truncateComment(
    `## Rubricon: ${formatCodeSpan(inputs.benchmarkName)}\n\n${markdown}`,
    [...footerItems, `[Trial artifacts](${getRunUrl()}#artifacts)`].join(' · '),
  );
  await core.summary.addRaw(body).write();
  await postComment(inputs.benchmarkName, inputs.token, body).catch(
    createWarningHandler('The report is only in the job summary'),
  );

  const logLine = sanitizeLine(`${verdict}: ${reason.slice(0, MAX_REASON_LENGTH)}`);
  if (verdict === 'pass') core.info(logLine);
  else if (allowedBy.some((value) => inputs.allowedOutcomes.includes(value))) core.warning(logLine);
  else if (verdict === 'error') failJob(reason);
  else core.setFailed(logLine);
}

function createInconclusiveOutcome(reason: string, allowedBy: string[]): CheckOutcome {
  const verdict = 'inconclusive';
  return { verdict, reason, allowedBy, markdown: `${formatVerdictLine({ verdict, reason })}\n` };
}

/** The input `allow` can apply only to an infrastructure error, or to a run from which GitHub withholds its secrets. */
function createErrorOutcome({ owner, message }: { owner: PlanFailure['kind']; message: string }): CheckOutcome {
  if (owner === 'internal') {
    // An indented code block has no closing delimiter that the text could contain.
    const stackTraceLines = sanitizeLines(message)
      .slice(0, MAX_STACK_TRACE_LINES)
      .map((line) => `    ${line.slice(0, MAX_REASON_LENGTH)}\n`);
    const markdown = `**❌ Internal error.**\n\n${stackTraceLines.join('')}`;
    return { verdict: 'error', reason: message, allowedBy: [], markdown };
  }
  const reason = message.slice(0, MAX_REASON_LENGTH);
  if (owner !== 'configuration') return createInconclusiveOutcome(reason, ['inconclusive', owner]);
  const markdown = `**❌ Configuration error.** ${escapeMarkdown(reason)}\n`;
  return { verdict: 'inconclusive', reason, allowedBy: [], markdown };
}

async function determineOutcome(inputs: ActionInputs, stepError?: StepError): Promise<CheckOutcome> {
  const artifacts = new BenchmarkArtifacts(inputs.benchmarkName);
  const plan = await downloadPlanOrFailure(artifacts);
  if (plan && 'reason' in plan) return createErrorOutcome({ owner: plan.kind, message: plan.reason });
  // The downloaded plan may belong to an earlier attempt, or to another benchmark of the same name. The cause of the
  // failure is unknown and may be a defect, so `allow` does not apply.
  if (inputs.planJobResult !== 'success')
    return createInconclusiveOutcome('Planning failed. See the log of the job "plan".', []);
  if (!plan) throw new InputError(NO_PLAN_MESSAGE);
  return reportRun(artifacts, plan, inputs, stepError);
}

/** Evaluates the run, sets its outputs, uploads the full report and, after a successful push, stores the baseline. */
async function reportRun(
  artifacts: BenchmarkArtifacts,
  plan: DownloadedPlan,
  inputs: ActionInputs,
  stepError?: StepError,
): Promise<CheckOutcome> {
  const { report, fatalErrors, baseError, confirmationErrors } = await evaluateRun(artifacts, plan, inputs);
  const { run, summary, gate } = report;
  const errors = stepError ? [...fatalErrors, stepError] : fatalErrors;
  const fatalError =
    errors.find(({ owner }) => owner === 'internal') ?? errors.find(({ owner }) => owner === 'configuration');
  const [firstArm] = summary.arms;
  core.setOutput('rpr', formatNumericOutput(firstArm?.rpr));
  core.setOutput('safe-rate', formatNumericOutput(firstArm?.safeRate));
  core.setOutput('change', formatNumericOutput(gate.arms.find(({ id }) => id === firstArm?.id)?.delta));

  const isValidBaseline = !fatalError && summary.complete && !summary.arms.some(({ neverWorked }) => neverWorked);
  const baselineArtifactId =
    isBaselineRun() && isValidBaseline
      ? await storeBaseline(inputs.benchmarkName, run, await createPushHistory(plan, run, inputs)).catch(
          createWarningHandler('No baseline was stored'),
        )
      : undefined;
  const siteDirectory = await writeReportSite(report);
  core.setOutput('folder', siteDirectory);
  const reportArtifactId = await artifacts
    .uploadDirectory('report', siteDirectory)
    .catch(createWarningHandler('The full report could not be uploaded'));

  const footerItems = [
    !baseError && describeBaseline(plan),
    ...[...confirmationErrors].map(
      ([commit, { message }]) =>
        `Not confirmed, since ${formatCodeSpan(commit.slice(0, 7))} cannot run: ${escapeMarkdown(message.slice(0, MAX_FOOTER_ERROR_LENGTH))}`,
    ),
    baselineArtifactId && 'Stored as the baseline of this commit',
    reportArtifactId && `[Full report](${getArtifactUrl(reportArtifactId)})`,
  ].filter((item) => typeof item === 'string');
  if (fatalError) {
    const outcome = createErrorOutcome(fatalError);
    const markdown = `${outcome.markdown}\n${renderMarkdown(summary, undefined, getArtifactUrl)}`;
    return { ...outcome, markdown, footerItems };
  }
  return {
    verdict: gate.verdict,
    reason: gate.reason,
    allowedBy: baseError ? [] : [gate.verdict],
    markdown: renderMarkdown(summary, gate, getArtifactUrl),
    footerItems,
  };
}

function describeBaseline({ base }: SharedPlan): string | undefined {
  if (!base?.storedBaseline && !base?.run) return undefined;
  const origin = base.rerunReason ? `run again. ${escapeMarkdown(base.rerunReason)}` : 'stored';
  return `Baseline: ${formatCodeSpan(base.commit.slice(0, 7))}, ${origin}`;
}
