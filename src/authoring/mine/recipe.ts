import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { InputError } from '../../common/errors.ts';
import { readTree } from '../../common/tree/disk.ts';
import { createFileEntry, type FileTree, prefixPaths } from '../../common/tree/file-tree.ts';
import { getBundledRecipeDirectory } from '../../suite/formats/issue-task.ts';
import { RECIPE_FILE, readRecipeFile } from '../../suite/formats/native/issue.ts';

/** The bundled recipes, each with the files that indicate that it fits a repository. The first match is used. */
const MARKER_FILES_BY_RECIPE = {
  maven: ['pom.xml'],
  gradle: ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'],
  pytest: ['pyproject.toml', 'setup.py', 'setup.cfg', 'pytest.ini', 'requirements.txt'],
  node: ['package.json'],
};
const BUNDLED_RECIPE_LIST = Object.keys(MARKER_FILES_BY_RECIPE).join(', ');

/** Defines how a repository's environment is built and how its tests are run. Mined tasks extend it. */
export interface Recipe extends ReturnType<typeof readRecipeFile> {
  /** The build context, if the environment has one. */
  image?: FileTree;
}

/**
 * Reads the recipe in `directory`, with its build context.
 *
 * @param options.isUntrusted Whether an agent wrote the recipe. It may then refer to no directory other than its own
 *   `image`, and may not define registries.
 * @throws {InputError} If the recipe is invalid.
 */
export function readRecipe(directory: string, { isUntrusted = false } = {}): Recipe {
  const { environment: environmentConfig, runner } = readRecipeFile(directory);
  const { build: buildDirectory, ...environment } = environmentConfig;
  if (isUntrusted && (buildDirectory !== join(directory, 'image') || environment.registries)) {
    throw new InputError('environment must have "build: image", and no "registries"');
  }
  return { environment, runner, image: buildDirectory === undefined ? undefined : readTree(buildDirectory) };
}

const readBundledRecipe = (name: string) => readRecipe(getBundledRecipeDirectory(name));

/** Loads a custom recipe by its directory, or a bundled one by its name. Throws an `InputError` if neither exists. */
export function loadRecipe(nameOrDirectory: string): Recipe {
  if (existsSync(join(nameOrDirectory, RECIPE_FILE))) return readRecipe(nameOrDirectory);
  if (Object.hasOwn(MARKER_FILES_BY_RECIPE, nameOrDirectory)) return readBundledRecipe(nameOrDirectory);
  throw new InputError(
    `--recipe: "${nameOrDirectory}" is neither a directory with a ${RECIPE_FILE} nor one of ${BUNDLED_RECIPE_LIST}`,
  );
}

/** Loads the bundled recipe that fits `repository`. Throws an `InputError` if there is none. */
export function detectRecipe(repository: FileTree): Recipe {
  const [name] =
    Object.entries(MARKER_FILES_BY_RECIPE).find(([, paths]) => paths.some((path) => repository.has(path))) ?? [];
  if (name) return readBundledRecipe(name);
  throw new InputError(`None of the recipes ${BUNDLED_RECIPE_LIST} fits this repository. Pass your own with --recipe.`);
}

/** Returns the files of a directory from which `readRecipe` reads this recipe. */
export function createRecipeFiles({ environment, runner, image }: Recipe): FileTree {
  const text = stringify({ environment: { build: image && 'image', ...environment }, runner }, { lineWidth: 0 });
  return new Map([[RECIPE_FILE, createFileEntry(text)], ...prefixPaths('image', image ?? new Map())]);
}
