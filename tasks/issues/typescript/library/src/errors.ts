/** A mistake in how routes are declared or used. A path from a visitor never causes one. */
export class RouteError extends Error {
  override readonly name = 'RouteError';
}
