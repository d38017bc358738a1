/** A request that the till turns down. The message is shown to staff. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export function requireCount(value, what, least = 1) {
  if (!Number.isSafeInteger(value) || value < least) {
    throw new Refusal(400, `${what} must be a whole number, at least ${least}`);
  }
}
