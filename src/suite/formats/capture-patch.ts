import { posix } from 'node:path';
import { listIndexedPaths } from '../../common/git/tree-operations.ts';
import { pluralizeNoun } from '../../common/strings.ts';
import type { FileTree } from '../../common/tree/file-tree.ts';
import { restorePaths } from '../../common/tree/glob.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { AgentResult } from '../driver.ts';
import type { Task } from '../task.ts';

export interface WorkspaceLimits {
  maxBytes: number;
  maxFiles: number;
}

/** Only the files that differ from the starting repository count towards these limits. */
export const PATCH_LIMITS: WorkspaceLimits = { maxBytes: 50 << 20, maxFiles: 10_000 };
const MAX_INDEX_BYTES = 64 << 20;

type WorkspaceSource = Pick<Task, 'repository' | 'environment'>;

interface CaptureOptions {
  /** The `.git` directory that was written into the workspace. */
  gitDirectory?: FileTree;
  /** Returns a predicate for the paths of `tree` that grading does not read. */
  createDiscardMatcher?(tree: FileTree): (path: string) => boolean;
}

/** The agent's changes. `rejection` is set if they exceed `PATCH_LIMITS`, in which case `tree` is incomplete. */
export type CapturedPatch = Pick<AgentResult, 'tree' | 'rejection'> & { notes: string[] };

/**
 * Reads the workspace as plain files, without running git in it. The git index is parsed as data, and only to find the
 * ignored files that were added deliberately.
 */
export async function readWorkspace(
  sandbox: Sandbox,
  { repository, environment }: WorkspaceSource,
  options: { limits: WorkspaceLimits; gitDirectory?: FileTree; skippedPaths?: string[] },
) {
  const { limits, gitDirectory, skippedPaths = [] } = options;
  const { workspace } = sandbox.directories;
  const gitIndex = await sandbox.readFile(posix.join(workspace, '.git/index'), MAX_INDEX_BYTES);
  const isIndexChanged = gitIndex && !gitDirectory?.get('.git/index')?.content.equals(gitIndex);
  const indexedPaths = isIndexChanged ? await listIndexedPaths(gitIndex) : [];
  return sandbox.readDirectory(workspace, repository, {
    ...limits,
    skippedPaths: [...environment.installs, ...skippedPaths],
    appliesGitignore: true,
    trackedPaths: [...repository.keys(), ...indexedPaths],
  });
}

/** Reads the agent's workspace. If it exceeds the limits, it is read again without the files that grading discards. */
async function readPatchedTree(sandbox: Sandbox, source: WorkspaceSource, options: CaptureOptions) {
  const readOptions = { limits: PATCH_LIMITS, gitDirectory: options.gitDirectory };
  const snapshot = await readWorkspace(sandbox, source, readOptions);
  if (!snapshot.isOverLimit || !options.createDiscardMatcher) return snapshot;
  const isDiscarded = options.createDiscardMatcher(snapshot.tree);
  const discardedPaths = new Set([...snapshot.changedFiles.keys(), ...snapshot.pathsOverLimit].filter(isDiscarded));
  if (discardedPaths.size === 0) return snapshot;
  const skippedPaths = [...discardedPaths];
  const { tree, skippedEntries, isOverLimit } = await readWorkspace(sandbox, source, { ...readOptions, skippedPaths });
  return {
    // A skipped file is reported as deleted, so it has to be restored.
    tree: restorePaths(source.repository, (path) => discardedPaths.has(path), tree),
    skippedEntries: [...skippedEntries, `${pluralizeNoun(discardedPaths.size, 'file')} that grading discards`],
    isOverLimit,
  };
}

/** Reads the agent's changes from `sandbox`. The result has a note for each file that is omitted from the patch. */
export async function capturePatch(
  sandbox: Sandbox,
  source: WorkspaceSource,
  options: CaptureOptions = {},
): Promise<CapturedPatch> {
  const { tree, skippedEntries, isOverLimit } = await readPatchedTree(sandbox, source, options);
  const notes = skippedEntries.map((description) => `Left out of the patch: ${description}`);
  return { tree, notes, ...(isOverLimit && { rejection: 'The patch is over the limit of 50 MiB or 10,000 files' }) };
}
