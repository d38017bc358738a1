// Replaces secrets with a placeholder in trial artifacts, logs and provider responses.
import { quoteShellWord } from './strings.ts';
import { type FileEntry, type FileTree, listChangedPaths } from './tree/file-tree.ts';

export const SECRET_PLACEHOLDER = '[secret]';

const SECRET_NAME_PATTERN = /KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL/i;
const URL_PASSWORD_PATTERN = /:\/\/[^/:@]*:([^/@]+)@/;
const ABSOLUTE_PATH_PATTERN = /^\/[\w./-]*$/;
/** A line break, literal or escaped. `base64` and `xxd` can insert one at any position of an encoded secret. */
const LINE_BREAK_PATTERN = /\r?\n|\\n/g;

/** Local model servers accept a word such as `none` as an API key. The model must still be able to write that word. */
const MIN_API_KEY_LENGTH = 8;

/**
 * Returns the values in `env` whose variable names indicate a secret, and the passwords in URLs. Paths and values that
 * are short enough to be ordinary words are excluded.
 */
export function findSecretsInEnv(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(env)
    .map(
      ([name, value = '']) =>
        URL_PASSWORD_PATTERN.exec(value)?.[1] ?? (SECRET_NAME_PATTERN.test(name) ? value.trim() : ''),
    )
    .filter((value) => !ABSOLUTE_PATH_PATTERN.test(value) && value.length >= (/\d/.test(value) ? 8 : 16));
}

/** Returns the distinct encodings of `secrets`. The longest come first, because one secret may contain another. */
function collectEncodings(secrets: string[], listEncodings: (secret: string) => string[]): string[] {
  return [...new Set(secrets.flatMap(listEncodings))].sort((first, second) => second.length - first.length);
}

const replaceWithPlaceholder = (text: string, patterns: (string | RegExp)[]) =>
  patterns.reduce<string>((redactedText, pattern) => redactedText.replaceAll(pattern, SECRET_PLACEHOLDER), text);

/** Returns the encodings in which a server can echo `secret`: literally, in JSON with escaped slashes, or in a URL. */
const listResponseEncodings = (secret: string) => [secret, secret.replaceAll('/', '\\/'), encodeURIComponent(secret)];

/** Returns the encodings in which programs commonly print `secret`. */
function listOutputEncodings(secret: string): string[] {
  const bytes = Buffer.from(secret);
  // Base64 encodes groups of three bytes, so the result depends on the offset of the secret in the encoded data.
  const base64Encodings = [0, 1, 2].flatMap((offset) => {
    const alignedBytes = bytes.subarray(offset, bytes.length - ((bytes.length - offset) % 3));
    return alignedBytes.length >= 6 ? [alignedBytes.toString('base64'), alignedBytes.toString('base64url')] : [];
  });
  // The lines of a PEM file are redacted separately, since they can be printed with any separator.
  const lines = secret.split(/\r?\n/).filter((line) => line.length >= 16 && !line.startsWith('-----'));
  const escapeJson = (text: string) => JSON.stringify(text).slice(1, -1);
  // A trajectory is JSON, and its tool calls contain JSON and shell commands.
  const escapedEncodings = [secret, escapeJson(secret), quoteShellWord(secret).slice(1, -1)];
  return [
    ...escapedEncodings,
    ...escapedEncodings.map(escapeJson),
    encodeURIComponent(secret),
    bytes.toString('hex'),
    ...base64Encodings,
    ...lines,
  ];
}

/** Returns patterns for `encoding` with line breaks at any position. It is split because a pattern's size is limited. */
const createWrappedLinePatterns = (encoding: string) =>
  (encoding.match(/^.{1,400}|.{16,400}/g) ?? []).map((segment) => {
    const characterClasses = [...segment].map((character) => `[${character}]`);
    return new RegExp(characterClasses.join(`(?:${LINE_BREAK_PATTERN.source})?`), 'g');
  });

/** Redacts stored or printed data. */
export interface Redactor {
  /** The distinct secrets that it redacts. */
  secrets: string[];
  /** Returns `text` with each secret, in any common encoding, replaced by `SECRET_PLACEHOLDER`. */
  redactText(text: string): string;
  /** Does the same for binary data, and preserves all other bytes. */
  redactBytes(bytes: Buffer): Buffer;
}

