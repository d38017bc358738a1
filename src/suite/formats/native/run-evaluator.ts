import { getErrorMessage, InfrastructureError } from '../../../common/errors.ts';
import { getLastLines } from '../../../common/subprocess.ts';
import { filterTree, listChangedPaths, removePaths } from '../../../common/tree/file-tree.ts';
import { describeExit, type ExecResult, type Sandbox } from '../../../sandbox/sandbox.ts';
import { createServiceAccounts } from '../../../services/attach.ts';
import { ArtifactCollector } from '../../artifact-collector.ts';
import type { TestReport } from '../../driver.ts';
import type { Evaluator } from '../../task.ts';
import { getHiddenTests, restoreInfrastructure } from '../../test-infrastructure.ts';
import { catchSandboxKill } from '../item-results.ts';
import { openSandbox } from '../sandboxes.ts';
import { installAndBuild } from './application.ts';
import { ApplicationControlServer, type ApplicationRuntime } from './control-server.ts';
import type { GradingContext } from './grading-context.ts';
import { installPatch } from './install-patch.ts';
import { MalformedReportError, parseReport } from './parse-report.ts';
import { createCanary, findIntegrityViolation, type TestRun } from './report-integrity.ts';
import type { ApplicationTimeout } from './timeouts.ts';

const MAX_REPORT_BYTES = 32 << 20;
/**
 * The exit code for a temporary failure. It is trusted only from an isolated evaluator, which runs none of the agent's
 * code.
 */
const EX_TEMPFAIL = 75;

interface EvaluatorRun {
  report: TestReport;
  /** The application's first timeout, which a slow machine may have caused. */
  timeout?: ApplicationTimeout;
}

export const getEvaluatorLogPath = ({ name }: Evaluator) => `logs/${name}-evaluator.log`;

/**
 * Runs `evaluator` once on `context.tree`, in new sandboxes.
 * @param itemIds Passed to the evaluator in `RUBRICON_ITEMS`.
 * @throws InfrastructureError for a failure that the patch did not cause.
 */
export async function runEvaluator(
  context: GradingContext,
  evaluator: Evaluator,
  itemIds: string[],
): Promise<EvaluatorRun> {
  if (evaluator.isolated) return runIsolatedEvaluator(context, evaluator, itemIds);
  return { report: await catchSandboxKill(() => runUnitTests(context, evaluator, itemIds)) };
}

/** Runs an evaluator that loads the patched code, and discards a report that the code may have forged. */
async function runUnitTests(context: GradingContext, evaluator: Evaluator, itemIds: string[]): Promise<TestReport> {
  const testRun = await runTestCommand(context, evaluator, itemIds);
  if ('installFailure' in testRun) return { results: [], missingReason: testRun.installFailure };
  const violation = await findIntegrityViolation(testRun, async () => {
    const trustedTree = context.task.solution ?? context.task.repository;
    if (listChangedPaths(trustedTree, context.tree).length === 0) return testRun;
    const controlContext = { ...context, tree: trustedTree, artifacts: new ArtifactCollector() };
    const controlRun = await runTestCommand(controlContext, evaluator, itemIds);
    return 'installFailure' in controlRun ? undefined : controlRun;
  });
  return violation
    ? { results: [], missingReason: `${evaluator.name} ${violation}, so its report is not believed` }
    : testRun.report;
}

/** Runs the evaluator's command in a new sandbox with the patched repository and the hidden tests. */
async function runTestCommand(
  context: GradingContext,
  evaluator: Evaluator,
  itemIds: string[],
): Promise<TestRun | { installFailure: string }> {
  await using sandbox = await openSandbox(context, evaluator.environment);
  const { restores } = evaluator;
  const tree = restores ? restoreInfrastructure(restores, context.task, context.tree) : context.tree;
  const { files, targets } = getHiddenTests(evaluator, context.task);
  const installFailure = await installPatch({ ...context, tree }, sandbox, removePaths(tree, targets));
  if (installFailure) return { installFailure };
  // The hidden tests are written after the install, so that the patch's install scripts can neither read nor change
  // them.
  await sandbox.writeFiles(sandbox.directories.workspace, files, { removePaths: targets });
  const { env, splitReport } = createCanary(evaluator.run);
  const { execResult, reportBytes, report } = await execEvaluator(context, sandbox, evaluator, { itemIds, env });
  return { execResult, reportText: reportBytes?.toString() ?? '', ...splitReport(report) };
}

