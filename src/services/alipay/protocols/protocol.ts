import type { AlipayAccount } from '../account.ts';
import type { Call, Tampering } from '../controls-schema.ts';
import type { BufferedRequest, BufferedResponse } from '../http.ts';
import type { ResponseFields } from '../response.ts';

export interface SignedResponse {
  httpResponse: BufferedResponse;
  /** The fields of the response after tampering. */
  sentFields: ResponseFields;
}

/** A parsed API request of any protocol. */
export interface ApiRequest extends Pick<Call, 'protocol' | 'method' | 'params' | 'notify_url' | 'signature'> {
  return_url?: string | undefined;
  /** The error response if the request must not reach its method, such as for an invalid signature. */
  rejection: ResponseFields | undefined;
  /** Applies `tampering` to `fields`, and signs and serializes them in the protocol of this request. */
  respond(fields: ResponseFields, tampering: Tampering): SignedResponse;
}

/** Parses a request, or returns undefined if its path does not belong to the protocol. */
export type ProtocolParser = (request: BufferedRequest, account: AlipayAccount, now: number) => ApiRequest | undefined;
