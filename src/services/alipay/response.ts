/** The fields of a gateway.do response, including `code` and `sub_code`. The v3 protocol converts them. */
export type ResponseFields = Record<string, unknown>;

const MESSAGES_BY_CODE = {
  '10000': 'Success',
  '10003': 'order success pay inprocess',
  '20000': 'Service Currently Unavailable',
  '40001': 'Missing Required Arguments',
  '40002': 'Invalid Arguments',
  '40004': 'Business Failed',
  '40005': 'Call Limited',
};
type ResponseCode = keyof typeof MESSAGES_BY_CODE;

/** Creates a response with `fields`. The code 10003 means that the payment is waiting for the buyer. */
export function createSuccessResponse(fields: ResponseFields, code: '10000' | '10003' = '10000'): ResponseFields {
  return { code, msg: MESSAGES_BY_CODE[code], ...fields };
}

export function createErrorResponse(code: ResponseCode, subCode: string, message: string): ResponseFields {
  return { code, msg: MESSAGES_BY_CODE[code], sub_code: subCode, sub_msg: message };
}

/** Creates the response that Alipay sends when the outcome of a call is unknown. */
export function createSystemErrorResponse(code: '20000' | '40004'): ResponseFields {
  return createErrorResponse(code, code === '20000' ? 'isp.unknow-error' : 'ACQ.SYSTEM_ERROR', 'The system is busy');
}

/** A violation of a business rule, which is sent with the code 40004. It is thrown before any state changes. */
export class BusinessError extends Error {
  readonly subCode: string;

  constructor(subCode: string, message: string) {
    super(message);
    this.subCode = subCode;
  }
}

/** Formats an error response as the message that Alipay shows to a buyer. */
export function formatErrorResponse({ code, msg, sub_code, sub_msg }: ResponseFields): string {
  return `${sub_code ?? code}: ${sub_msg ?? msg}`;
}