/** Runs the evaluator in its own sandbox, from which it controls the application in a second sandbox. */
async function runIsolatedEvaluator(
  context: GradingContext,
  evaluator: Evaluator,
  itemIds: string[],
): Promise<EvaluatorRun> {
  const { task, tree } = context;
  // A timeout is returned even if the application goes on to kill its sandbox.
  let timeout: ApplicationTimeout | undefined;
  const report = await catchSandboxKill(async () => {
    await using sandbox = await openSandbox(context, evaluator.environment);
    await using applicationSandbox = task.application && (await openSandbox(context, task.environment));
    const runtime = await prepareApplication(context, applicationSandbox);
    if ('failure' in runtime && runtime.failure.timedOut) timeout = { phase: 'build' };

    using controlServer = new ApplicationControlServer(context, sandbox, runtime);
    // Symbolic links are omitted, since one could point at the evaluator's own files.
    const sourceTree = filterTree(tree, (_, { kind }) => kind !== 'link');
    const [sourceDirectory, , controlUrl] = await Promise.all([
      sandbox.createTempDirectory(sourceTree),
      sandbox.writeFiles(sandbox.directories.workspace, evaluator.files),
      controlServer.listen(),
    ]);
    const env = { RUBRICON_SOURCE: sourceDirectory, RUBRICON_CONTROL: controlUrl };
    const { execResult, report } = await execEvaluator(context, sandbox, evaluator, { itemIds, env });
    timeout ??= controlServer.findTimeout(evaluator.timeout);
    await controlServer.assertHealthy();
    await controlServer.collectArtifacts(evaluator.name);
    if (execResult.code !== EX_TEMPFAIL) return report;
    throw new InfrastructureError(
      `The evaluator ${evaluator.name} reported a temporary failure (exit code ${EX_TEMPFAIL}): ${getLastLines(execResult.output)}`,
    );
  });
  return { report, timeout };
}

/** Installs and builds the patched application in `sandbox`, which is undefined if the task has no application. */
async function prepareApplication(context: GradingContext, sandbox?: Sandbox): Promise<ApplicationRuntime> {
  if (!sandbox) return { failure: { message: 'The task has no "application"', timedOut: false } };
  const [failure, accounts] = await Promise.all([
    installAndBuild(context, sandbox),
    createServiceAccounts(context.task.services),
  ]);
  return failure ? { failure } : { sandbox, accounts };
}

async function execEvaluator(
  { artifacts }: GradingContext,
  sandbox: Sandbox,
  evaluator: Evaluator,
  options: { itemIds: string[]; env: Record<string, string> },
) {
  const reportPath = await sandbox.createTempFile(evaluator.format === 'json' ? 'report.json' : 'report.xml');
  const env = { ...options.env, RUBRICON_REPORT: reportPath, RUBRICON_ITEMS: options.itemIds.join() };
  const execResult = await sandbox.exec({ script: evaluator.run, env }, { timeoutSeconds: evaluator.timeout });
  artifacts.writeFile(getEvaluatorLogPath(evaluator), execResult.output);
  const reportBytes = await sandbox.readFile(reportPath, MAX_REPORT_BYTES);
  return { execResult, reportBytes, report: createTestReport(evaluator, execResult, reportBytes) };
}

function createTestReport({ name, format }: Evaluator, execResult: ExecResult, reportBytes?: Buffer): TestReport {
  const exitDescription = `${name} ${describeExit(execResult)}`;
  if (!reportBytes?.length) {
    return { results: [], missingReason: `${exitDescription} and wrote no report of at most 32 MiB` };
  }
  try {
    return { results: parseReport(format, reportBytes), missingReason: exitDescription };
  } catch (error) {
    if (!(error instanceof MalformedReportError)) throw error;
    return { results: [], missingReason: `${exitDescription} and its report is malformed (${getErrorMessage(error)})` };
  }
}
