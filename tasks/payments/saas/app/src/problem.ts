const statuses = {
  unauthenticated: 401,
  insufficient_credit: 402,
  not_found: 404,
  conflict: 409,
  invalid: 422,
  provider_failed: 502,
} as const;

/** A failure that the caller is told about: as JSON by the API, and as an alert by a page. */
export class Problem extends Error {
  constructor(
    readonly code: keyof typeof statuses,
    message: string,
  ) {
    super(message);
  }

  get status() {
    return statuses[this.code];
  }
}
