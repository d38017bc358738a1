import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../errors.ts';
import { writeTree } from '../tree/disk.ts';
import type { FileTree } from '../tree/file-tree.ts';
import { encodePath, splitGitRecords } from '../tree/path-encoding.ts';
import { type GitRepository, getCommonGitDirectory, runGitSync, spawnGit } from './commands.ts';
import { createIsolatedGitEnv, EMPTY_GIT_DIRECTORY, isAttributesFile } from './tree-operations.ts';

/** The attributes that make a checkout on Linux differ from the blobs. `text` and `eol=lf` only affect commits. */
const CONVERTING_ATTRIBUTE_PATTERN = /(?:^|\s)(eol=crlf|ident|working-tree-encoding=\S+|filter=lfs)(?!\S)/;

const joinGitRecords = (paths: Iterable<string>) => encodePath([...paths].map((path) => `${path}\0`).join(''));

/**
 * Applies the `.gitattributes` files of `commit`.
 *
 * @param blobs The files of `commit` as `repository` stores them.
 * @returns The contents of the files that a checkout converts, by path, and the paths that use Git LFS.
 * @throws {InputError} If git cannot convert a file.
 */
export function applyAttributes(repository: GitRepository, commit: string, blobs: FileTree) {
  const convertedContents = new Map<string, Buffer>();
  const lfsPaths = new Set<string>();
  const hasConvertingAttribute = blobs
    .entries()
    .some(([path, { content }]) => isAttributesFile(path) && CONVERTING_ATTRIBUTE_PATTERN.test(content.toString()));
  if (!hasConvertingAttribute) return { convertedContents, lfsPaths };

  // A temporary repository shares the objects, but neither the config nor `info/attributes`.
  using workTree = mkdtempDisposableSync(join(tmpdir(), 'rubricon-'));
  const gitDirectory = join(workTree.path, '.git');
  writeTree(gitDirectory, EMPTY_GIT_DIRECTORY);
  const objectDirectory = join(getCommonGitDirectory(repository), 'objects');
  const env = { ...createIsolatedGitEnv(gitDirectory), GIT_OBJECT_DIRECTORY: objectDirectory };
  const temporaryRepository = { directory: workTree.path, env };
  const errorPrefix = `cannot check out commit ${commit}`;

  runGitSync(temporaryRepository, ['read-tree', commit], { errorPrefix });
  const input = joinGitRecords([...blobs].flatMap(([path, { kind }]) => (kind === 'link' ? [] : path)));
  const checkArgs = ['check-attr', '--cached', '--stdin', '-z', '--all'];
  const records = splitGitRecords(runGitSync(temporaryRepository, checkArgs, { errorPrefix, input }));
  const convertedPaths = new Set<string>();
  for (let index = 0; index < records.length; index += 3) {
    const [path = '', name, value] = records.slice(index, index + 3);
    const attribute = value === 'set' ? `${name}` : `${name}=${value}`;
    if (value === 'unset' || !CONVERTING_ATTRIBUTE_PATTERN.test(attribute)) continue;
    (name === 'filter' ? lfsPaths : convertedPaths).add(path);
  }

  // With --temp, git writes each file under a generated name, which any file system accepts.
  const checkoutArgs = ['checkout-index', '--temp', '--stdin', '-z'];
  const { isSuccess, stdout, stderr } = spawnGit(temporaryRepository, checkoutArgs, joinGitRecords(convertedPaths));
  // git exits with 0 after it fails to encode a file.
  if (!isSuccess || /^error:/m.test(stderr)) throw new InputError(`${errorPrefix}: ${stderr}`);
  for (const record of splitGitRecords(stdout)) {
    const tabIndex = record.indexOf('\t');
    convertedContents.set(record.slice(tabIndex + 1), readFileSync(join(workTree.path, record.slice(0, tabIndex))));
  }
  return { convertedContents, lfsPaths };
}
