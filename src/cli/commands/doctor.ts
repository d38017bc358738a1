import { statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { getErrorMessage, getErrorOwner, InfrastructureError } from '../../common/errors.ts';
import { formatUsd } from '../../common/number-format.ts';
import { installInterruptHandlers } from '../../common/process.ts';
import { pluralizeNoun } from '../../common/strings.ts';
import { sanitizeLine } from '../../reporting/plain-text.ts';
import { type Config, type ConfigOverrides, loadConfig } from '../../runner/config/load-config.ts';
import { describeExtraTrials, estimateArmCosts, sumEstimatedCosts } from '../../runner/plan/cost-estimate.ts';
import { createPlan, listArmsToRun, loadTasks, type Plan } from '../../runner/plan/plan.ts';
import { estimateSensitivity, formatSensitivity } from '../../runner/plan/sensitivity.ts';
import { createSandboxProvider } from '../../runner/prepare-run.ts';
import { createRunDependencies } from '../../runner/run-dependencies.ts';
import { smokeTestArm, smokeTestJudge } from '../../runner/smoke-test.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import { printLine } from '../output.ts';
import { createTerminalProgress } from '../terminal-progress.ts';

const MIN_FREE_GB_BY_SANDBOX = { container: 6, host: 1 };

/** Runs checks, and prints one line for each. */
class CheckRunner {
  hasFailure = false;
  readonly #signal: AbortSignal;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  /**
   * Runs `callback` as the check called `name`.
   *
   * @param formatSuccess Describes the result of a check that has passed.
   * @returns The result of `callback`, or undefined if the check has failed.
   * @throws An internal error, or any error after an interruption.
   */
  async runCheck<Value>(
    name: string,
    callback: () => Value | Promise<Value>,
    formatSuccess: (value: Value) => string,
  ): Promise<Value | undefined> {
    try {
      const value = await callback();
      printLine(`ok      ${sanitizeLine(`${name}: ${formatSuccess(value)}`)}`);
      return value;
    } catch (error) {
      if (getErrorOwner(error) === 'internal' || this.#signal.aborted) throw error;
      this.hasFailure = true;
      printLine(`FAILED  ${sanitizeLine(`${name}: ${getErrorMessage(error)}`)}`);
      return undefined;
    }
  }
}

/** Checks everything that a run needs. A check is skipped if one that it depends on has failed. */
export async function executeDoctorCommand(flags: ConfigOverrides): Promise<number> {
  const config = loadConfig(flags);
  const signal = installInterruptHandlers();
  using progress = createTerminalProgress();
  const checks = new CheckRunner(signal);

  const tasks = await checks.runCheck(
    'tasks',
    () => loadTasks(config),
    ({ length }) => `${length} loaded`,
  );
  const plan =
    tasks &&
    (await checks.runCheck(
      'arms',
      () => createPlan(config),
      ({ trials }) => `${pluralizeNoun(trials.length, 'trial')} planned`,
    ));
  if (plan) printForecast(config, plan);
  const sandboxProvider = await checks.runCheck(
    'sandbox',
    () => createSandboxProvider(config, tasks ?? [], progress.logMessage),
    ({ description }) => description,
  );
  for (const directory of new Set([process.cwd(), tmpdir(), sandboxProvider?.storageDirectory ?? tmpdir()])) {
    await checks.runCheck(
      `disk at ${directory}`,
      () => requireFreeGb(directory, MIN_FREE_GB_BY_SANDBOX[config.sandbox]),
      (freeGb) => `${freeGb.toFixed(0)} GB free`,
    );
  }
  const dependencies =
    plan &&
    (await checks.runCheck(
      'keys',
      () => createRunDependencies(config, listArmsToRun(plan.trials)),
      () => 'all required secrets are set',
    ));
  if (dependencies && sandboxProvider) {
    await checkArms(checks, { ...dependencies, config, sandboxProvider, signal }, plan);
  }
  const judge = dependencies?.judge;
  if (judge) {
    await checks.runCheck(
      `judge ${config.judge?.name}`,
      () => smokeTestJudge(judge, signal),
      () => 'it responds with JSON',
    );
  }
  return checks.hasFailure ? EXIT_CODES.failed : EXIT_CODES.ok;
}

/** Prints the cost and the gate's sensitivity before `doctor` itself spends anything. A small suite is no failure. */
function printForecast(config: Config, plan: Plan): void {
  const estimates = estimateArmCosts(plan.planned, config);
  const costUsd = sumEstimatedCosts(estimates);
  const cost =
    costUsd === null ? 'The price of a model is unknown.' : `A run is expected to cost ${formatUsd(costUsd)}.`;
  printLine(`ok      cost: ${[cost, describeExtraTrials(config, estimates)].filter(Boolean).join(' ')}`);
  for (const arm of estimateSensitivity(config, plan)) {
    printLine(`${arm.needs || arm.tooSmall ? 'warning' : 'ok     '} gate: ${sanitizeLine(formatSensitivity(arm))}`);
  }
}

/** Starts the evaluators of the plan's first task, and each arm that is not scripted on that task. */
async function checkArms(checks: CheckRunner, context: Parameters<typeof smokeTestArm>[0], plan: Plan): Promise<void> {
  const task = plan.trials[0]?.task;
  const arms = listArmsToRun(plan.trials).filter(({ info }) => !info.scripted);
  if (!task || arms.length === 0) return;
  await checks.runCheck(
    `evaluators of ${task.id}`,
    () => task.driver.verifyEvaluators(context),
    () => 'they start',
  );
  for (const arm of arms) {
    await checks.runCheck(`arm ${arm.info.id} on ${task.id}`, () => smokeTestArm(context, task, arm), String);
  }
}

/** Returns the free space of the file system of `directory` in GB, or throws if it is less than `minFreeGb`. */
function requireFreeGb(directory: string, minFreeGb: number): number {
  const { bavail: freeBlockCount, bsize: blockBytes } = statfsSync(directory);
  const freeGb = (freeBlockCount * blockBytes) / 1e9;
  if (freeGb >= minFreeGb) return freeGb;
  throw new InfrastructureError(`${freeGb.toFixed(1)} GB are free, but at least ${minFreeGb} GB are required`);
}
