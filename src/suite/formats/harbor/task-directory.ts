import { join } from 'node:path';
import { readUtf8File } from '../../../common/input/text-file.ts';
import { walkDirectory } from '../../../common/tree/disk.ts';
import type { FileEntry, FileTree } from '../../../common/tree/file-tree.ts';
import { MAX_TREE_BYTES } from '../../../common/tree/file-tree.ts';

const INSTRUCTION_FILE = 'instruction.md';
/** The other paths that have a meaning in Harbor's format. */
const WELL_KNOWN_PATHS = [
  'environment/Dockerfile',
  'environment/docker-compose.yaml',
  'tests/Dockerfile',
  'tests/docker-compose.yaml',
  'tests/test.sh',
  'solution/solve.sh',
];
const USED_PATH_PATTERN = /^(instruction\.md$|(environment|tests|solution)(\/|$))/i;

/**
 * Returns whether the entry is a regular file, or a symbolic link whose target is inside its tree. `..` is accepted
 * only at the start of the target, since any other segment may itself be a link.
 */
export function isContainedInTree(path: string, { kind, content }: FileEntry): boolean {
  if (kind !== 'link') return true;
  const segments = content.toString().split('/');
  const parentSegmentCount = segments.lastIndexOf('..') + 1;
  return (
    segments[0] !== '' &&
    segments.slice(0, parentSegmentCount).every((name) => name === '..') &&
    parentSegmentCount < path.split('/').length
  );
}

/** Reads a task's directory without following symbolic links, which could point to any file on the host. */
export function readTaskDirectory(directory: string) {
  const entries = Array.from(walkDirectory(directory)).filter(({ path }) => USED_PATH_PATTERN.test(path));
  const isTooLarge = entries.reduce((sum, { size }) => sum + size, 0) > MAX_TREE_BYTES;
  const files = new Map<string, FileEntry>();
  const exactPaths = new Set(entries.map(({ path }) => path));
  for (const { path, read } of isTooLarge ? [] : entries) {
    const wellKnownPath = WELL_KNOWN_PATHS.find(
      (candidate) =>
        candidate === path || (candidate.toLowerCase() === path.toLowerCase() && !exactPaths.has(candidate)),
    );
    files.set(
      wellKnownPath ?? path.replace(/^[^/]+/, (topDirectory) => topDirectory.toLowerCase()),
      wellKnownPath ? normalizeWindowsText(read()) : read(),
    );
  }

  const unsupportedFeatures = [...files].flatMap(([path, entry]) => {
    if (entry.kind === 'link' && !isUsableLink(path, entry)) return `the link ${path}`;
    return /^(environment\/docker-compose\.yaml|(tests|solution)\/(.*\/)?\.harborignore)$/.test(path) ? path : [];
  });
  if (isTooLarge) unsupportedFeatures.push(`files of more than ${MAX_TREE_BYTES >> 20} MiB`);

  const instruction = entries.find(({ path }) => path.toLowerCase() === INSTRUCTION_FILE);
  const isRegularFile = !isTooLarge && files.get(INSTRUCTION_FILE)?.kind !== 'link';
  const getSubtree = (topDirectory: string): FileTree =>
    new Map(
      [...files].flatMap(([path, entry]) =>
        path.startsWith(topDirectory) ? [[path.slice(topDirectory.length), entry]] : [],
      ),
    );
  return {
    instruction: instruction && isRegularFile ? readUtf8File(join(directory, instruction.path)) : undefined,
    environment: getSubtree('environment/'),
    tests: getSubtree('tests/'),
    solution: getSubtree('solution/'),
    unsupportedFeatures,
  };
}

/**
 * An image build receives links unchanged. Harbor would replace any other link with its target, so that must be inside
 * the same tree.
 */
function isUsableLink(path: string, entry: FileEntry): boolean {
  const [topDirectory, ...segments] = path.split('/');
  return segments.length > 0 && (topDirectory === 'environment' || isContainedInTree(segments.join('/'), entry));
}

/**
 * Removes a BOM, and converts CRLF to LF if the first line ends in CRLF. In any other file, a CRLF may be intentional.
 */
function normalizeWindowsText(entry: FileEntry): FileEntry {
  const text = entry.content.toString('latin1').replace(/^\xEF\xBB\xBF/, '');
  return { ...entry, content: Buffer.from(/^[^\n]*\r\n/.test(text) ? text.replaceAll('\r\n', '\n') : text, 'latin1') };
}
