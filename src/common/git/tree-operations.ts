// Git operations on in-memory trees. Each runs in a temporary repository that ignores the user's config.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import which from 'which';
import { InfrastructureError, InputError } from '../errors.ts';
import { createDisposableDirectory } from '../filesystem.ts';
import { getLastLines, runProgram } from '../subprocess.ts';
import { readTree, writeTree } from '../tree/disk.ts';
import { createFileEntry, type FileTree, filterTree, listChangedPaths, prefixPaths } from '../tree/file-tree.ts';
import { encodePath, splitGitRecords } from '../tree/path-encoding.ts';

const FILE_KINDS = ['file', 'executable', 'link'] as const;
const FILE_MODES = { file: '100644', executable: '100755', link: '120000' };

/** Returns the kind of file that git's octal `mode` denotes, or undefined for a submodule or a deleted file. */
export const parseFileMode = (mode?: string) => FILE_KINDS.find((kind) => FILE_MODES[kind] === mode);

/** Parses the output of `git cat-file --batch`: for each object, a line that ends in its size, its bytes, and "\n". */
export function parseBatchObjects(output: Buffer): Buffer[] {
  const objects: Buffer[] = [];
  for (let headerOffset = 0; headerOffset < output.length;) {
    const startOffset = output.indexOf('\n', headerOffset) + 1;
    const endOffset = startOffset + Number(output.toString('utf8', headerOffset, startOffset).split(' ')[2]);
    objects.push(output.subarray(startOffset, endOffset));
    headerOffset = endOffset + 1;
  }
  return objects;
}

/** The contents of the `.git` directory of a repository without commits. */
export const EMPTY_GIT_DIRECTORY: FileTree = new Map([
  ['HEAD', createFileEntry('ref: refs/heads/main\n')],
  [
    'config',
    createFileEntry(
      '[core]\n\trepositoryformatversion = 0\n\tautocrlf = false\n[user]\n\tname = Developer\n\temail = dev@localhost\n',
    ),
  ],
  ['objects/info/.keep', createFileEntry('')],
  ['refs/tags/.keep', createFileEntry('')],
]);

/** Accepts any file name, and skips fsync, unpacking and most compression, since the repository is temporary. */
const TEMPORARY_REPOSITORY_SETTINGS =
  "'core.protectNTFS=false' 'core.protectHFS=false' 'core.fsync=none' 'fastimport.unpackLimit=0' 'pack.compression=1'";

/** Returns an environment in which git reads no config and no attributes from outside `gitDirectory`. */
export const createIsolatedGitEnv = (gitDirectory: string) => ({
  PATH: process.env.PATH ?? '',
  GIT_DIR: gitDirectory,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_ATTR_NOSYSTEM: '1',
  GIT_CONFIG_PARAMETERS: TEMPORARY_REPOSITORY_SETTINGS,
});

export const isAttributesFile = (path: string) => /(^|\/)\.gitattributes$/.test(path);

interface TemporaryRepository extends AsyncDisposable {
  gitDirectory: string;
  /**
   * Runs a shell script whose git commands share `input`, and returns its standard output. A shell starts the
   * commands faster than this process could.
   */
  runScript(script: string, input?: Buffer): Promise<Buffer>;
}

async function createTemporaryRepository(): Promise<TemporaryRepository> {
  await using resources = new AsyncDisposableStack();
  const { path: directory } = resources.use(await createDisposableDirectory());
  const gitDirectory = join(directory, '.git');
  writeTree(gitDirectory, EMPTY_GIT_DIRECTORY);
  const options = { cwd: directory, env: createIsolatedGitEnv(gitDirectory) };
  const repositoryResources = resources.move();
  return {
    gitDirectory,
    async runScript(script, input = Buffer.alloc(0)) {
      // The input is a file, since a pipe to a git that fails early would raise an error that `exec` does not catch.
      await writeFile(join(directory, 'input'), input);
      return runProgram('/bin/sh', ['-ec', `exec <input; ${script}`], options).catch(async (cause) => {
        if (await which('git', { nothrow: true })) throw cause;
        throw new InputError('git is not on the PATH. Install it.', { cause });
      });
    },
    [Symbol.asyncDispose]: () => repositoryResources.disposeAsync(),
  };
}

/** Returns the input for `git fast-import` that commits `tree` to `branch`. */
function serializeCommit(branch: string, tree: FileTree): Buffer {
  const escapePath = (path: string) => path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n');
  return Buffer.concat([
    Buffer.from(`commit refs/heads/${branch}\ncommitter Developer <dev@localhost> 1700000000 +0000\n`),
    Buffer.from('data <<END\nInitial commit\nEND\n'),
    ...[...tree].flatMap(([path, { kind, content }]) => [
      encodePath(`M ${FILE_MODES[kind]} inline "${escapePath(path)}"\ndata ${content.length}\n`),
      content,
      Buffer.from('\n'),
    ]),
  ]);
}

