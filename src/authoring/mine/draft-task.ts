import { join, relative } from 'node:path';
import { stringify } from 'yaml';
import { computeDigest } from '../../common/digest.ts';
import { isRemoteUrl } from '../../common/git/commands.ts';
import { createCommitReader } from '../../common/git/commit-reader.ts';
import { writeTree } from '../../common/tree/disk.ts';
import { createFileEntry, type FileTree, listChangedPaths, prefixPaths } from '../../common/tree/file-tree.ts';
import { listRestoredGlobs, RECIPE_FILE } from '../../suite/formats/native/issue.ts';
import { createTaskLoader } from '../../suite/formats/native/loader.ts';
import type { NativeTask } from '../../suite/task.ts';
import { createInfrastructureMatcher } from '../../suite/test-infrastructure.ts';
import { createRecipeFiles, type Recipe } from './recipe.ts';
import type { ScreenedCandidate } from './screen-candidates.ts';

const MAX_DISCUSSION_LENGTH = 200_000;

/** The names of the tests that decide whether an issue is resolved. */
export interface TestLists {
  failToPass: string[];
  passToPass: string[];
}

export interface MineOutputConfig {
  outputDirectory: string;
  taskIdPrefix: string;
  /** The directory or URL from which the tasks read their commits. */
  repository: string;
}

/** Returns a path relative to the output directory. It depends on the content, so tasks share equal recipes. */
const getRecipeDirectory = (recipe: Recipe) => `recipes/${computeDigest(createRecipeFiles(recipe)).slice(0, 12)}`;

/** Task selection skips a directory whose name starts with a dot, so a draft is never mistaken for a finished task. */
export const getDraftDirectoryName = ({ name }: ScreenedCandidate) => `.${name}`;

/** Returns the changed paths that grading restores: the tests, and the files that the test runner reads. */
function listHiddenTestPaths(repositorySource: string, { base, commit }: ScreenedCandidate, recipe: Recipe): string[] {
  const readCommit = createCommitReader();
  const trees = { repository: readCommit(repositorySource, base), solution: readCommit(repositorySource, commit) };
  const restoredGlobs = listRestoredGlobs(recipe.runner, recipe.environment.manifests);
  return listChangedPaths(trees.repository, trees.solution).filter(createInfrastructureMatcher(restoredGlobs, trees));
}

function createTaskFiles(
  { outputDirectory, taskIdPrefix, repository }: MineOutputConfig,
  candidate: ScreenedCandidate,
  recipe: Recipe,
  testLists: TestLists,
): FileTree {
  const { name, base, commit, kind, request, issues, discussion } = candidate;
  const git = isRemoteUrl(repository) ? repository : relative(join(outputDirectory, name), repository);
  const taskFile = {
    id: `${taskIdPrefix}/${name}`,
    extends: `../${getRecipeDirectory(recipe)}/${RECIPE_FILE}`,
    instruction: 'request.md',
    repository: { git, commit: base },
    solution: { git, commit },
    issue: {
      kind,
      request: issues.length > 0 ? 'issue' : 'commit-message',
      discussion: discussion && 'discussion.md',
      tests: { git, commit, paths: listHiddenTestPaths(repository, candidate, recipe) },
      'fail-to-pass': { file: 'fail-to-pass.txt' },
      'pass-to-pass': { file: 'pass-to-pass.txt' },
    },
  };
  const textsByPath = {
    'task.yml': stringify(taskFile, { lineWidth: 0 }),
    'request.md': request,
    'discussion.md': discussion?.slice(0, MAX_DISCUSSION_LENGTH),
    'fail-to-pass.txt': testLists.failToPass.join('\n'),
    'pass-to-pass.txt': testLists.passToPass.join('\n'),
  };
  return new Map(
    Object.entries(textsByPath).flatMap(([path, text]) =>
      text === undefined ? [] : [[path, createFileEntry(`${text.trim()}\n`)]],
    ),
  );
}

/** Writes `candidate` as a draft and loads it, so that `mine` verifies exactly the task that will later run. */
export function writeDraftTask(
  outputConfig: MineOutputConfig,
  candidate: ScreenedCandidate,
  recipe: Recipe,
  testLists: TestLists,
): NativeTask {
  const draftDirectoryName = getDraftDirectoryName(candidate);
  const taskFiles = prefixPaths(draftDirectoryName, createTaskFiles(outputConfig, candidate, recipe, testLists));
  const recipeFiles = prefixPaths(getRecipeDirectory(recipe), createRecipeFiles(recipe));
  writeTree(outputConfig.outputDirectory, new Map([...recipeFiles, ...taskFiles]));
  return createTaskLoader().loadTask(join(outputConfig.outputDirectory, draftDirectoryName, 'task.yml'));
}