/** Creates a redactor for all non-empty `secretValues`, regardless of their length. */
export function createRedactor(secretValues: string[]): Redactor {
  const secrets = [...new Set(secretValues.filter(Boolean))];
  const textEncodings = collectEncodings(secrets, listOutputEncodings);
  if (textEncodings.length === 0) return { secrets, redactText: (text) => text, redactBytes: (bytes) => bytes };
  // Latin-1 maps bytes to characters one to one, so the rest of a binary file is unchanged.
  const byteEncodings = textEncodings.map((encoding) => Buffer.from(encoding).toString('latin1'));
  const wrappableEncodings = textEncodings.filter((encoding) => /^[\w+/-]+$/.test(encoding));

  function redactEncodings(text: string, encodings: string[]): string {
    const redactedText = replaceWithPlaceholder(text, encodings);
    const unwrappedText = redactedText.replace(LINE_BREAK_PATTERN, '');
    const wrappedEncodings = wrappableEncodings.filter((encoding) => unwrappedText.includes(encoding));
    return replaceWithPlaceholder(redactedText, wrappedEncodings.flatMap(createWrappedLinePatterns));
  }

  return {
    secrets,
    redactText: (text) => redactEncodings(text, textEncodings),
    redactBytes: (bytes) => Buffer.from(redactEncodings(bytes.toString('latin1'), byteEncodings), 'latin1'),
  };
}

/** Redacts a provider's responses. It searches for fewer encodings than `Redactor`, since it runs on every chunk. */
export interface StreamRedactor {
  /** Returns `text` with each secret replaced by `SECRET_PLACEHOLDER`. */
  redactText(text: string): string;
  /** Redacts secrets that span `chunks`. It buffers only a suffix that could be the start of a secret. */
  redactStream(chunks: AsyncIterable<string>): AsyncGenerator<string>;
}

/** Creates a redactor for those of `secrets` that have at least `MIN_API_KEY_LENGTH` characters. */
export function createStreamRedactor(...secrets: string[]): StreamRedactor {
  const longSecrets = secrets.filter(({ length }) => length >= MIN_API_KEY_LENGTH);
  const encodings = collectEncodings(longSecrets, listResponseEncodings);
  const maxEncodingLength = encodings[0]?.length ?? 0;
  const redactText = (text: string) => replaceWithPlaceholder(text, encodings);

  /** Returns the index of the longest suffix of `text` that starts an encoding, or else the length of `text`. */
  function findPartialSecretIndex(text: string): number {
    let index = Math.max(0, text.length - maxEncodingLength);
    while (index < text.length && !encodings.some((encoding) => encoding.startsWith(text.slice(index)))) index++;
    return index;
  }

  return {
    redactText,
    async *redactStream(chunks) {
      let bufferedText = '';
      for await (const chunk of chunks) {
        const redactedText = redactText(bufferedText + chunk);
        const safeLength = findPartialSecretIndex(redactedText);
        bufferedText = redactedText.slice(safeLength);
        if (safeLength > 0) yield redactedText.slice(0, safeLength);
      }
      if (bufferedText) yield bufferedText;
    },
  };
}

type TreeFile = [path: string, entry: FileEntry];

/** Returns the files of `patchedTree` that are new or differ from those of `baseTree`. */
function listChangedFiles(baseTree: FileTree, patchedTree: FileTree): TreeFile[] {
  return listChangedPaths(baseTree, patchedTree).flatMap((path) => {
    const entry = patchedTree.get(path);
    return entry ? [[path, entry]] : [];
  });
}

const containsText = (files: Iterable<TreeFile>, text: string) =>
  [...files].some(([path, { content }]) => path.includes(text) || content.includes(text));

const containsSecret = ([path, { content }]: TreeFile, redactor: Redactor) =>
  redactor.redactText(path) !== path || !redactor.redactBytes(content).equals(content);

/** Whether the path or the content of a file that `patchedTree` changes contains `SECRET_PLACEHOLDER`. */
export const hasSecretPlaceholder = (baseTree: FileTree, patchedTree: FileTree) =>
  containsText(listChangedFiles(baseTree, patchedTree), SECRET_PLACEHOLDER);

/**
 * Redacts the paths and contents of the files that `patchedTree` changes. A value that occurs in `baseTree` is public
 * and is retained. The patch between the trees therefore needs no further redaction, which would corrupt it.
 *
 * @returns The redacted tree, and the secrets that were removed from it.
 */
export function redactChanges(
  baseTree: FileTree,
  patchedTree: FileTree,
  redactor: Redactor,
): { tree: FileTree; secrets: string[] } {
  const affectedFiles = listChangedFiles(baseTree, patchedTree).filter((file) => containsSecret(file, redactor));
  if (affectedFiles.length === 0) return { tree: patchedTree, secrets: [] };
  const secrets = redactor.secrets.filter((secret) => {
    const secretRedactor = createRedactor([secret]);
    return affectedFiles.some((file) => containsSecret(file, secretRedactor)) && !containsText(baseTree, secret);
  });
  const { redactText, redactBytes } = createRedactor(secrets);
  const tree = new Map(patchedTree);
  for (const [path, entry] of affectedFiles) {
    tree.delete(path);
    tree.set(redactText(path), { ...entry, content: redactBytes(entry.content) });
  }
  return { tree, secrets };
}

/** Returns only the tree of `redactChanges`. */
export const redactPatchedTree = (baseTree: FileTree, patchedTree: FileTree, redactor: Redactor): FileTree =>
  redactChanges(baseTree, patchedTree, redactor).tree;
