import { RouteError } from './errors.js';

export type Params = Record<string, string>;

export interface Segment {
  kind: 'word' | 'parameter' | 'wildcard';
  /** The word, or the name under which the value is captured. */
  text: string;
}

const WORD = /^[\w.~-]+$/;
const NAME = /^[a-z]\w*$/i;

export function splitPath(path: string): string[] {
  return path.split('/').filter((part) => part !== '');
}

export function parsePattern(pattern: string): Segment[] {
  if (!pattern.startsWith('/')) throw new RouteError(`"${pattern}" must start with a slash`);
  const segments = splitPath(pattern).map((part) => parseSegment(part, pattern));
  if (segments.slice(0, -1).some(({ kind }) => kind === 'wildcard')) {
    throw new RouteError(`"${pattern}" goes on after a wildcard`);
  }
  const names = segments.filter(({ kind }) => kind !== 'word').map(({ text }) => text);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new RouteError(`"${pattern}" captures "${repeated}" twice`);
  return segments;
}

function parseSegment(part: string, pattern: string): Segment {
  const name = part.slice(1);
  if (part.startsWith(':') && NAME.test(name)) return { kind: 'parameter', text: name };
  if (part.startsWith('*') && NAME.test(name)) return { kind: 'wildcard', text: name };
  if (WORD.test(part)) return { kind: 'word', text: part };
  throw new RouteError(`"${pattern}" has a bad segment: "${part}"`);
}
