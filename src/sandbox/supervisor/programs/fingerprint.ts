import { createHash } from 'node:crypto';
import { readSync } from 'node:fs';
import { hasChangedSince, readRegularFile, readTextFile, resolvePath } from './filesystem.ts';

const MAX_FILE_BYTES = 1 << 30;
const MAX_LAUNCHER_BYTES = 1024;
const readBuffer = Buffer.allocUnsafe(1 << 20);

/** The statements with which versions of pip and uv remove a suffix from a launcher's name. */
const SUFFIX_STATEMENTS = [
  "    sys.argv[0] = re.sub(r'(-script\\.pyw|\\.exe)?$', '', sys.argv[0])\n",
  "    sys.argv[0] = re.sub(r'(-script\\.pyw?|\\.exe)?$', '', sys.argv[0])\n",
  "    sys.argv[0] = sys.argv[0].removesuffix('.exe')\n",
  "    if sys.argv[0].endswith('.exe'):\n        sys.argv[0] = sys.argv[0][:-4]\n",
  "    if sys.argv[0].endswith('-script.pyw'):\n        sys.argv[0] = sys.argv[0][:-11]\n    elif sys.argv[0].endswith('.exe'):\n        sys.argv[0] = sys.argv[0][:-4]\n",
];

const LAUNCHER_PATTERN =
  /^#!(\S+)\n(?:# -\*- coding: utf-8 -\*-\n|import (?:re|sys)\n|\n)+from ([\w.]+) import (\w+)\n+if __name__ == '__main__':\n(.*) {4}sys\.exit\((\3[\w.]*)\(\)\)\n*$/s;

/**
 * Returns a value that is equal for files with the same behaviour: the hash of the content, or the entry point of a Python
 * launcher, which each installer writes differently. Returns null unless `path` resolves to a regular file of at most 1 GiB.
 * A launcher is recognized only if its interpreter is in /usr/bin or has not changed since `sinceMs`.
 */
export function computeFingerprint(path: string, sinceMs: number): string | null {
  return parseEntryPoint(path, sinceMs) ?? readRegularFile(path, MAX_FILE_BYTES, hashContent) ?? null;
}

function parseEntryPoint(path: string, sinceMs: number): string | undefined {
  const text = readTextFile(path, MAX_LAUNCHER_BYTES).replaceAll('"', "'");
  const [, interpreter = '', module, , statement = '', callable] = LAUNCHER_PATTERN.exec(text) ?? [];
  if (!SUFFIX_STATEMENTS.includes(statement)) return undefined;
  const realPath = resolvePath(interpreter) ?? '';
  const isTrusted = realPath.startsWith('/usr/bin/') || !hasChangedSince(realPath, sinceMs);
  return isTrusted && /\/(python|pypy)[\d.]*$/.test(realPath) ? `${module}:${callable}` : undefined;
}

function hashContent(descriptor: number, size: number): string {
  const hash = createHash('sha256');
  for (let offset = 0; offset < size; offset += readBuffer.length) {
    hash.update(readBuffer.subarray(0, readSync(descriptor, readBuffer, 0, readBuffer.length, offset)));
  }
  return hash.digest('hex');
}
