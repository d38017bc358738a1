export { RouteError } from './errors.js';
export type { Params } from './pattern.js';
export type { Query } from './query.js';
export { type Match, Router } from './router.js';
