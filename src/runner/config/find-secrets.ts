// Heuristics that find secrets in text that a user typed. The name of a variable or a flag can mark its value as secret,
// but a value that looks like a secret is found under any name.
import { unescape as decodePercent } from 'node:querystring';

/** `text.slice(start, end)` is secret. `value` is what a program receives, after unquoting or decoding. */
export interface SecretSpan {
  start: number;
  end: number;
  value: string;
}

const SECRET_NAME =
  /(key|token|secret|pass(word|wd|phrase)|credentials?|authorization|cookie|signature|(^|[_-])(auth|pass|pwd?|pat|pin|sig))$/i;
/** Matches the names of common settings, package managers' flags, and short flags that rarely accept a credential. */
const PUBLIC_NAME =
  /(^|[_-])(model|version|region|host|path|dir|file|mode|format|type|level|lang|lc_all)$|^--(yes|from|with|package)$|^-[^apkt]$/i;

/** Matches a boolean, or a reference to a variable or to a command's output. */
const NOT_A_LITERAL = /^(true$|false$|\$[({]|\$[A-Z_][A-Z\d_]*($|\W))/;
const NUMBER_OR_VERSION = /^v?[\d.:,-]+$/;
const PATH_PREFIX = /^(\.{0,2}\/|~\/|\$)/;

const URL_PARTS =
  /:\/\/(?:(?<userInfo>[^\s/"'`]*|[^\s/:"'`]*:(?!\d+\/)[^\s"`]*)@)?(?<host>[^\s/?#"'`]*)[^\s?#"'`]*(?<query>[?#](?:[^\s"'`|<>;)]|[;)](?=\w))*)?/dg;
const SHELL_WORD = /\\".*?\\"|"(?:\\.|[^"\\])*"|(?:'[^']*'|\\')+|(?:\\[^"]|[^\s"'`;&|()<>\\])+/.source;
/** Matches `NAME=VALUE`, `--NAME VALUE`, `NAME: VALUE` and `Bearer VALUE`. The lookahead lets a value contain further matches. */
const ASSIGNMENT = new RegExp(
  String.raw`(?<![\w-]|//)(?<name>[\w-]+)(?<separator>=|\\?["']?[ \t]*:[ \t]*|(?:[ \t]|\\\n)+(?![-\s]))(?=(?<word>${SHELL_WORD}))`,
  'dgs',
);
const TOKEN = /[^\s"'`;&|()<>=,{}[\]\\]{8,}/g;

/** Whether `value` is too long or too irregular to be an ordinary word. */
const isComplex = (value: string) => value.length >= (/[^A-Za-z_.,:-]/.test(value) ? 8 : 16);

/** Whether all of `value` is a secret. If the variable or flag `name` is not recognized, any complex value is one. */
function isSecretValue(name: string, value: string): boolean {
  if (value === '' || NOT_A_LITERAL.test(value)) return false;
  if (SECRET_NAME.test(name)) return !/^(\.{0,2}|~)\/[\w./-]*$/.test(value);
  if (/^(-u|--user)$/.test(name)) return /^[^:]*:\D/.test(value);
  if (PUBLIC_NAME.test(name) || NUMBER_OR_VERSION.test(value)) return false;
  // Commands, paths, URLs, flags and nested assignments are not secret as a whole; other rules search their parts.
  return !/[\s/]|^-|^[\w-]+=[^=]|^\w+=$|\.[a-z]{1,4}$/.test(value) && isComplex(value);
}

/** Whether a sequence of letters and digits is neither a number nor words followed by a number, such as `writeFile2`. */
function isRandom(segment: string): boolean {
  if (/^\d+$/.test(segment)) return segment.length > 10;
  if (/^([A-Z]{1,24}|(sha\d+|md5|base64)[a-z]*)$/.test(segment)) return false;
  const letters = segment.replace(/\d{1,4}$/, '');
  const words = letters.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  return /\d/.test(letters) || words.some(({ length }) => length > 15) || letters.length / words.length < 3.5;
}

function findRandomTokens(text: string, minSegmentLength: number): SecretSpan[] {
  return [...text.matchAll(TOKEN)].flatMap(({ 0: token, index: start }) => {
    const minLength = Math.max(minSegmentLength, PATH_PREFIX.test(token) ? 8 : 0);
    const segments = token.split(/[^A-Za-z\d]/).filter((segment) => segment.length >= minLength && isRandom(segment));
    if (segments.length === 0) return [];
    // A short flag can be joined to its value, as in `-pPASSWORD`.
    const values = [token.replace(/^-\w/, ''), ...segments.filter(({ length }) => length >= 8)];
    return values.map((value) => ({ start, end: start + token.length, value }));
  });
}

function findUrlSecrets(match: RegExpExecArray): SecretSpan[] {
  const { userInfo, query = '' } = match.groups ?? {};
  const getGroupStart = (group: string) => match.indices?.groups?.[group]?.[0] ?? 0;
  const createSpans = (start: number, text: string, value = text) =>
    [value, decodePercent(value)].map((value) => ({ start, end: start + text.length, value }));
  const querySpans = [...query.matchAll(/([^?#&=]*)=([^#&]+)/g)].flatMap(({ 1: name = '', 2: value = '', index }) => {
    const isSimple =
      value.length < 8 ||
      PUBLIC_NAME.test(name) ||
      [NOT_A_LITERAL, NUMBER_OR_VERSION].some((pattern) => pattern.test(value));
    return isSimple && !isSecretValue(name, value)
      ? []
      : createSpans(getGroupStart('query') + index + name.length + 1, value);
  });
  if (!userInfo) return querySpans;
  // A token can be the user name, with a constant password or none.
  const [, user = '', password = ''] = /^([^:]*):?(.*)$/.exec(userInfo) ?? [];
  const values = [isComplex(user) ? user : '', password].filter((value) => value && !NOT_A_LITERAL.test(value));
  return [...querySpans, ...values.flatMap((value) => createSpans(getGroupStart('userInfo'), userInfo, value))];
}

function findAssignedSecrets(text: string): SecretSpan[] {
  return [...text.matchAll(ASSIGNMENT)].flatMap(({ groups, indices }) => {
    const { name = '', separator = '', word = '' } = groups ?? {};
    const [start, end] = indices?.groups?.word ?? [0, 0];
    const quoteLength = /^(\\"|"|'|)/.exec(word)?.[0].length ?? 0;
    const unquotedWord = word.slice(quoteLength, word.length - quoteLength);
    const value = word.startsWith("'") ? unquotedWord.replaceAll(`'\\''`, "'") : unquotedWord.replace(/\\(\W)/g, '$1');
    const isShellSyntax = name.startsWith('-') ? !separator.includes(':') : separator === '=';
    // The other forms also occur in prose and in code, so they need both a name and a value that suggest a secret.
    const isHeader = separator.includes(':') ? SECRET_NAME.test(name) : /^(Bearer|Basic)$/i.test(name);
    const isSecret = isShellSyntax
      ? isSecretValue(name, value)
      : isHeader && isComplex(value) && !NOT_A_LITERAL.test(value) && !/\benv(iron)?\b/.test(value);
    const values = isSecret
      ? [value, unquotedWord, ...(/^(-u|--user)$/.test(name) ? [value.replace(/^[^:]*:/, '')] : [])]
      : [];
    return values.map((value) => ({ start: start + quoteLength, end: end - quoteLength, value }));
  });
}

/** Returns the credentials and the secret query values of each URL in `text`. */
export const findSecretsInUrls = (text: string) => [...text.matchAll(URL_PARTS)].flatMap(findUrlSecrets);

/**
 * Returns the secrets in a shell command or other free text.
 *
 * @param minSegmentLength A token counts as random only if it has an alphanumeric segment of at least this length.
 */
export function findSecretsInText(text: string, minSegmentLength = 6): SecretSpan[] {
  const urlSpans = findSecretsInUrls(text);
  // Spaces separate a URL's host from its path and credentials, so that redacting a token there keeps the host.
  const characters = text.split('');
  for (const { start, end } of urlSpans) characters.fill(' ', start, end + 1);
  for (const { index, indices } of text.matchAll(URL_PARTS)) {
    const hostEnd = indices?.groups?.host?.[1] ?? 0;
    characters.fill(' ', index, index + 3).fill(' ', hostEnd, hostEnd + 1);
  }
  return [...urlSpans, ...findAssignedSecrets(text), ...findRandomTokens(characters.join(''), minSegmentLength)];
}

/** Returns the secrets in the value of the variable or flag `name`. `value` is a literal, with no shell quoting. */
export function findSecretsInValue(name: string, value: string): SecretSpan[] {
  const wholeValueSpans = isSecretValue(name, value.trim())
    ? [{ start: 0, end: value.length, value: value.trim() }]
    : [];
  return [...wholeValueSpans, ...findSecretsInText(value)];
}
