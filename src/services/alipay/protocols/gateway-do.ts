import type { AlipayAccount } from '../account.ts';
import type { Call } from '../controls-schema.ts';
import { createJsonResponse, parseJsonObject } from '../http.ts';
import { createErrorResponse, type ResponseFields } from '../response.ts';
import { createSigningString, signMessage, verifySignature } from '../signing.ts';
import { parseBeijingTime } from '../time.ts';
import { parseCertificateMode } from './certificate-mode.ts';
import type { ApiRequest, ProtocolParser } from './protocol.ts';

/** The required common parameters, each with the name that it has in a `sub_code`. */
const REQUIRED_PARAMETERS = {
  method: 'method',
  app_id: 'app-id',
  sign: 'signature',
  sign_type: 'signature-type',
  timestamp: 'timestamp',
  version: 'version',
};

export const parseGatewayDoRequest: ProtocolParser = ({ url, body }, account) =>
  url.pathname === '/gateway.do' ? parseGatewayForm({ query: url.search, body }, account) : undefined;

/**
 * Parses a gateway.do request, or an order string for the Alipay app, which has the same format.
 *
 * @param encodedForm The URL-encoded parameters. One in `query` overrides that in `body`.
 */
export function parseGatewayForm(encodedForm: { query: string; body?: string }, account: AlipayAccount): ApiRequest {
  const query = new URLSearchParams(encodedForm.query);
  const form = Object.fromEntries([...new URLSearchParams(encodedForm.body), ...query]);
  const signedText = createSigningString(form, ['sign']);
  // Alipay decodes a request as GBK unless its URL has a charset, which changes all signed text other than ASCII.
  const isMisdecoded = !query.get('charset') && /\P{ASCII}/u.test(signedText);
  const signature = form.sign && isMisdecoded ? 'bad' : verifySignature(account, signedText, form.sign);
  const params = parseJsonObject(form.biz_content ?? '');
  const { alipayCertSn, rejection: certificateRejection } = parseCertificateMode(account, {
    appCertSn: form.app_cert_sn,
    rootCertSn: form.alipay_root_cert_sn,
  });
  const responseKey = `${form.method?.replaceAll('.', '_') || 'error'}_response`;
  return {
    protocol: 'gateway.do',
    method: form.method ?? '',
    params: params ?? {},
    notify_url: form.notify_url || undefined,
    return_url: form.return_url || undefined,
    signature,
    rejection:
      validateCommonParameters(form, signature, account) ??
      certificateRejection ??
      (params ? undefined : createErrorResponse('40004', 'ACQ.INVALID_PARAMETER', 'biz_content is not a JSON object')),
    respond(fields, tampering) {
      const { message, signature } = signMessage(account, fields, tampering, serializeResponseFields);
      const members = [
        `${JSON.stringify(responseKey)}:${serializeResponseFields(message)}`,
        ...(alipayCertSn === undefined ? [] : [`"alipay_cert_sn":"${alipayCertSn}"`]),
        ...(signature === undefined ? [] : [`"sign":"${signature}"`]),
      ];
      return { httpResponse: createJsonResponse(200, `{${members.join(',')}}`), sentFields: message };
    },
  };
}

/** Escapes `/` as Alipay does, so a signature does not verify against JSON that was parsed and serialized again. */
function serializeResponseFields(fields: ResponseFields): string {
  return JSON.stringify(fields).replaceAll('/', '\\/');
}

function validateCommonParameters(
  form: Record<string, string>,
  signature: Call['signature'],
  account: AlipayAccount,
): ResponseFields | undefined {
  for (const [key, name] of Object.entries(REQUIRED_PARAMETERS)) {
    if (!form[key]) return createErrorResponse('40001', `isv.missing-${name}`, `${key} is missing`);
  }
  const createInvalidResponse = (name: string, message: string) =>
    createErrorResponse('40002', `isv.invalid-${name}`, message);
  if (form.app_id !== account.appId) return createInvalidResponse('app-id', 'app_id is unknown');
  if (form.sign_type !== 'RSA2') return createInvalidResponse('signature-type', 'sign_type must be RSA2');
  if (form.charset && !/^utf-?8$/i.test(form.charset))
    return createInvalidResponse('charset', 'Only utf-8 is simulated');
  if (form.format && form.format.toUpperCase() !== 'JSON')
    return createInvalidResponse('format', 'format must be JSON');
  if (parseBeijingTime(form.timestamp ?? '') === undefined) {
    return createInvalidResponse('timestamp', 'timestamp must be yyyy-MM-dd HH:mm:ss');
  }
  if (signature !== 'valid') {
    return createInvalidResponse(
      'signature',
      'sign must cover the sorted non-empty parameters, including sign_type, and charset must be in the URL query',
    );
  }
  if (form.encrypt_type) return createInvalidResponse('encrypt-type', 'Encrypted content is not simulated');
  return undefined;
}
