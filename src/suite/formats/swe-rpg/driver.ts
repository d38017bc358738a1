import { getErrorMessage, getErrorOwner, NonRetryableError } from '../../../common/errors.ts';
import { applyPatch } from '../../../common/git/tree-operations.ts';
import { retryInfrastructureErrors } from '../../../common/retry.ts';
import { computeTreeChanges, type FileTree, removePaths } from '../../../common/tree/file-tree.ts';
import type { SandboxEnvironment } from '../../../sandbox/environment.ts';
import type { RuntimeContext, TaskDriver, TestReport } from '../../driver.ts';
import type { TaskData } from '../../task.ts';
import { createDiscardMatcher, getHiddenTests, restoreInfrastructure } from '../../test-infrastructure.ts';
import { readImageRepository } from '../image-repository.ts';
import { extractHiddenTests } from '../issue-task.ts';
import { catchSandboxKill, computeItemResults } from '../item-results.ts';
import { createPatchRuntime } from '../patch-runtime.ts';
import { runPreflightCheck } from '../preflight.ts';
import { openSandbox, withHookContext, withSandbox } from '../sandboxes.ts';
import type { SweRpgRow } from './dataset.ts';
import { listProtectedGlobs, listRestoredGlobs } from './protected-paths.ts';
import { evaluatePatch, type TaskTrees } from './run-tests.ts';

const REPOSITORY_LIMITS = { maxBytes: 300 << 20, maxFiles: 200_000 };

type SweRpgTask = Pick<TaskData, 'id' | 'environment' | 'items'>;

/** @param testEnvironment The environment of the sandboxes in which the row's commands run. */
export function createSweRpgDriver(task: SweRpgTask, row: SweRpgRow, testEnvironment: SandboxEnvironment): TaskDriver {
  const { id, environment, items } = task;
  return {
    gradingMode: 'patch',
    hasSolution: true,
    identifyRepository: () => environment.image,
    // A row's commands take too long to try, so this checks only that its image starts.
    verifyEvaluators: (context) =>
      runPreflightCheck(context, id, ['image', testEnvironment], () =>
        withSandbox(context, testEnvironment, (sandbox) => sandbox.ping()),
      ),
    verifyAgentCommands: (assertCommandsExist) => assertCommandsExist(),
    async startTrial(context) {
      const repository = await readImageRepository(context, environment, REPOSITORY_LIMITS);
      if (!repository) throw new NonRetryableError("The image's repository has over 300 MiB or 200,000 files");
      const trees = await createTaskTrees(row, repository);
      const { solution, tests, restores } = trees;
      const evaluators = [{ ...tests, restores, isolated: false }];
      return createPatchRuntime(context, {
        task: { repository, environment },
        solution,
        imageContent: 'repository',
        createDiscardMatcher: (tree) => createDiscardMatcher({ repository, solution, items, evaluators }, tree),
        async evaluateItems(itemIds, { tree }) {
          const report = await retryInfrastructureErrors(
            () => catchSandboxKill(() => runTests(context, { row, testEnvironment, trees, tree })),
            context.signal,
          );
          const requestedItems = items.filter((item) => itemIds.includes(item.id));
          const { resolvedLoosely, missingTests } = report;
          return { items: computeItemResults(requestedItems, report), resolvedLoosely, missingTests };
        },
      });
    },
  };
}

/**
 * Applies the row's patches to `repository`, which is the workspace of its image.
 * @throws NonRetryableError if a patch does not apply.
 */
export async function createTaskTrees(row: SweRpgRow, repository: FileTree): Promise<TaskTrees> {
  const applyRowPatch = (field: 'patch' | 'test_patch') =>
    applyPatch(repository, Buffer.from(row[field])).catch((cause) => {
      if (getErrorOwner(cause) === 'internal') throw cause;
      const message = `The ${field} of ${row.instance_id} does not apply in its image: ${getErrorMessage(cause)}`;
      throw new NonRetryableError(message, { cause });
    });
  const [solution, treeWithTests] = await Promise.all([applyRowPatch('patch'), applyRowPatch('test_patch')]);
  const restores = listRestoredGlobs(listProtectedGlobs(row), repository, solution);
  return { repository, solution, tests: extractHiddenTests(repository, treeWithTests), restores };
}

/** Writes the patched `tree` and the hidden tests into a new sandbox, and evaluates them there. */
async function runTests(
  context: RuntimeContext,
  options: { row: SweRpgRow; testEnvironment: SandboxEnvironment; trees: TaskTrees; tree: FileTree },
): Promise<TestReport> {
  const { row, testEnvironment: environment, trees, tree } = options;
  const { repository, tests, restores } = trees;
  await using sandbox = await openSandbox(context, environment);
  const { files, targets } = getHiddenTests({ ...tests, restores }, trees);
  const restoredTree = removePaths(restoreInfrastructure(restores, trees, tree), targets);
  // The image has the starting repository, so only the differences are written.
  const [changedFiles, deletedPaths] = computeTreeChanges(repository, restoredTree);
  await sandbox.writeFiles(sandbox.directories.workspace, changedFiles, { removePaths: deletedPaths });
  await sandbox.writeFiles(sandbox.directories.workspace, files, { removePaths: targets });
  return await withHookContext(context, { sandbox, env: {}, environment }, (hookContext) =>
    evaluatePatch(hookContext, { row, environment, trees, tree }),
  );
}
