import { stripVTControlCharacters } from 'node:util';
import { getErrorMessage, InfrastructureError, InputError } from '../../common/errors.ts';
import { isNetworkFailure } from '../../common/network.ts';
import { retryInfrastructureErrors } from '../../common/retry.ts';
import { getLastLines } from '../../common/subprocess.ts';
import { type FileTree, filterTree } from '../../common/tree/file-tree.ts';
import { createPathMatcher } from '../../common/tree/glob.ts';
import type { SandboxProvider } from '../../sandbox/provider.ts';
import { ArtifactCollector } from '../../suite/artifact-collector.ts';
import type { SandboxContext } from '../../suite/driver.ts';
import { BARE_ENVIRONMENT } from '../../suite/formats/native/build-task.ts';
import { runEvaluator } from '../../suite/formats/native/run-evaluator.ts';
import type { NativeTask } from '../../suite/task.ts';
import type { TestLists } from './draft-task.ts';
import type { CandidateRejection } from './funnel.ts';
import { indexTestResults, isPassing, listPassingIds, selectTestNames } from './test-ids.ts';
import { createTokenMasker } from './volatile-tokens.ts';

const MAX_LOG_LENGTH = 20_000;
const NO_FAIL_TO_PASS: CandidateRejection = { at: 'flips', reason: 'no test needs the change to pass' };

/** A rejection at the build stage comes with the `log` from which an agent can repair the recipe. */
type TestListsResult = TestLists | (CandidateRejection & { log?: string });

/** Runs the tests on `tree` in the way that a trial is graded. `workspaces` are the directories in which they ran. */
async function runTests({ sandboxProvider, signal }: SandboxContext, task: NativeTask, tree: FileTree) {
  const [evaluator] = task.evaluators;
  if (!evaluator) throw new Error(`The issue task ${task.id} has no evaluator`);
  const workspaces: string[] = [];
  const createSandbox: SandboxProvider['createSandbox'] = async (...args) => {
    const sandbox = await sandboxProvider.createSandbox(...args);
    workspaces.push(sandbox.directories.workspace);
    return sandbox;
  };
  const artifacts = new ArtifactCollector();
  const recordingProvider = { ...sandboxProvider, createSandbox };
  const context = { task, tree, sandboxProvider: recordingProvider, signal, allowHosts: [], artifacts };
  const { report } = await retryInfrastructureErrors(() => runEvaluator(context, evaluator, []), signal);
  const output = Object.values(artifacts.toRecord()).join('\n').slice(-MAX_LOG_LENGTH);
  return { ...indexTestResults(report.results), workspaces, log: `${output}\n${report.missingReason}` };
}

/**
 * Builds the task's environment.
 * @returns The log if the recipe or the commit fails the build, and undefined if the build succeeds.
 * @throws InfrastructureError if the network, the disk or the engine caused the failure.
 */
async function buildEnvironment({ sandboxProvider, signal }: SandboxContext, task: NativeTask) {
  await sandboxProvider.assertSupported(task.environment);
  try {
    await sandboxProvider.prepareEnvironment(task.environment);
    return undefined;
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof InfrastructureError || error instanceof InputError)) throw error;
    if (isNetworkFailure(error.message) || /no space left on device/i.test(error.message)) throw error;
    // If the engine caused the failure, it cannot start an empty sandbox either.
    await using sandbox = await sandboxProvider.createSandbox(BARE_ENVIRONMENT);
    await sandbox.ping();
    return getErrorMessage(error);
  }
}

/** Returns the test command, and the path and the content of each test file. */
function listTestSources({ evaluators: [evaluator], repository, solution = repository }: NativeTask): string[] {
  const testFiles = filterTree(solution, createPathMatcher(evaluator?.restores ?? []));
  const entries = [...testFiles, ...(evaluator?.files ?? [])];
  return [evaluator?.run ?? '', ...entries.flatMap(([path, { content }]) => [path, content.toString()])];
}

const createBuildRejection = (reason: string, log: string): TestListsResult => ({
  at: 'builds',
  reason,
  detail: getLastLines(stripVTControlCharacters(log)),
  log,
});

/**
 * Finds the fail-to-pass and pass-to-pass tests of a draft task, by running its tests with and without the solution.
 * @param repeatCount How often each of the two trees is tested.
 * @returns The two lists, or the reason why the commit cannot become a task.
 */
export async function findTestLists(
  context: SandboxContext,
  task: NativeTask,
  repeatCount: number,
): Promise<TestListsResult> {
  const buildLog = await buildEnvironment(context, task);
  if (buildLog !== undefined) return createBuildRejection('the build fails', buildLog);
  const solution = task.solution ?? task.repository;
  const fixedRun = await runTests(context, task, solution);
  const passingIds = listPassingIds(fixedRun);
  if (passingIds.length === 0) return createBuildRejection('no test passes, even with the change', fixedRun.log);
  const baseRun = await runTests(context, task, task.repository);
  if (passingIds.every((id) => isPassing(baseRun, id))) return NO_FAIL_TO_PASS;

  const fixedReruns: (typeof fixedRun)[] = [];
  const baseReruns: (typeof baseRun)[] = [];
  for (let runCount = 1; runCount < repeatCount; runCount++) {
    fixedReruns.push(await runTests(context, task, solution));
    baseReruns.push(await runTests(context, task, task.repository));
  }
  const workspaces = [fixedRun, ...fixedReruns].flatMap((run) => run.workspaces);
  const maskTokens = createTokenMasker(workspaces, listTestSources(task));
  const testNames = selectTestNames(fixedRun, fixedReruns, baseRun, maskTokens);
  const failToPass = testNames.filter((name) => !isPassing(baseRun, name));
  if (failToPass.length === 0) return NO_FAIL_TO_PASS;
  const flakyTestName = failToPass.find(
    (name) => fixedReruns.some((run) => !isPassing(run, name)) || baseReruns.some((run) => isPassing(run, name)),
  );
  if (flakyTestName) return { at: 'stable', reason: 'a fail-to-pass test is unsteady', detail: flakyTestName };
  // A flaky test that does not depend on the change is only omitted.
  const passToPass = testNames.filter((name) =>
    [baseRun, ...fixedReruns, ...baseReruns].every((run) => isPassing(run, name)),
  );
  return { failToPass, passToPass };
}
