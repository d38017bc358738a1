// Checks that the evaluators and the application of a native task can start in their images.
import { InputError } from '../../../common/errors.ts';
import { listChangedPaths } from '../../../common/tree/file-tree.ts';
import { createPathMatcher } from '../../../common/tree/glob.ts';
import { assertCommandExists, type CommandStartFailure, findStartFailure } from '../../../sandbox/start-failure.ts';
import type { SandboxContext } from '../../driver.ts';
import type { Evaluator, NativeTaskContent } from '../../task.ts';
import { getHiddenTests } from '../../test-infrastructure.ts';
import { runPreflightCheck } from '../preflight.ts';
import { openSandbox } from '../sandboxes.ts';
import { createCanary } from './report-integrity.ts';

/** A command that is still running after these timeouts counts as started. */
const QUICK_TIMEOUT_SECONDS = 2;
const THOROUGH_TIMEOUT_SECONDS = 30;

/** @throws InputError if an evaluator or the application of `task` needs a program that its image lacks. */
export async function verifyNativeEvaluators(context: SandboxContext, task: NativeTaskContent, isThorough: boolean) {
  const { id, environment, repository, solution, application } = task;
  // If the solution changes a manifest, a patch is expected to install programs that the image lacks.
  const changesDependencies =
    solution && listChangedPaths(repository, solution).some(createPathMatcher(environment.manifestPaths));
  const timeoutSeconds = isThorough ? THOROUGH_TIMEOUT_SECONDS : QUICK_TIMEOUT_SECONDS;
  for (const evaluator of task.evaluators) {
    if (changesDependencies && !evaluator.isolated) continue;
    const inputs = ['evaluator', evaluator.environment, evaluator.run, evaluator.files, timeoutSeconds];
    await runPreflightCheck(context, id, inputs, () => assertEvaluatorStarts(context, task, evaluator, timeoutSeconds));
  }
  if (!application || changesDependencies) return;
  await runPreflightCheck(context, id, ['application', environment, application], async () => {
    await using sandbox = await openSandbox(context, environment);
    const script = application.build ?? application.start;
    await assertCommandExists(sandbox, { script, env: application.env }, 'The application');
  });
}

async function assertEvaluatorStarts(
  context: SandboxContext,
  task: NativeTaskContent,
  evaluator: Evaluator,
  timeoutSeconds: number,
): Promise<void> {
  await using sandbox = await openSandbox(context, evaluator.environment);
  const { workspace } = sandbox.directories;
  if (!evaluator.isolated) await sandbox.writeFiles(workspace, task.solution ?? task.repository);
  const { files, targets } = getHiddenTests(evaluator, task);
  await sandbox.writeFiles(workspace, files, { removePaths: targets });
  const env = {
    ...createCanary(evaluator.run).env,
    RUBRICON_REPORT: await sandbox.createTempFile('report'),
    RUBRICON_ITEMS: '',
  };
  const failure = findStartFailure(await sandbox.exec({ script: evaluator.run, env }, { timeoutSeconds }));
  if (failure && isEvaluatorDependency(failure, evaluator)) {
    throw new InputError(`The evaluator ${evaluator.name} cannot start: ${failure.message}`);
  }
}

/**
 * Whether the missing program is one of the evaluator's files, or one that it expects on the PATH. The agent may have
 * to create any other.
 */
function isEvaluatorDependency({ program }: CommandStartFailure, { run, files }: Evaluator): boolean {
  if (program === undefined || files.has(program.replace(/^\.\//, ''))) return true;
  if (program.includes('/') && !/^\/(usr\/)?bin\//.test(program)) return false;
  return run.includes(program) || files.values().some(({ content }) => content.includes(program));
}
