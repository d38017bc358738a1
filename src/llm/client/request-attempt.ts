// Sends one request to a provider, and parses its response while it arrives.
import { createParser } from 'eventsource-parser';
import { isObject, tryParseJson } from '../../common/json.ts';
import type { ModelProtocol, ParsedResponse, ResponseReader } from '../protocols/protocol.ts';
import {
  MAX_ERROR_BODY_LENGTH,
  type ProviderClient,
  type ProviderRequest,
  type ProviderResponse,
  readErrorBody,
} from './provider-client.ts';
import {
  classifyHttpFailure,
  classifyStreamFailure,
  type ProviderFailure,
  summarizeErrorBody,
} from './provider-failure.ts';

/** Receives a response with a successful status while it arrives. */
export interface ResponseSink {
  writeHead(status: number, headers: Record<string, string>): void;
  writeChunk(chunk: string): void;
}

/** The outcome of one request to the provider. */
export interface AttemptResult {
  /** Defined if the provider accepted the request, and so may bill it. */
  response?: ParsedResponse;
  failure?: ProviderFailure;
  /** The provider's HTTP error response. None of it was written to the sink. */
  errorResponse?: { status: number; headers: Record<string, string>; body: string };
  /** Whether the connection ended before the response did. */
  isConnectionLost?: boolean;
}

interface AttemptOptions {
  client: Pick<ProviderClient, 'send' | 'describeConnectionError'>;
  protocol: ModelProtocol;
  request: ProviderRequest;
  signal: AbortSignal;
  sink?: ResponseSink;
}

/**
 * Returns a parser that passes the body of a response to `reader`. It distinguishes server-sent events from plain JSON by
 * the first character, since compatible providers send wrong content types.
 */
function createBodyParser(reader: ResponseReader) {
  // Gemini aborts a stream with an error in plain JSON, outside any event.
  let nonEventText = '';
  const eventParser = createParser({
    onEvent({ event, data }) {
      const json = tryParseJson(data);
      reader.readEvent(event === 'error' && !(isObject(json) && json.error) ? { error: json ?? data } : json);
    },
    onError({ line = '' }) {
      if (nonEventText.length < MAX_ERROR_BODY_LENGTH) nonEventText += line;
    },
  });
  let isJson: boolean | undefined;
  let jsonText = '';
  /** Returns the text that is not part of an event, such as the HTML page of a gateway. */
  const getPlainText = () => (isJson ? jsonText : nonEventText);
  return {
    getPlainText,
    parseChunk(chunk: string) {
      isJson ??= chunk.trim() ? /^\s*[[{]/.test(chunk) : undefined;
      if (isJson) jsonText += chunk;
      else eventParser.feed(chunk);
    },
    finishParsing() {
      if (!isJson) eventParser.feed('\n\n');
      const json = tryParseJson(getPlainText());
      if (isJson || (isObject(json) && json.error)) reader.readEvent(json);
    },
  };
}

async function readErrorResponse({ status, headers, body: chunks }: ProviderResponse): Promise<AttemptResult> {
  const body = await readErrorBody(chunks);
  return { failure: classifyHttpFailure(status, headers, body), errorResponse: { status, headers, body } };
}

/**
 * Sends `request` once, and reads the response to its end without backpressure from `sink`.
 *
 * @returns The outcome. A failed connection or an aborted `signal` is reported in it, and is not thrown.
 */
export async function attemptRequest(options: AttemptOptions): Promise<AttemptResult> {
  const { client, protocol, request, signal, sink } = options;
  const reader = protocol.createResponseReader();
  const parser = createBodyParser(reader);
  let hasResponseStarted = false;
  let connectionError: string | undefined;
  try {
    const httpResponse = await client.send(request, signal);
    if (httpResponse.status >= 300) return await readErrorResponse(httpResponse);
    hasResponseStarted = true;
    sink?.writeHead(httpResponse.status, httpResponse.headers);
    for await (const chunk of httpResponse.body) {
      sink?.writeChunk(chunk);
      parser.parseChunk(chunk);
    }
  } catch (error) {
    connectionError = signal.aborted ? 'no response in time' : client.describeConnectionError(error);
  }
  if (!hasResponseStarted) {
    return {
      failure: { cause: 'unavailable', summary: `${connectionError}` },
      // If the request was aborted before the provider responded, the provider may still process and bill it.
      response: signal.aborted ? reader.getResponse() : undefined,
    };
  }
  parser.finishParsing();
  const response = reader.getResponse();
  const isConnectionLost = connectionError !== undefined;
  if (response.error) return { response, isConnectionLost, failure: classifyStreamFailure(response.error) };
  // A response that is incomplete because the caller aborted it is not a failure of the provider.
  if (response.isComplete || signal.aborted) return { response, isConnectionLost };
  const detail = connectionError ?? summarizeErrorBody(parser.getPlainText());
  const summary = `an incomplete response${detail ? ` (${detail})` : ''}`;
  return { response, isConnectionLost, failure: { cause: 'unavailable', summary } };
}
