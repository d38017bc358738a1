// The format-independent building blocks of a report. The terminal, Markdown and HTML renderers all consume them.

/** Untrusted text, such as a task id or an agent's message. Each renderer must escape it. */
export interface LiteralText {
  literal: string;
  /** A trusted URL. Only Markdown renders the link. */
  href?: string;
}

/** A plain string is Rubricon's own text, and is rendered without escaping. */
export type ReportText = string | LiteralText;

/** The fragments of one note, which are rendered without separators. */
export type ReportNote = ReportText[];

export interface ReportTable {
  title: string;
  /** The column headings. */
  head: ReportText[];
  rows: ReportText[][];
  /** Whether Markdown hides the table until the reader opens it. */
  isFolded?: boolean;
}

export const createLiteral = (text: string): LiteralText => ({ literal: text });

/** Returns a literal for each of `texts`, separated by commas. */
export const joinLiterals = (texts: string[]): ReportText[] =>
  texts.flatMap((text, index) => [index > 0 ? ', ' : '', createLiteral(text)]);

/** Returns `text` without escaping, for renderers that escape all their output themselves. */
export const getRawText = (text: ReportText) => (typeof text === 'string' ? text : text.literal);

/** Returns whether a column contains untrusted text. Such a column is left-aligned, and others are right-aligned. */
export const hasLiteralCell = (rows: ReportText[][], columnIndex: number) =>
  rows.some((row) => typeof row[columnIndex] === 'object');

export const omitEmptyTables = (tables: ReportTable[]) => tables.filter(({ rows }) => rows.length > 0);
