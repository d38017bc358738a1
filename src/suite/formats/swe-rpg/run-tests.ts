// Runs a row's commands on a patch, and distinguishes a failing patch from an infrastructure error.

import { getErrorMessage, InfrastructureError, isInfrastructureError } from '../../../common/errors.ts';
import { getLastLines } from '../../../common/subprocess.ts';
import {
  computeTreeChanges,
  createFileEntry,
  type FileTree,
  listChangedPaths,
  overlayTree,
  removePaths,
} from '../../../common/tree/file-tree.ts';
import type { SandboxEnvironment } from '../../../sandbox/environment.ts';
import { describeExit, type Sandbox } from '../../../sandbox/sandbox.ts';
import type { TestReport } from '../../driver.ts';
import type { Evaluator } from '../../task.ts';
import { restoreInfrastructure } from '../../test-infrastructure.ts';
import { RESOLVED_ITEM } from '../issue-task.ts';
import { createCanaryName } from '../native/report-integrity.ts';
import type { HookContext } from '../sandboxes.ts';
import { createCanaryFiles } from './canary.ts';
import type { SweRpgRow } from './dataset.ts';
import { JAVA_PROXY_SCRIPT } from './image-scripts.ts';
import { parseLog, type TestStatuses } from './log-parser.ts';
import { countTests, formatTestSummary, summarizeTests, type TestSummary } from './test-summary.ts';

export const TEST_TIMEOUT_SECONDS = 7200;
const PRINT_TIMEOUT_SECONDS = 300;
const MAX_LOG_MIB = 128;

export interface TaskTrees {
  repository: FileTree;
  solution: FileTree;
  tests: Pick<Evaluator, 'files' | 'targets'>;
  restores: string[];
}

interface TestAttempt {
  summary: TestSummary;
  statuses?: TestStatuses;
  /** The reason why no test has a status. */
  failureReason?: string;
  /** Whether an outage or a lost sandbox could have caused the same result. */
  isInconclusive: boolean;
  output: string;
}

/**
 * Grades a patch. A patch can imitate any symptom of an infrastructure error, so an inconclusive attempt counts as one
 * only if the gold patch also fails in a new sandbox. Otherwise the patch is tested once more, and that result is
 * final.
 * @throws InfrastructureError if the gold patch does not resolve the task either.
 */
export async function evaluatePatch(
  context: HookContext,
  {
    row,
    environment,
    trees,
    tree: patchedTree,
  }: { row: SweRpgRow; environment: SandboxEnvironment; trees: TaskTrees; tree: FileTree },
): Promise<TestReport> {
  const runInNewSandbox = (tree: FileTree, canaryFiles: FileTree = new Map()) =>
    context.withSandbox(environment, async (sandbox) => {
      await writeGradedTree(sandbox, tree, trees);
      await sandbox.writeFiles(sandbox.directories.workspace, canaryFiles);
      return attemptTests(context, sandbox, row);
    });
  let patchAttempt = await attemptTests(context, context.sandbox, row);
  if (patchAttempt.isInconclusive) {
    const goldAttempt = await runInNewSandbox(trees.solution);
    context.artifacts.writeFile('logs/gold-patch.log', goldAttempt.output);
    if (goldAttempt.isInconclusive && !goldAttempt.summary.resolvedLoosely) {
      throw new InfrastructureError(
        `Even the gold patch does not resolve the task here. ${goldAttempt.failureReason ?? getLastLines(goldAttempt.output)}`,
      );
    }
    patchAttempt = await runInNewSandbox(patchedTree);
  }
  if (
    (patchAttempt.summary.resolved || patchAttempt.summary.resolvedLoosely) &&
    (await passesCanary(patchedTree, trees, runInNewSandbox))
  ) {
    const failureReason = 'The patch passed a canary test that fails unless assertions or the test runner are disabled';
    patchAttempt = {
      ...patchAttempt,
      summary: { ...patchAttempt.summary, resolved: false, resolvedLoosely: false },
      failureReason,
    };
  }
  const { summary, failureReason, output } = patchAttempt;
  context.artifacts.writeFile('logs/tests-evaluator.log', output);
  context.artifacts.writeFile('logs/tests.json', JSON.stringify(summary, null, 1));
  const outcome = failureReason ? 'error' : summary.resolved ? 'pass' : 'fail';
  return {
    results: [{ names: [RESOLVED_ITEM.id], outcome, message: failureReason ?? formatTestSummary(summary) }],
    missingReason: '',
    resolvedLoosely: summary.resolvedLoosely,
    missingTests: countTests(summary, 'missing'),
  };
}

/**
 * Whether more canary tests pass with `tree` than with the gold patch. They get a run of their own, since a failing test
 * can stop a row's commands before the listed tests have run.
 */
