import { RouteError } from './errors.js';
import type { Params, Segment } from './pattern.js';

/** What the segments capture from the parts of a path, if they fit it. */
export function capture(segments: Segment[], parts: string[]): Params | undefined {
  const params: Params = {};
  for (const [index, { kind, text }] of segments.entries()) {
    const part = parts[index];
    if (part === undefined) return undefined;
    if (kind === 'wildcard') return { ...params, [text]: parts.slice(index).join('/') };
    if (kind === 'parameter') params[text] = part;
    else if (part !== text) return undefined;
  }
  return parts.length === segments.length ? params : undefined;
}

/** The path from which the segments capture these parameters. */
export function fill(segments: Segment[], params: Params): string {
  const parts = segments.map(({ kind, text }) => {
    if (kind === 'word') return text;
    const value = params[text];
    if (!value) throw new RouteError(`The parameter "${text}" is missing`);
    return value;
  });
  return `/${parts.join('/')}`;
}
