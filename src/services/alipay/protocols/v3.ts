import { randomUUID } from 'node:crypto';
import type { AlipayAccount } from '../account.ts';
import type { Call } from '../controls-schema.ts';
import { type BufferedRequest, createJsonResponse, parseJsonObject } from '../http.ts';
import { createErrorResponse, type ResponseFields } from '../response.ts';
import { signMessage, verifySignature } from '../signing.ts';
import { parseCertificateMode } from './certificate-mode.ts';
import type { ProtocolParser } from './protocol.ts';

const PATH_PREFIX = '/v3/';
const AUTHORIZATION_SCHEME = 'ALIPAY-SHA256withRSA ';

export const parseV3Request: ProtocolParser = (request, account, now) => {
  if (!request.url.pathname.startsWith(PATH_PREFIX)) return undefined;
  const { claims, signature } = parseAuthorization(request, account);
  const { alipayCertSn, rejection: certificateRejection } = parseCertificateMode(account, {
    appCertSn: claims.get('app_cert_sn'),
    rootCertSn: request.headers['alipay-root-cert-sn']?.toString(),
  });
  const params = isQueryByGet(request) ? Object.fromEntries(request.url.searchParams) : parseJsonObject(request.body);
  return {
    protocol: 'v3',
    method: request.url.pathname.slice(PATH_PREFIX.length).replaceAll('/', '.'),
    params: params ?? {},
    notify_url: typeof params?.notify_url === 'string' ? params.notify_url || undefined : undefined,
    signature,
    rejection:
      validateRequest(request, claims, signature, account) ??
      certificateRejection ??
      (params ? undefined : createErrorResponse('40002', 'isv.illegal-json', 'The body is not a JSON object')),
    respond(fields, tampering) {
      const nonce = randomUUID();
      const signed = signMessage(
        account,
        fields,
        tampering,
        (message) => `${now}\n${nonce}\n${convertToV3Response(message).body}\n`,
      );
      const { status, body } = convertToV3Response(signed.message);
      const headers = {
        'alipay-timestamp': String(now),
        'alipay-nonce': nonce,
        'alipay-trace-id': randomUUID().replaceAll('-', ''),
        ...(alipayCertSn && { 'alipay-sn': alipayCertSn }),
        ...(signed.signature && { 'alipay-signature': signed.signature }),
      };
      return { httpResponse: createJsonResponse(status, body, headers), sentFields: signed.message };
    },
  };
};

/** Returns whether this is the agreement query, the only simulated method that Alipay's v3 SDKs send as a GET. */
function isQueryByGet({ method, url }: BufferedRequest): boolean {
  return method === 'GET' && url.pathname === '/v3/alipay/user/agreement/query';
}

function parseAuthorization({ method, target, headers, body }: BufferedRequest, account: AlipayAccount) {
  const pairs = headers.authorization?.startsWith(AUTHORIZATION_SCHEME)
    ? headers.authorization.slice(AUTHORIZATION_SCHEME.length).split(',')
    : [];
  const claims = new Map(pairs.map((pair) => [pair.slice(0, pair.indexOf('=')), pair.slice(pair.indexOf('=') + 1)]));
  const token = headers['alipay-app-auth-token'];
  const lines = [pairs.filter((pair) => !pair.startsWith('sign=')).join(','), method, target, body];
  const text = `${lines.concat(token ?? []).join('\n')}\n`;
  return { claims, signature: verifySignature(account, text, claims.get('sign')) };
}

function validateRequest(
  request: BufferedRequest,
  claims: Map<string, string>,
  signature: Call['signature'],
  account: AlipayAccount,
): ResponseFields | undefined {
  if (signature === 'missing')
    return createErrorResponse('40001', 'isv.missing-signature', `Expected authorization: ${AUTHORIZATION_SCHEME}…`);
  if (claims.get('app_id') !== account.appId)
    return createErrorResponse('40002', 'isv.invalid-app-id', 'app_id is unknown');
  if (!claims.get('timestamp')) return createErrorResponse('40001', 'isv.missing-timestamp', 'timestamp is missing');
  if (signature === 'bad')
    return createErrorResponse('40002', 'isv.invalid-signature', 'sign does not match the request');
  if (request.method !== 'POST' && !isQueryByGet(request))
    return createErrorResponse('40002', 'isv.invalid-method', 'Expected POST');
  if (request.headers['alipay-encrypt-type']) {
    return createErrorResponse('40002', 'isv.invalid-encrypt-type', 'Encrypted content is not simulated');
  }
  return undefined;
}

/** Converts `code` to an HTTP status. The body of a v3 error has only `code` and `message`. */
function convertToV3Response({ code, msg, sub_code, sub_msg, ...fields }: ResponseFields): {
  status: number;
  body: string;
} {
  if (code === '10000') return { status: 200, body: JSON.stringify(fields) };
  const name = String(sub_code ?? code).replace(/^is[vp]\./, '');
  return { status: getErrorStatus(code, name), body: JSON.stringify({ code: name, message: sub_msg ?? msg }) };
}

function getErrorStatus(code: unknown, name: string): number {
  if (code === '20000') return 500;
  if (code === '40005') return 429;
  return /-(signature|app-id|timestamp)$/.test(name) ? 401 : 400;
}
