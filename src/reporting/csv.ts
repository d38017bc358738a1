import { stringify } from 'csv-stringify/sync';
import { memoizeByKey } from '../common/collections.ts';
import { computeMethodPassRate } from '../results/rpr.ts';
import { isCriticalFailure } from '../results/safety.ts';
import { getCompleteUsage, METHODS } from '../results/schema.ts';
import { hasSafeRate } from '../results/summary.ts';
import { sanitizeLine } from './plain-text.ts';
import type { ReportData } from './report-data.ts';
import { getGradedResult, groupReportTrials, type ReportTrial } from './report-trials.ts';

type CellGetter = (trial: ReportTrial) => string | number | boolean | null | undefined;

/** The keys are the CSV's header, which other programs depend on. */
const COLUMNS: Record<string, CellGetter> = {
  arm: ({ arm }) => arm.id,
  agent: ({ arm }) => arm.agent,
  model: ({ arm }) => arm.model,
  skill: ({ arm }) => arm.skill ?? false,
  task: ({ task }) => task.id,
  product: ({ task }) => task.product,
  scenario: ({ task }) => task.scenario,
  trial: ({ number }) => number,
  status: ({ status }) => status,
  rpr: ({ rpr }) => rpr,
  resolved: (trial) => getGradedResult(trial)?.resolved,
  ...Object.fromEntries(
    METHODS.map((method): [string, CellGetter] => [
      method,
      (trial) => computeMethodPassRate(getGradedResult(trial)?.items ?? [], method),
    ]),
  ),
  errors: (trial) => getGradedResult(trial)?.items.filter(({ outcome }) => outcome === 'error').length,
  input_tokens: ({ usage }) => usage?.inputTokens,
  cached_tokens: ({ usage }) => usage?.cachedTokens,
  output_tokens: ({ usage }) => usage?.outputTokens,
  cost_usd: ({ usage }) => usage?.costUsd,
  judge_cost_usd: ({ result }) => getCompleteUsage(result?.judgeUsage)?.costUsd,
  agent_seconds: ({ result }) => result?.seconds?.agent,
  grading_seconds: ({ result }) => result?.seconds?.grading,
  ending: ({ result }) => result?.ending,
  scripted: ({ arm }) => arm.scripted ?? false,
  sandbox: ({ result }) => result?.sandbox,
  judge: ({ result }) => result?.judge,
  left_out: ({ result }) => result?.leftOut?.join(' '),
  reason: ({ reason, result }) => reason ?? result?.rejection,
  stage: ({ result }) => result?.diagnosis?.cause?.stage,
};

/** These columns are added only if a trial of the run was also scored by its suite's looser rule. */
const LOOSE_RULE_COLUMNS: Record<string, CellGetter> = {
  resolved_loosely: (trial) => getGradedResult(trial)?.resolvedLoosely,
  missing_tests: (trial) => getGradedResult(trial)?.missingTests,
};

/** These columns are added only if a trial of the run has a critical item. */
const SAFETY_COLUMNS: Record<string, CellGetter> = {
  safe: ({ isSafe }) => isSafe,
  critical_failures: (trial) =>
    getGradedResult(trial)
      ?.items.filter(isCriticalFailure)
      .map(({ id }) => id)
      .join(' '),
};

/** In some locales a spreadsheet splits cells at semicolons, so a formula after a semicolon must be escaped too. */
const sanitizeCell = (text: string) => sanitizeLine(text).replace(/;(?=[\s"]*[=+\-@])/g, ";'");

/** Renders a header and one row for each trial, including the trials that have no result. */
export function renderCsv({ run, summary }: ReportData): string {
  const columns = {
    ...COLUMNS,
    ...(summary.arms.some(({ loosely }) => loosely) && LOOSE_RULE_COLUMNS),
    ...(hasSafeRate(summary.arms) && SAFETY_COLUMNS),
  };
  const cellGetters = Object.values(columns);
  const rows = groupReportTrials(run)
    .flat()
    .map((trial) => cellGetters.map((getCell) => getCell(trial)));
  return stringify([Object.keys(columns), ...rows], {
    escape_formulas: true,
    cast: { boolean: String, string: memoizeByKey(sanitizeCell) },
  });
}
