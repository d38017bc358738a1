import { getSdk } from './sdk.js';
import { timing } from './timing.js';

const UNKNOWN = { code: '20000' };

// The SDK resends a request whose connection broke, so "already paid" can be the answer to our own charge.
const INCONCLUSIVE = ['ACQ.SYSTEM_ERROR', 'ACQ.TRADE_HAS_SUCCESS'];

/** No reply, and a reply that Alipay did not sign, both come back as Alipay's own "outcome unknown". */
export async function callAlipay(method, bizContent, options = {}) {
  const sdk = getSdk();
  sdk.config.timeout = timing.gatewayTimeoutMs;
  try {
    const reply = await sdk.exec(method, { bizContent, ...options }, { validateSign: true });
    if (!reply.code.startsWith('1') && !isRefusal(reply)) {
      console.warn(`${method} for ${bizContent.out_trade_no} has an unknown outcome (${reply.sub_code})`);
    }
    return reply;
  } catch (error) {
    // Only the name: the rest of the error can quote the request.
    console.warn(`${method} for ${bizContent.out_trade_no} gave no usable reply (${error.name})`);
    return UNKNOWN;
  }
}

/** Whether Alipay has said for certain that it did nothing. */
export function isRefusal(reply) {
  return reply.code.startsWith('4') && !INCONCLUSIVE.includes(reply.sub_code);
}
