import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { quoteShellWord } from '../../../common/strings.ts';
import { type FileTree, filterTree, overlayTree, prefixPaths } from '../../../common/tree/file-tree.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { catchAgentFailure } from '../in-place/agent-failure.ts';
import { ROOT_USER } from './commands.ts';
import type { HarborSettings } from './settings.ts';
import { isContainedInTree } from './task-directory.ts';

const ARTIFACT_LIMITS = { maxBytes: 128 << 20, maxFiles: 50_000 };
const MAX_LOGGED_BYTES = 1 << 20;
const DEFAULT_ARTIFACT_DIRECTORY = '/logs/artifacts';

type DirectoryContents = Pick<HarborArtifact, 'tree' | 'isOverLimit'>;

/** Reads `directory` from the sandbox. The tree is empty if the path is missing or is not a directory. */
export function readDirectoryIfPresent(sandbox: Sandbox, directory: string): Promise<DirectoryContents> {
  const pendingRead = sandbox.readDirectory(directory, new Map(), {
    ...ARTIFACT_LIMITS,
    skippedPaths: [],
    appliesGitignore: false,
    trackedPaths: [],
  });
  return catchAgentFailure<DirectoryContents>(pendingRead, () => ({ tree: new Map(), isOverLimit: false }));
}

export interface HarborArtifact {
  /** The absolute path in the agent's sandbox. */
  source: string;
  destination?: string;
  kind: 'file' | 'directory';
  /** The files of a directory by their paths relative to `source`, or a single file by its base name. */
  tree: FileTree;
  isOverLimit: boolean;
}

/** Reads the task's artifacts from the agent's sandbox. A missing one is omitted, for the verifier to detect. */
export async function collectArtifacts(
  sandbox: Sandbox,
  declaredArtifacts: HarborSettings['artifacts'],
): Promise<HarborArtifact[]> {
  const artifacts = declaredArtifacts.map((artifact) => ({
    ...artifact,
    source: posix.resolve(sandbox.directories.workspace, artifact.source),
  }));
  if (!artifacts.some(({ source }) => source === DEFAULT_ARTIFACT_DIRECTORY))
    artifacts.unshift({ source: DEFAULT_ARTIFACT_DIRECTORY, exclude: [] });
  const pendingArtifacts = artifacts.map(async ({ source, destination, exclude }): Promise<HarborArtifact> => {
    const [content, directory, gitDirectory] = await Promise.all([
      sandbox.readFile(source, ARTIFACT_LIMITS.maxBytes),
      readDirectoryIfPresent(sandbox, source),
      readDirectoryIfPresent(sandbox, `${source}/.git`),
    ]);
    if (content) {
      const { code } = await sandbox.exec(
        { script: `test -x ${quoteShellWord(source)}`, user: ROOT_USER },
        { timeoutSeconds: 60 },
      );
      return {
        source,
        destination,
        kind: 'file',
        tree: new Map([[posix.basename(source), { kind: code === 0 ? 'executable' : 'file', content }]]),
        isOverLimit: false,
      };
    }
    // As with tar, a pattern matches at any depth.
    const patterns = exclude
      .map((pattern) => pattern.replace(/^\.\//, ''))
      .flatMap((name) => [`**/${name}`, `**/${name}/**`]);
    const isExcluded = picomatch(patterns, { dot: true });
    const completeTree = overlayTree(directory.tree, prefixPaths('.git', gitDirectory.tree));
    const tree = filterTree(completeTree, (path, entry) => isContainedInTree(path, entry) && !isExcluded(path));
    return {
      source,
      destination,
      kind: 'directory',
      tree,
      isOverLimit: directory.isOverLimit || gitDirectory.isOverLimit,
    };
  });
  return (await Promise.all(pendingArtifacts)).filter(({ tree, isOverLimit }) => tree.size > 0 || isOverLimit);
}

/** Writes each artifact to the path that it had in the agent's sandbox. */
export async function writeArtifacts(sandbox: Sandbox, artifacts: HarborArtifact[], user?: string): Promise<void> {
  for (const { source, kind, tree } of artifacts) {
    if (kind === 'file') await sandbox.writeFiles(posix.dirname(source), tree, { owner: user });
    else await sandbox.replaceDirectory(source, tree, { owner: user });
    // A tree cannot contain an empty directory, and git requires `refs` to recognize a repository.
    if (tree.has('.git/HEAD')) await sandbox.createDirectory(`${source}/.git/refs`, { owner: user });
  }
}

/**
 * Serializes all artifacts as one JSON file, so that no file name that the agent chose, such as `result.json`, appears
 * in the run directory. A binary file, or one beyond `MAX_LOGGED_BYTES` in total, is listed with its size only.
 */
export function serializeArtifacts(artifacts: HarborArtifact[]): string {
  let remainingBytes = MAX_LOGGED_BYTES;
  const entries = artifacts.flatMap(({ source, destination = source, kind, tree }) =>
    [...tree].map(([path, { content }]) => {
      const isIncluded = content.length <= remainingBytes && isUtf8(content);
      if (isIncluded) remainingBytes -= content.length;
      const loggedPath = kind === 'file' ? posix.normalize(destination) : posix.join(destination, path);
      return [loggedPath, isIncluded ? content.toString() : { bytes: content.length }];
    }),
  );
  return `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
}
