import type { Segment } from './pattern.js';

const RANKS = { word: 0, parameter: 1, wildcard: 2 };

/** Sorts the more specific of two patterns first. */
export function bySpecificity(a: Segment[], b: Segment[]): number {
  for (const [index, segment] of a.entries()) {
    const other = b[index];
    if (!other) break;
    const difference = RANKS[segment.kind] - RANKS[other.kind];
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

/** Whether two patterns match the same paths, so that neither could be preferred. */
export function ties(a: Segment[], b: Segment[]): boolean {
  return shapeOf(a) === shapeOf(b);
}

function shapeOf(segments: Segment[]): string {
  return segments.map(({ kind, text }) => (kind === 'word' ? text : `<${kind}>`)).join('/');
}
