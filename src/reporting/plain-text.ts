import { stripVTControlCharacters } from 'node:util';

/**
 * Converts untrusted `text` to one line that is safe to print. It removes terminal escape sequences and control
 * characters, and breaks up the `##[` and `::` with which a GitHub workflow command starts.
 */
export function sanitizeLine(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ')
    .replaceAll('##[', '## [')
    .replace(/:(?=:)/g, ': ')
    .trim();
}