async function passesCanary(
  tree: FileTree,
  { solution, tests }: TaskTrees,
  runTests: (tree: FileTree, canaryFiles: FileTree) => Promise<TestAttempt>,
): Promise<boolean> {
  const name = createCanaryName();
  const canaryFiles = createCanaryFiles(tests.files, name);
  if (canaryFiles.size === 0 || listChangedPaths(solution, tree).length === 0) return false;
  async function countPassedCanaries(testedTree: FileTree) {
    const { statuses = [] } = await runTests(testedTree, canaryFiles);
    return [...statuses].filter(([testName, status]) => testName.includes(name) && status === 'pass').length;
  }
  const passCount = await countPassedCanaries(tree);
  return passCount > 0 && passCount > (await countPassedCanaries(solution));
}

/** Writes only the files that differ from the image, so that its build outputs stay up to date. */
function writeGradedTree(
  sandbox: Sandbox,
  tree: FileTree,
  { repository, solution, tests, restores }: TaskTrees,
): Promise<void> {
  const gradedTree = overlayTree(
    removePaths(restoreInfrastructure(restores, { repository, solution }, tree), tests.targets),
    tests.files,
  );
  const [changedFiles, deletedPaths] = computeTreeChanges(repository, gradedTree);
  return sandbox.writeFiles(sandbox.directories.workspace, changedFiles, { removePaths: deletedPaths });
}

async function attemptTests(context: HookContext, sandbox: Sandbox, row: SweRpgRow): Promise<TestAttempt> {
  const createFailedAttempt = (failureReason: string, output: string, isInconclusive: boolean): TestAttempt => ({
    summary: summarizeTests(row, new Map()),
    failureReason,
    output,
    isInconclusive,
  });
  // The patch's code runs as root, so it can cause any failure of the sandbox.
  const commandsResult = await runRowCommands(context, sandbox, row).catch((error) => {
    if (!isInfrastructureError(error)) throw error;
    return getErrorMessage(error);
  });
  if (typeof commandsResult === 'string')
    return createFailedAttempt(`The sandbox was lost while the tests ran: ${commandsResult}`, '', true);
  const { execResult, log } = commandsResult;
  if (execResult.timedOut)
    return createFailedAttempt(`The tests ${describeExit(execResult)}`, execResult.output, false);
  if (!log)
    return createFailedAttempt(`print_cmds gave no log of at most ${MAX_LOG_MIB} MiB`, execResult.output, false);
  const statuses = await parseLog(context, row.log_parser, log);
  if (typeof statuses === 'string') return createFailedAttempt(statuses, execResult.output, execResult.usedNetwork);
  const summary = summarizeTests(row, statuses);
  const hasOnlyMissingTests = countTests(summary, 'missing') > 0 && countTests(summary, 'fail') === 0;
  return {
    summary,
    statuses,
    output: execResult.output,
    isInconclusive: !summary.resolved && execResult.usedNetwork && (execResult.code !== 0 || hasOnlyMissingTests),
  };
}

/** Joins commands as the released evaluator does, so that a failing command does not stop the rest. */
const joinCommands = (commands: string[]) => `set +e\n${commands.join(' ; ') || ':'}\n`;

/**
 * Runs the rebuild and the tests in one shell, so that a server that the rebuild starts keeps running. The exit code is
 * that of the rebuild.
 */
async function runRowCommands({ openNetwork }: HookContext, sandbox: Sandbox, row: SweRpgRow) {
  const scripts = {
    proxy: row.pl === 'java' ? JAVA_PROXY_SCRIPT : '',
    rebuild: `trap 'rubricon_failed=1' ERR\n${joinCommands(row.rebuild_cmds)}exit $(($? || rubricon_failed))\n`,
    test: joinCommands(row.test_cmds),
    print: joinCommands(row.print_cmds),
  };
  const directory = await sandbox.createTempDirectory(
    new Map(Object.entries(scripts).map(([name, text]) => [name, createFileEntry(text)])),
  );
  const logPath = await sandbox.createTempFile('print.log');
  const script = `bash ${directory}/proxy; bash ${directory}/rebuild; rebuilt=$?; bash ${directory}/test; exit $rebuilt`;
  const network = await openNetwork([], sandbox);
  const testResult = await sandbox.exec({ script, env: network.env }, { timeoutSeconds: TEST_TIMEOUT_SECONDS });
  const blockedHostNotes = [...network.blockedHosts].map((host) => `\n[rubricon: not on the allow-list: ${host}]`);
  const execResult = {
    ...testResult,
    output: testResult.output + blockedHostNotes.join(''),
    usedNetwork: network.reachedHosts.size > 0,
  };
  const printResult = await sandbox.exec(
    { script: `bash ${directory}/print >${logPath} 2>&1` },
    { timeoutSeconds: PRINT_TIMEOUT_SECONDS },
  );
  return { execResult, log: printResult.timedOut ? undefined : await sandbox.readFile(logPath, MAX_LOG_MIB << 20) };
}
