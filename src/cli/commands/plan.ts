import { formatUsd } from '../../common/number-format.ts';
import { sanitizeLine } from '../../reporting/plain-text.ts';
import { createPlanTable, formatRejections } from '../../reporting/plan-table.ts';
import { createLiteral } from '../../reporting/table.ts';
import { renderTerminalTable } from '../../reporting/terminal.ts';
import { summarizeRun } from '../../results/summary.ts';
import { type BaselineFlags, planAgainstBaseline, readBaseline } from '../../runner/baseline.ts';
import { type ConfigOverrides, loadConfig } from '../../runner/config/load-config.ts';
import { type ArmSaving, estimateBaselineSavings } from '../../runner/plan/baseline-savings.ts';
import { describeExtraTrials, estimateArmCosts } from '../../runner/plan/cost-estimate.ts';
import { createUncheckedPlan } from '../../runner/plan/plan.ts';
import { findRejections } from '../../runner/plan/rejections.ts';
import { estimateSensitivity, formatSensitivity } from '../../runner/plan/sensitivity.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { type OutputFormat, printResult } from '../output.ts';

/**
 * Prints the planned trials with their expected cost, the gate's sensitivity, what a baseline would save, and the tasks
 * that `run` rejects.
 */
export async function executePlanCommand(
  flags: ConfigOverrides & BaselineFlags & { format: OutputFormat },
): Promise<number> {
  const config = loadConfig(flags);
  const plan = await createUncheckedPlan(config);
  const tasks = plan.trials.map(({ task }) => task);
  const rejections = await findRejections(config, tasks, config.arms);
  const baseline = readBaseline(flags, plan);
  const estimates = estimateArmCosts(plan.planned, config, baseline && summarizeRun(baseline));
  const comparison = baseline && planAgainstBaseline(config, plan, baseline, flags.asBaseline);
  const savings = comparison && estimateBaselineSavings(config, comparison, baseline, flags.asBaseline);
  const sensitivity = estimateSensitivity(config, plan, baseline);
  const { budget } = config;
  const json = {
    trials: plan.trials.length,
    arms: estimates,
    againstBaseline: savings,
    sensitivity,
    budget,
    rejections,
  };
  printResult(flags.format, json, () =>
    [
      renderTerminalTable(createPlanTable(estimates)),
      savings && renderSavings(savings),
      ...sensitivity.map((arm) => sanitizeLine(formatSensitivity(arm))),
      !baseline && describeExtraTrials(config, estimates),
      config.judge && "These costs exclude the judge's requests.",
      budget.run.usd && `The run stops when it has spent its budget of $${budget.run.usd}.`,
      ...formatRejections(rejections),
    ]
      .filter(Boolean)
      .join('\n'),
  );
  return EXIT_CODES.ok;
}

function renderSavings(savings: ArmSaving[]): string {
  const table = renderTerminalTable({
    title: 'Agent runs against the baseline',
    head: ['Arm', 'Reused', 'At least', 'At most', 'Expected if no score changes', 'Expected cost', 'Cost at most'],
    rows: savings.map(({ id, reused, least, most, expected, costUsd, maxCostUsd }) => [
      createLiteral(id),
      ...[reused, least, most, expected].map(String),
      formatUsd(costUsd),
      formatUsd(maxCostUsd),
    ]),
  });
  const reasonLines = savings.flatMap(({ id, whyRun: rerunReason }) =>
    rerunReason ? sanitizeLine(`The arm ${id} runs, since ${rerunReason}.`) : [],
  );
  return [table, ...reasonLines].join('\n');
}
