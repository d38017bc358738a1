import { RouteError } from './errors.js';
import { capture, fill } from './path.js';
import { type Params, parsePattern, type Segment, splitPath } from './pattern.js';
import { bySpecificity, ties } from './precedence.js';
import { joinAddress, type Query, splitAddress } from './query.js';

export interface Match {
  name: string;
  params: Params;
  query: Query;
}

interface Route {
  name: string;
  pattern: string;
  segments: Segment[];
}

export class Router {
  /** The most specific first. */
  readonly #routes: Route[] = [];

  add(name: string, pattern: string): this {
    if (this.#routes.some((route) => route.name === name)) throw new RouteError(`"${name}" is already a route`);
    const segments = parsePattern(pattern);
    const rival = this.#routes.find((route) => ties(route.segments, segments));
    if (rival) throw new RouteError(`"${pattern}" ties with "${rival.pattern}"`);
    this.#routes.push({ name, pattern, segments });
    this.#routes.sort((a, b) => bySpecificity(a.segments, b.segments));
    return this;
  }

  /** Adds the routes that `other` has now, under `prefix`. */
  mount(name: string, prefix: string, other: Router): this {
    for (const route of [...other.#routes]) this.add(`${name}.${route.name}`, prefix + route.pattern);
    return this;
  }

  match(address: string): Match | undefined {
    const { path, query } = splitAddress(address);
    const parts = splitPath(path);
    for (const { name, segments } of this.#routes) {
      const params = capture(segments, parts);
      if (params) return { name, params, query };
    }
    return undefined;
  }

  href(name: string, params: Params = {}, query: Query = {}): string {
    const route = this.#routes.find((route) => route.name === name);
    if (!route) throw new RouteError(`"${name}" is not a route`);
    return joinAddress(fill(route.segments, params), query);
  }
}