/** Commits `tree` to the branch `main` and reads it into the index. */
const importTree = (repository: TemporaryRepository, tree: FileTree) =>
  repository.runScript('git fast-import --quiet; git read-tree main', serializeCommit('main', tree));

/** Returns the patch with which `git apply` turns `baseTree` into `patchedTree`. It is empty if they are equal. */
export async function createPatch(baseTree: FileTree, patchedTree: FileTree): Promise<Buffer> {
  const changedPaths = new Set(listChangedPaths(baseTree, patchedTree));
  if (changedPaths.size === 0) return Buffer.alloc(0);
  const oldFiles = filterTree(baseTree, (path) => changedPaths.has(path));
  const newFiles = filterTree(patchedTree, (path) => changedPaths.has(path));
  // git cannot apply the renaming of a link to a path below itself.
  const renameFlag = oldFiles.values().some(({ kind }) => kind === 'link') ? '' : '--find-renames';
  const commits = Buffer.concat([serializeCommit('from', oldFiles), serializeCommit('to', newFiles)]);
  await using repository = await createTemporaryRepository();
  const script = `git fast-import --quiet; git diff-tree --patch --binary ${renameFlag} from to`;
  return await repository.runScript(script, commits);
}

/**
 * Returns the result of applying `patch` to `baseTree`. It is applied to git's index, so none of its files is written to
 * the disk.
 *
 * @throws {InputError} If `patch` is corrupt or does not apply.
 */
export async function applyPatch(baseTree: FileTree, patch: Buffer): Promise<FileTree> {
  if (patch.length === 0) return baseTree;
  await using repository = await createTemporaryRepository();
  const { runScript } = repository;
  await importTree(repository, baseTree);
  const applyCommand = 'git apply --cached --whitespace=nowarn';
  const listing = await runScript(`${applyCommand}; git diff-index --cached -z main`, patch).catch(async (cause) => {
    if (!(cause instanceof InfrastructureError)) throw cause;
    // --check writes nothing, so it prints no error if the machine caused the failure.
    const checkOutput = await runScript(`${applyCommand} --check 2>&1 || :`, patch);
    throw checkOutput.length > 0 ? new InputError(getLastLines(checkOutput.toString()), { cause }) : cause;
  });
  const changes = Array.from(
    splitGitRecords(listing)
      .join('\0')
      .matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)/g),
    ([, mode, blobId, path = '']) => ({ kind: parseFileMode(mode), blobId, path }),
  );
  const blobIds = changes.map(({ kind, blobId }) => (kind ? `${blobId}\n` : '')).join('');
  const contents = parseBatchObjects(await runScript('git cat-file --batch', Buffer.from(blobIds)));
  const patchedTree = new Map(baseTree);
  for (const { kind, path } of changes) {
    patchedTree.delete(path);
    if (kind) patchedTree.set(path, { kind, content: contents.shift() as Buffer });
  }
  return patchedTree;
}

/**
 * The commit stores each file's bytes as the workspace has them. If git converted them according to `.gitattributes`, it
 * would show untouched files as modified. `info/attributes` takes precedence over those files.
 */
const NO_CONVERSION_ATTRIBUTES: FileTree = new Map([
  ['info/attributes', createFileEntry('* -text !eol !ident !filter !working-tree-encoding\n')],
]);

const gitDirectoryCache = new WeakMap<FileTree, FileTree>();

/** Returns the files of a `.git` directory whose history is a single commit of `tree`. It is cached by identity. */
export async function createGitDirectory(tree: FileTree): Promise<FileTree> {
  const cachedFiles = gitDirectoryCache.get(tree);
  if (cachedFiles) return cachedFiles;
  await using repository = await createTemporaryRepository();
  await importTree(repository, tree);
  if (tree.keys().some(isAttributesFile)) writeTree(repository.gitDirectory, NO_CONVERSION_ATTRIBUTES);
  const files = prefixPaths('.git', readTree(repository.gitDirectory));
  gitDirectoryCache.set(tree, files);
  return files;
}

/** Returns the paths in the git index file whose content is `indexContent`, or none if it is corrupt. */
export async function listIndexedPaths(indexContent: Buffer): Promise<string[]> {
  await using repository = await createTemporaryRepository();
  await writeFile(join(repository.gitDirectory, 'index'), indexContent);
  const listing = await repository.runScript('git ls-files -z >paths || : >paths; cat paths');
  return listing.toString().split('\0').filter(Boolean);
}
