const MAX_SLUG_LENGTH = 100;

/**
 * Replaces the middle of a `text` that is longer than `maxLength` with a note of the omitted length. The end is
 * retained because that is where a command's output reports its result.
 */
export function truncateMiddle(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const [head, tail] = [text.slice(0, maxLength / 2), text.slice(-maxLength / 2)];
  // A cut can split a surrogate pair.
  return `${head} … [${text.length - maxLength} characters left out] … ${tail}`.toWellFormed();
}

/** Formats `count` and a regular English `noun`, such as "1 task" or "2 tasks". */
export const pluralizeNoun = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Quotes `text` so that a POSIX shell reads it as one literal word. */
export const quoteShellWord = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/** Converts `name` to a valid segment of a task id. A name with no ASCII letter or digit becomes "task". */
export function createSlug(name: string): string {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ['task'];
  return words.join('-').slice(0, MAX_SLUG_LENGTH);
}
