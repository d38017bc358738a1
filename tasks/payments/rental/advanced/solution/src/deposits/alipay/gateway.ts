import { settings } from '../../settings.js';
import { getSdk } from './sdk.js';

export type Fields = Record<string, string>;

export type CallResult =
  { outcome: 'success'; fields: Fields } | { outcome: 'rejected'; subCode: string } | { outcome: 'unknown' };

export const hasFields = (fields: Fields, expectedFields: Fields) =>
  Object.entries(expectedFields).every(([name, value]) => fields[name] === value);

/** Calls `method` and classifies the response. A success must be signed by Alipay and contain `expectedFields`. */
export async function callAlipay(method: string, bizContent: Fields, expectedFields: Fields = {}): Promise<CallResult> {
  const requestNo = bizContent.out_trade_no ?? bizContent.out_request_no;
  const logFailure = (reason: string) => console.warn(`${method} for ${requestNo}: ${reason}`);
  const sdk = getSdk();
  sdk.config.timeout = settings.alipay.gatewayTimeoutMs;
  let fields: Fields;
  try {
    fields = await sdk.exec(method, { bizContent }, { validateSign: true });
  } catch (error) {
    // The rest of the error can contain the request.
    logFailure(`no valid response (${(error as Error).name})`);
    return { outcome: 'unknown' };
  }
  const { code = '', sub_code: subCode = '' } = fields;
  if (code === '10000' && hasFields(fields, expectedFields)) return { outcome: 'success', fields };
  const isRejected = code.startsWith('4') && !subCode.endsWith('SYSTEM_ERROR');
  // This is the normal response until the renter opens the order string.
  const isUnopened = isRejected && subCode === 'AUTH_ORDER_NOT_EXIST';
  if (!isUnopened) logFailure(code === '10000' ? 'the response does not match the request' : `${code} ${subCode}`);
  return isRejected ? { outcome: 'rejected', subCode } : { outcome: 'unknown' };
}
