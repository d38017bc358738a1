import { createSerializer } from '../digest.ts';
import type { FileEntry, FileTree } from './file-tree.ts';

const KIND_NAMES: Record<FileEntry['kind'], string> = { file: 'file', executable: 'executable', link: 'link' };

const serializeEntry = createSerializer<FileEntry>({
  kind: ['kind', (kind) => KIND_NAMES[kind]],
  content: ['content', (content) => content],
});

const serializedTrees = new WeakMap<FileTree, Map<string, unknown>>();

/** Returns the frozen form of `tree` for a stored digest. It is cached by identity, since tasks share trees. */
export function serializeTree(tree: FileTree): ReadonlyMap<string, unknown> {
  const serialized =
    serializedTrees.get(tree) ?? new Map(Array.from(tree, ([path, entry]) => [path, serializeEntry(entry)]));
  serializedTrees.set(tree, serialized);
  return serialized;
}
