import { isUtf8 } from 'node:buffer';
import * as fs from 'node:fs';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { InputError } from '../errors.ts';
import { type FileEntry, type FileTree, listParentPaths } from './file-tree.ts';
import { decodePath, encodePath } from './path-encoding.ts';

interface WalkOptions {
  /** Paths to skip, together with everything below them. */
  skip?: string[];
  /** Whether the `.gitignore` files in the directory apply. */
  gitignore?: boolean;
  /** Paths that are included even if a `.gitignore` matches them or their name is not UTF-8. */
  tracked?: string[];
  /** Receives each path that is unreadable or unsupported. Without this callback, such a path throws an error. */
  onOmitted?: (path: string, reason: string) => void;
}

export interface WalkedFile {
  /** The path relative to the root of the walk. */
  path: string;
  /** The size in bytes. */
  size: number;
  /** Reads the file from the disk. */
  read(): FileEntry;
}

/** The rules of one `.gitignore` file. */
interface IgnoreRules {
  /** The relative path of the file's directory, with a trailing slash. It is empty for the root. */
  pathPrefix: string;
  patterns: Ignore;
}

class UnsupportedPathError extends Error {}

const MAX_DIRECTORY_DEPTH = 100;
/** Low enough that the path stays within the system's limit when it is written below another directory. */
const MAX_PATH_BYTES = 900;
const MAX_GITIGNORE_BYTES = 1 << 20;

const joinEncodedPath = (...segments: string[]) => encodePath(join(...segments));

/**
 * Yields the files and symbolic links below `root`. It follows no link and never enters a `.git` directory.
 *
 * @throws {InputError} For an unsupported path, unless `options.onOmitted` is set.
 */
export function* walkDirectory(root: string, options: WalkOptions = {}): Generator<WalkedFile> {
  const skippedPaths = new Set(options.skip);
  const trackedPaths = new Set(options.tracked?.flatMap((path) => [path, ...listParentPaths(path)]));

  function* visitDirectory(pathPrefix: string, parentRules: IgnoreRules[], isIgnored: boolean): Generator<WalkedFile> {
    const rules = options.gitignore ? [...parentRules, ...readIgnoreRules(root, pathPrefix)] : parentRules;
    for (const name of fs.readdirSync(joinEncodedPath(root, pathPrefix), 'buffer').sort(Buffer.compare)) {
      const path = pathPrefix + decodePath(name);
      if (name.toString().toLowerCase() === '.git' || skippedPaths.has(path)) continue;
      try {
        if (!isUtf8(name) && !trackedPaths.has(path)) throw new UnsupportedPathError('its name is not UTF-8');
        if (Buffer.byteLength(path) > MAX_PATH_BYTES) {
          throw new UnsupportedPathError(`its path is longer than ${MAX_PATH_BYTES} bytes`);
        }
        const fullPath = joinEncodedPath(root, path);
        const stats = fs.lstatSync(fullPath);
        const isPathIgnored = isIgnored || matchesIgnoreRules(rules, stats.isDirectory() ? `${path}/` : path);
        if (isPathIgnored && !trackedPaths.has(path)) continue;
        if (stats.isDirectory()) {
          if (listParentPaths(path).length >= MAX_DIRECTORY_DEPTH) {
            throw new UnsupportedPathError(`it is more than ${MAX_DIRECTORY_DEPTH} directories deep`);
          }
          yield* visitDirectory(`${path}/`, rules, isPathIgnored);
        } else if (stats.isSymbolicLink() && path.toLowerCase().split('/').includes('.gitmodules')) {
          throw new UnsupportedPathError('git rejects a symbolic link with this name');
        } else if (stats.isFile() || stats.isSymbolicLink()) {
          if (stats.isFile()) fs.accessSync(fullPath, fs.constants.R_OK);
          yield { path, size: stats.size, read: () => readFileEntry(fullPath, stats) };
        }
      } catch (error) {
        if (!options.onOmitted) {
          throw error instanceof UnsupportedPathError ? new InputError(`${join(root, path)}: ${error.message}`) : error;
        }
        options.onOmitted(path, (error as NodeJS.ErrnoException).code ?? (error as Error).message);
      }
    }
  }

  yield* visitDirectory('', [], false);
}

/** Parses the text of a `.gitignore` file, which is case-sensitive as on Linux. */
export const parseGitignore = (text: string) => ignore({ ignorecase: false, allowRelativePaths: true }).add(text);

function readIgnoreRules(root: string, pathPrefix: string): IgnoreRules[] {
  const path = joinEncodedPath(root, pathPrefix, '.gitignore');
  try {
    const stats = fs.lstatSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_GITIGNORE_BYTES) return [];
    return [{ pathPrefix, patterns: parseGitignore(readFileEntry(path, stats).content.toString()) }];
  } catch {
    // The agent can make the file unreadable.
    return [];
  }
}

/** The innermost `.gitignore` with a matching pattern decides. */
function matchesIgnoreRules(rules: IgnoreRules[], path: string): boolean {
  const results = rules.map(({ pathPrefix, patterns }) => patterns.test(path.slice(pathPrefix.length)));
  return results.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

/** Reads the file or symbolic link at `path`, which `stats` describes. */
export function readFileEntry(path: string | Buffer, stats: fs.Stats): FileEntry {
  if (stats.isSymbolicLink()) return { kind: 'link', content: fs.readlinkSync(path, 'buffer') };
  // A running program may have replaced the file with a link or a pipe since `stats` was read.
  const descriptor = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK);
  try {
    return { kind: stats.mode & 0o100 ? 'executable' : 'file', content: fs.readFileSync(descriptor) };
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Reads all files that `walkDirectory` yields. */
export function readTree(root: string, options?: WalkOptions): FileTree {
  return new Map(walkDirectory(root, options).map((file) => [file.path, file.read()]));
}

interface WriteOptions {
  /** The owner of the files and directories that are created. */
  owner?: { uid: number; gid: number };
  /** Paths to remove first, together with everything below them. */
  remove?: string[];
}

/** Writes `tree` into `root`. It replaces any conflicting file, directory or link, and never writes through a link. */
export function writeTree(root: string, tree: FileTree, { owner, remove: removedPaths = [] }: WriteOptions = {}): void {
  const setOwner = (path: Buffer) => owner && fs.lchownSync(path, owner.uid, owner.gid);
  const removeRecursively = (path: Buffer) => fs.rmSync(path, { recursive: true, force: true });
  const directories = new Set(['', ...[...removedPaths, ...tree.keys()].flatMap(listParentPaths)]);
  for (const directory of directories) {
    const fullPath = joinEncodedPath(root, directory);
    if (!removedPaths.includes(directory) && fs.lstatSync(fullPath, { throwIfNoEntry: false })?.isDirectory()) continue;
    removeRecursively(fullPath);
    fs.mkdirSync(fullPath, { recursive: true });
    setOwner(fullPath);
  }
  for (const path of removedPaths) if (!directories.has(path)) removeRecursively(joinEncodedPath(root, path));
  for (const [path, { kind, content }] of tree) {
    const fullPath = joinEncodedPath(root, path);
    if (fs.lstatSync(fullPath, { throwIfNoEntry: false })) removeRecursively(fullPath);
    if (kind === 'link') fs.symlinkSync(content, fullPath);
    else fs.writeFileSync(fullPath, content, { mode: kind === 'executable' ? 0o755 : 0o644 });
    setOwner(fullPath);
  }
}
