import { type Fields, getNotifyUrl, getSdk } from './sdk';

export interface GatewayResult {
  /** `rejected` means that this request had no effect. An earlier request with the same number may have had one. */
  outcome: 'success' | 'rejected' | 'unknown';
  fields: Fields;
}

// We or the SDK may send a charge twice, so ACQ.TRADE_HAS_SUCCESS can refer to our own payment.
const INCONCLUSIVE_SUB_CODES = ['ACQ.SYSTEM_ERROR', 'SYSTEM_ERROR', 'ACQ.TRADE_HAS_SUCCESS'];

function classifyResponse({ code, sub_code }: Fields): GatewayResult['outcome'] {
  if (code === '10000') return 'success';
  return code === '40004' && !INCONCLUSIVE_SUB_CODES.includes(sub_code) ? 'rejected' : 'unknown';
}

/** Never throws. The outcome is `unknown` if no response arrives, or if Alipay did not sign it. */
export async function callAlipay(method: string, bizContent: Record<string, unknown>): Promise<GatewayResult> {
  const callSummary = `${method} for ${bizContent.out_trade_no ?? bizContent.external_agreement_no}`;
  try {
    const sdk = getSdk();
    sdk.config.timeout = Number(process.env.ALIPAY_GATEWAY_TIMEOUT_MS ?? 10_000);
    const fields: Fields = await sdk.exec(method, { bizContent, notifyUrl: getNotifyUrl() }, { validateSign: true });
    const outcome = classifyResponse(fields);
    if (outcome !== 'success' && !fields.sub_code?.endsWith('NOT_EXIST')) {
      console.warn(`${callSummary} returned ${fields.sub_code ?? fields.code}, so its outcome is ${outcome}`);
    }
    return { outcome, fields };
  } catch (error) {
    // The error's other properties can contain the request.
    console.warn(`${callSummary} has no valid response (${(error as Error).name})`);
    return { outcome: 'unknown', fields: {} };
  }
}
