import { createSdk } from '@/lib/alipay/client';

let sdk;

/**
 * Calls `method` for the trade `bizContent.trade_no`, and logs any outcome other than success.
 *
 * @returns `outcome`, which is `success`, `rejection` or `unknown`, and the `fields` of Alipay's signed response.
 */
export async function callAlipay(method, bizContent) {
  sdk ??= createSdk({ timeout: Number(process.env.ALIPAY_GATEWAY_TIMEOUT_MS) || 10_000 });
  const logFailure = (outcome, reason) =>
    console.warn(`${method} for trade_no ${JSON.stringify(bizContent.trade_no)}: ${outcome} (${reason})`);
  try {
    const fields = await sdk.exec(method, { bizContent }, { validateSign: true });
    const outcome = classifyResponse(fields);
    if (outcome !== 'success') logFailure(outcome, `${fields.code} ${fields.sub_code}`);
    return { outcome, fields };
  } catch (error) {
    // The error's other properties can contain the proof.
    logFailure('unknown', error.cause?.name ?? error.name);
    return { outcome: 'unknown', fields: {} };
  }
}

function classifyResponse({ code, sub_code }) {
  if (code === '10000') return 'success';
  return code === '20000' || sub_code?.endsWith('SYSTEM_ERROR') ? 'unknown' : 'rejection';
}
