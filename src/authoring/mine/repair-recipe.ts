import { join } from 'node:path';
import { InputError } from '../../common/errors.ts';
import { createDisposableDirectory } from '../../common/filesystem.ts';
import { writeTree } from '../../common/tree/disk.ts';
import { createFileEntry, type FileTree, filterTree, isPathWithin, prefixPaths } from '../../common/tree/file-tree.ts';
import { BARE_ENVIRONMENT } from '../../suite/formats/native/build-task.ts';
import { usesCanary } from '../../suite/formats/native/report-integrity.ts';
import type { AgentJobRunner } from '../agent-job-runner.ts';
import { createRecipeFiles, type Recipe, readRecipe } from './recipe.ts';

const RECIPE_DIRECTORY = 'rubricon-recipe';

const REPAIR_PROMPT = `This repository's tests do not run in the environment that ${RECIPE_DIRECTORY}/ describes. Read
${RECIPE_DIRECTORY}/failure.log, find what is missing, and mend the recipe. Change no other file.

- image/Dockerfile starts from Debian, and installs system packages. It sees none of the repository.
- In recipe.yml, environment.setup then runs once, with a network, as a user who is not root, in a folder that holds only
  the files that match environment.manifests. It must write only to the folders in environment.installs. It must not
  install a release of this project itself.
- runner.run runs at the top of the repository, with no network, and must write JUnit XML into the file $RUBRICON_REPORT.
  Keep the part that uses $RUBRICON_CANARY. It adds a test that must fail.

You cannot try the recipe here. It will be tried when you are done.
`;

/**
 * Runs the agent to repair `recipe`, which has failed on `repository` with `failureLog`.
 *
 * @returns The repaired recipe, or undefined if the agent's recipe is invalid or omits the canary test.
 */
export async function repairRecipe(
  jobRunner: AgentJobRunner,
  recipe: Recipe,
  repository: FileTree,
  failureLog: string,
  signal: AbortSignal,
): Promise<Recipe | undefined> {
  const inputFiles = new Map([...createRecipeFiles(recipe), ['failure.log', createFileEntry(failureLog)]]);
  const job = {
    instruction: REPAIR_PROMPT,
    repository: new Map([...repository, ...prefixPaths(RECIPE_DIRECTORY, inputFiles)]),
    environment: BARE_ENVIRONMENT,
  };
  const patchedTree = await jobRunner.runJob(job, signal);
  // A link could point to a file on the host.
  const outputFiles = filterTree(
    patchedTree,
    (path, { kind }) => isPathWithin(path, RECIPE_DIRECTORY) && kind !== 'link',
  );
  await using directory = await createDisposableDirectory();
  writeTree(directory.path, outputFiles);
  try {
    const { runner, environment, image } = readRecipe(join(directory.path, RECIPE_DIRECTORY), { isUntrusted: true });
    if (usesCanary(recipe.runner.run) && !usesCanary(runner.run)) return undefined;
    // The agent may not change which files are tests, or which files grading restores.
    return { environment, image, runner: { ...recipe.runner, run: runner.run, timeout: runner.timeout } };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
