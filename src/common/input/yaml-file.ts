import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Pair } from 'yaml';
import type { z } from 'zod';
import { InputError } from '../errors.ts';
import { isObject } from '../json.ts';
import { formatSourceLocation, type KeyPath, parseWithSchema } from './parse-with-schema.ts';
import { readUtf8File } from './text-file.ts';
import { isMergeKey, parseYaml } from './yaml-document.ts';

/** Matches the top-level keys that schemas ignore, so that a file can define anchors under them. */
export const EXTENSION_KEY_PATTERN = /^x-/;

/** The characters that an input method or a web page substitutes for a colon, a comma or a space. */
const CONFUSABLE_CHARACTER_PATTERN = /[：，\u00a0\u3000]/;

interface YamlFile {
  /**
   * Validates the file's data and returns the output of `schema`.
   *
   * @throws {InputError} With the line of each invalid value.
   */
  parseData<Schema extends z.ZodType>(schema: Schema): z.output<Schema>;
  /** Returns the location of the value at `keyPath`, such as `task.yml:12: rubric.2.needs`. */
  getSourceLocation(keyPath: KeyPath): string;
}

/** Reads the YAML file at `path` and returns the output of `schema`. Throws an `InputError` if the file is invalid. */
export const readYamlFile = <Schema extends z.ZodType>(path: string, schema: Schema) =>
  openYamlFile(path).parseData(schema);

/**
 * Reads the YAML file at `path` and checks its syntax.
 *
 * @throws {InputError} If the file is unreadable or is not valid YAML.
 */
export function openYamlFile(path: string): YamlFile {
  const text = readUtf8File(path);
  const getLineNumber = (offset: number) => text.slice(0, offset).split('\n').length;

  /** Describes a character in the line at `offset` that looks correct in an editor but is not YAML syntax. */
  function formatCharacterHint(offset: number): string {
    const line = text.split('\n')[getLineNumber(offset) - 1] ?? '';
    if (/^ *\t/.test(line)) return ' (the line has a tab where YAML needs spaces)';
    const [character] = CONFUSABLE_CHARACTER_PATTERN.exec(line) ?? [];
    if (!character) return '';
    const codePoint = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return ` (the line has U+${codePoint} where YAML needs a plain "${character.normalize('NFKC')}")`;
  }

  const document = parseYaml(text, (offset, message) => {
    throw new InputError(`${path}:${getLineNumber(offset)}: ${message}${formatCharacterHint(offset)}`);
  });

  function getSourceLocation(keyPath: KeyPath): string {
    const { offset, sourceKeyPath } = locateKeyPath(document, keyPath);
    return formatSourceLocation(`${path}:${getLineNumber(offset)}`, sourceKeyPath);
  }

  function parseData<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
    const data: unknown = document.toJS({ maxAliasCount: -1 }) || {};
    if (typeof data === 'string') {
      const hint = formatCharacterHint(locateKeyPath(document, []).offset);
      throw new InputError(`${getSourceLocation([])}: must have lines of the form "key: value"${hint}`);
    }
    return parseWithSchema(schema, isObject(data) ? removeExtensionKeys(data) : data, getSourceLocation);
  }

  return { parseData, getSourceLocation };
}

const removeExtensionKeys = (data: object) =>
  Object.fromEntries(Object.entries(data).filter(([key]) => !EXTENSION_KEY_PATTERN.test(key)));

/**
 * Returns the offset of the deepest key of `keyPath` that exists in `document`, and `keyPath` without the keys and
 * indexes that a shorthand form omits.
 */
function locateKeyPath(document: Document, keyPath: KeyPath): { offset: number; sourceKeyPath: KeyPath } {
  const resolveAlias = (node: unknown) => (isAlias(node) ? node.resolve(document) : node);
  /** Returns the pairs of a mapping, followed by those that it merges. */
  const listPairs = (node: unknown): Pair[] => {
    if (isSeq(node)) return node.items.map(resolveAlias).flatMap(listPairs);
    if (!isMap(node)) return [];
    const mergePairs = node.items.filter(({ key }) => isMergeKey(key));
    return [...node.items, ...mergePairs.flatMap(({ value }) => listPairs(resolveAlias(value)))];
  };

  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  const sourceKeyPath: PropertyKey[] = [];
  for (const key of keyPath) {
    const isOmittedByShorthand = typeof key === 'number' ? !isSeq(node) : isScalar(node) && sourceKeyPath.length > 0;
    if (isOmittedByShorthand) continue;
    const hasKey = (pair: Pair) =>
      isScalar(pair.key) && String(pair.key.value).toLowerCase() === String(key).toLowerCase();
    const pair = isMap(node) ? listPairs(node).find(hasKey) : undefined;
    const childNode = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const firstNode = pair?.key ?? childNode;
    if (isNode(firstNode)) offset = firstNode.range?.[0] ?? offset;
    node = resolveAlias(childNode);
    sourceKeyPath.push(key);
  }
  return { offset, sourceKeyPath };
}

/**
 * Returns the path of `fileName` in `directory`, ignoring letter case and also accepting the extension `.yaml`.
 *
 * @param fileName A lowercase name that ends in `.yml`.
 * @throws {InputError} If several files match.
 */
export function findYamlFile(directory: string, fileName: string): string | undefined {
  const names = readdirSync(directory).filter((name) => name.toLowerCase().replace(/\.yaml$/, '.yml') === fileName);
  const [path, conflictingPath] = names.sort().map((name) => join(directory, name));
  if (conflictingPath) throw new InputError(`Both ${path} and ${conflictingPath} exist. Remove one of them.`);
  return path;
}
