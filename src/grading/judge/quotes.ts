// Verifies that the code which the judge quotes as evidence exists.
import { memoizeByKey } from '../../common/collections.ts';
import { removeWhitespace } from './diff-lines.ts';
import type { SourceFile } from './source-files.ts';

/** In characters other than whitespace. A shorter quote, such as `return true;`, occurs in any program. */
export const MIN_QUOTE_LENGTH = 12;

export interface Quote {
  file: string;
  quote: string;
}

/** A quote that exists is `added` if the patch added at least `MIN_QUOTE_LENGTH` of its characters, else `unchanged`. */
export type QuoteStatus = 'added' | 'unchanged' | 'too-short' | 'unknown-file' | 'not-found';

export type QuoteLocator = (quote: Quote) => QuoteStatus;

/** Returns a locator that searches for a quote in the patched content of `files`, ignoring all whitespace. */
export function createQuoteLocator(files: SourceFile[]): QuoteLocator {
  const filesByPath = new Map(files.filter(({ lines }) => lines.length > 0).map((file) => [file.path, file]));
  /** Returns the searchable text of a file, and a string with the mark of each of its characters. */
  const getSearchIndex = memoizeByKey(({ lines }: SourceFile) => {
    const patchedLines = lines
      .filter(({ mark }) => mark !== '-')
      .map(({ mark, text }) => ({ mark, text: removeWhitespace(text) }));
    return {
      text: patchedLines.map(({ text }) => text).join(''),
      marks: patchedLines.map(({ mark, text }) => mark.repeat(text.length)).join(''),
    };
  });
  return ({ file: path, quote }) => {
    const file = filesByPath.get(path);
    const searchText = removeWhitespace(quote);
    if (!file) return 'unknown-file';
    if (searchText.length < MIN_QUOTE_LENGTH) return 'too-short';
    const { text, marks } = getSearchIndex(file);
    let status: QuoteStatus = 'not-found';
    for (
      let index = text.indexOf(searchText);
      index >= 0;
      index = text.indexOf(searchText, index + searchText.length)
    ) {
      const addedCharacterCount = removeWhitespace(marks.slice(index, index + searchText.length)).length;
      if (addedCharacterCount >= MIN_QUOTE_LENGTH) return 'added';
      status = 'unchanged';
    }
    return status;
  };
}
