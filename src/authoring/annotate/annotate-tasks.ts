import { link, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { getErrorMessage, isInfrastructureError } from '../../common/errors.ts';
import { createPatch } from '../../common/git/tree-operations.ts';
import { pluralizeNoun } from '../../common/strings.ts';
import { overlayTree } from '../../common/tree/file-tree.ts';
import { mapConcurrently } from '../../runner/concurrency.ts';
import type { Config } from '../../runner/config/load-config.ts';
import { createSandboxProvider } from '../../runner/prepare-run.ts';
import type { ProgressReporter } from '../../runner/progress.ts';
import { REFERENCES_FILE, type References, referencesSchema } from '../../suite/references.ts';
import type { NativeTask } from '../../suite/task.ts';
import { getHiddenTests, restoreInfrastructure } from '../../suite/test-infrastructure.ts';
import { type AgentJobRunner, createAgentJobRunner } from '../agent-job-runner.ts';
import { loadNativeTasks } from '../load-native-tasks.ts';
import { AnnotationContext, AnnotationError } from './annotation-context.ts';
import { generateClarifications } from './clarifications.ts';
import { computeHunks, formatHunks } from './hunks.ts';
import { type AnnotationInput, generatePlan } from './plan.ts';

const REFERENCES_HEADER = '# Model-labelled. When you have checked every point, add "signed-off-by" with your name.\n';

interface AnnotationResult {
  /** The id of the task. */
  id: string;
  /**
   * `kept`: the task already had references. `unfit`: an `AnnotationError` occurred. `stopped`: an infrastructure error
   * occurred or the budget ran out, and another run can resume the annotation.
   */
  status: 'written' | 'kept' | 'unfit' | 'stopped';
  /** A summary of the references, or the reason why none were written. */
  remark: string;
}

interface AnnotateOptions {
  /** The directory that caches the agent's jobs, so that a later run can resume. */
  outputDirectory: string;
  signal: AbortSignal;
  progress: ProgressReporter;
}

/**
 * Writes a `references.yml` into the directory of each of the config's tasks that has none.
 *
 * @throws {InputError} If the config is invalid, or if it selects a task that cannot be read outside its container.
 */
export async function annotateTasks(
  config: Config,
  { outputDirectory, signal, progress }: AnnotateOptions,
): Promise<AnnotationResult[]> {
  const tasks = loadNativeTasks(config, 'annotate');
  const sandboxProvider = await createSandboxProvider(config, tasks, progress.logMessage);
  const jobRunner = await createAgentJobRunner(config, sandboxProvider, outputDirectory);
  progress.addPendingJobs(tasks.filter(({ references }) => !references).length);
  return mapConcurrently(tasks, { concurrency: config.concurrency, signal }, async (task, taskSignal) => {
    if (task.references) return { id: task.id, status: 'kept', remark: 'it has references' };
    progress.reportStarted(task.id);
    const result = await annotateTask(jobRunner, task, taskSignal);
    progress.reportFinished(task.id, result.status);
    return result;
  });
}

async function annotateTask(
  jobRunner: AgentJobRunner,
  task: NativeTask,
  signal: AbortSignal,
): Promise<AnnotationResult> {
  try {
    const context = new AnnotationContext(jobRunner, task.environment, signal);
    const input = await createAnnotationInput(task);
    const { plan, revisionCount } = await generatePlan(context, input);
    const { clarifications, rejectedCount } = await generateClarifications(context, input, plan);
    await writeReferences(task.directory, { 'labelled-by': jobRunner.name, clarifications, plan });
    const remark =
      `${pluralizeNoun(plan.length, 'step')} after ${pluralizeNoun(revisionCount, 'revision')}; ` +
      `${pluralizeNoun(clarifications.length, 'clarification')}, with ${rejectedCount} rejected`;
    return { id: task.id, status: 'written', remark };
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof AnnotationError) return { id: task.id, status: 'unfit', remark: error.message };
    if (isInfrastructureError(error)) return { id: task.id, status: 'stopped', remark: getErrorMessage(error) };
    throw error;
  }
}

async function writeReferences(taskDirectory: string, references: References): Promise<void> {
  const result = referencesSchema.safeParse(references);
  if (!result.success) throw new AnnotationError(`the result ${result.error.issues[0]?.message}`);
  const path = join(taskDirectory, REFERENCES_FILE);
  const temporaryPath = `${path}.partial`;
  await writeFile(temporaryPath, REFERENCES_HEADER + stringify(result.data, { lineWidth: 120 }));
  // A link is atomic like a rename, but it fails instead of replacing a file that was created in the meantime.
  await link(temporaryPath, path).finally(() => rm(temporaryPath));
}

async function createAnnotationInput(task: NativeTask): Promise<AnnotationInput> {
  const { instruction, discussion, repository: baseTree, solution, evaluators } = task;
  if (!solution) throw new AnnotationError('it has no solution');
  const restoredGlobs = evaluators.flatMap(({ restores }) => restores ?? []);
  const patchedTree = restoreInfrastructure(restoredGlobs, task, solution);
  const hunks = computeHunks(baseTree, patchedTree);
  if (hunks.length === 0) throw new AnnotationError('its solution changes no code');
  const treeWithTests = evaluators
    .filter(({ isolated }) => !isolated)
    .reduce((tree, evaluator) => overlayTree(tree, getHiddenTests(evaluator, task).files), baseTree);
  const material = {
    'request.md': instruction,
    'discussion.md': discussion,
    'gold.md': formatHunks(hunks),
    'tests.diff': String(await createPatch(baseTree, treeWithTests)),
  };
  return { baseTree, patchedTree, hunks, material };
}
