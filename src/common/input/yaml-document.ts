// Parses YAML syntax and enforces its limits. Every scalar is parsed as a string, so that `1.10` or `no` becomes a number
// or a boolean only where a schema expects one.
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, parseDocument, type ScalarTag } from 'yaml';
import { MIB } from './text-file.ts';

const MAX_ALIAS_COUNT = 1000;
const MAX_DEPTH = 100;
const STANDARD_TAG_PATTERN = /^tag:yaml.org,2002:(str|int|float|bool|null|seq|map)$/;
const QUOTING_HINT = 'If it is text, put it in quotes';
const DEPTH_MESSAGE = `is nested more than ${MAX_DEPTH} levels deep`;

/** Parses `null` and `~` as the empty string, which is also the value of a key with nothing after it. */
const NULL_TAG: ScalarTag = { tag: 'tag:yaml.org,2002:null', default: true, test: /^(~|null)$/i, resolve: () => '' };

/** Replaces the library's messages that address a programmer, or that describe a symptom instead of the cause. */
const MESSAGES_BY_ERROR_CODE: Record<string, string> = {
  MULTIPLE_DOCS: 'a second document starts here. Remove the "---"',
  BLOCK_AS_IMPLICIT_KEY: 'a value with ": " in it needs quotes, and keys of one mapping need the same indentation',
  MULTILINE_IMPLICIT_KEY: 'must have the form "key: value", with a space after the colon',
  BAD_DQ_ESCAPE: 'in double quotes a backslash starts an escape. Double it, or use single quotes',
  RESOURCE_EXHAUSTION: DEPTH_MESSAGE,
};

export const isMergeKey = (key: unknown) => isScalar(key) && key.type === 'PLAIN' && key.source === '<<';

type ErrorThrower = (offset: number, message: string) => never;

interface Anchor {
  node: unknown;
  /** The approximate length of `node` with its aliases expanded. It is undefined while `node` is being validated. */
  expandedSize?: number;
}

/**
 * Parses `text` as a single YAML document.
 *
 * @param throwError Called for the first error, with its offset in `text`.
 */
export function parseYaml(text: string, throwError: ErrorThrower): Document {
  const document = parseDocument(text, {
    schema: 'failsafe',
    customTags: [NULL_TAG],
    merge: true,
    prettyErrors: false,
    // The library's check takes quadratic time, and does not name the key.
    uniqueKeys: false,
  });
  const [error] = document.errors;
  if (error) throwError(error.pos[0], MESSAGES_BY_ERROR_CODE[error.code] ?? error.message);
  validateDocument(document, throwError);
  return document;
}

/**
 * Rejects syntax that would be misinterpreted, and aliases that expand excessively. The library's own limit counts uses
 * instead of size: it lets empty lists multiply, and it rejects the hundredth use of a small anchor.
 */
function validateDocument(document: Document, throwError: ErrorThrower): void {
  const anchors = new Map<string, Anchor>();
  let aliasCount = 0;
  let totalAliasSize = 0;
  const resolveAlias = (node: unknown) => (isAlias(node) ? anchors.get(node.source)?.node : node);
  const isMergeable = (node: unknown) => isMap(node) || (isSeq(node) && node.items.map(resolveAlias).every(isMap));

  function validateAlias(anchorName: string, offset: number): number {
    const anchor = anchors.get(anchorName);
    if (!anchor) throwError(offset, `*${anchorName} refers to no earlier anchor. ${QUOTING_HINT}`);
    if (anchor.expandedSize === undefined) throwError(offset, `*${anchorName} is inside its own anchor`);
    totalAliasSize += anchor.expandedSize;
    if (++aliasCount > MAX_ALIAS_COUNT) throwError(offset, `more than the limit of ${MAX_ALIAS_COUNT} aliases`);
    if (totalAliasSize > MIB) throwError(offset, 'aliases expand to more than the limit of 1 MiB');
    return anchor.expandedSize;
  }

  /** Returns the expanded size of `node`. */
  function validateNode(node: unknown, depth: number): number {
    if (!isNode(node)) return 0;
    const offset = node.range?.[0] ?? 0;
    if (depth > MAX_DEPTH) throwError(offset, DEPTH_MESSAGE);
    if (isAlias(node)) return validateAlias(node.source, offset);
    if (node.tag && !STANDARD_TAG_PATTERN.test(node.tag)) {
      throwError(offset, `the tag ${node.tag} is unknown. ${QUOTING_HINT}`);
    }

    const anchor: Anchor = { node };
    if (node.anchor) anchors.set(node.anchor, anchor);
    let size = 4 + (isScalar(node) ? String(node.value).length : 0);
    if (isSeq(node)) for (const item of node.items) size += validateNode(item, depth + 1);
    const seenKeys = new Set<unknown>();
    for (const { key, value } of isMap(node) ? node.items : []) {
      size += validateNode(key, depth + 1) + validateNode(value, depth + 1);
      const keyNode = resolveAlias(key);
      const keyOffset = (isNode(key) && key.range?.[0]) || offset;
      if (!isScalar(keyNode)) throwError(keyOffset, `a key must be text, not a list or a mapping. ${QUOTING_HINT}`);
      if (isMergeKey(key) && !isMergeable(resolveAlias(value))) throwError(keyOffset, '"<<" requires a mapping');
      if (seenKeys.has(keyNode.value)) throwError(keyOffset, `duplicate key "${keyNode.value}"`);
      seenKeys.add(keyNode.value);
    }
    anchor.expandedSize = size;
    return size;
  }

  validateNode(document.contents, 0);
}
