export interface MockToolCall {
  id: string;
  name: string;
  namespace?: string;
  input: object | string;
}

/** `input` is neither cached nor written to the cache, and `output` includes `reasoning`. */
export interface MockTokenCounts {
  input: number;
  cached: number;
  cacheWrite: number;
  output: number;
  reasoning: number;
}

export interface MockResponse {
  /** The number of the request, from 1. It makes ids and token counts unique. */
  serial: number;
  model: string;
  text: string;
  reasoning: string;
  calls: MockToolCall[];
  counts?: MockTokenCounts;
}

/** Encodes responses in one protocol. It shares no code with the proxy's response readers, so each tests the other. */
export interface ResponseEncoder {
  /** Returns the body of a response that is not streamed. */
  encodeResponse(response: MockResponse): object;
  /** Returns the events of a stream. The `type` of an event is also sent as its name. */
  encodeEvents(response: MockResponse): (object | string)[];
  encodeError(status: number, message: string): object;
  /** The event that reports a failure in the middle of a stream. */
  failureEvent: object;
}

/** Splits `text` into two deltas, so that a reader has to concatenate them. */
export function splitInHalf(text: string): string[] {
  const characters = [...text];
  const middleIndex = Math.ceil(characters.length / 2);
  return [characters.slice(0, middleIndex).join(''), characters.slice(middleIndex).join('')].filter(Boolean);
}

export const sumPromptCounts = ({ input, cached, cacheWrite }: MockTokenCounts) => input + cached + cacheWrite;

export function encodeOpenaiError(status: number, message: string) {
  const code = { 401: 'invalid_api_key', 404: 'model_not_found', 429: 'rate_limit_exceeded' }[status] ?? null;
  return { error: { message, type: status >= 500 ? 'server_error' : 'invalid_request_error', param: null, code } };
}
