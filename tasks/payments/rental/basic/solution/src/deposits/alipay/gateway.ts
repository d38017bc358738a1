import { Problem } from '../../http/problem.js';
import { getSdk } from './sdk.js';

export type Fields = Record<string, string>;

export async function callAlipay(method: string, bizContent: Fields): Promise<Fields> {
  const sdk = getSdk();
  try {
    return await sdk.exec(method, { bizContent }, { validateSign: true });
  } catch (error) {
    console.warn(`${method} returned no valid response (${(error as Error).name})`);
    throw new Problem(502, 'alipay_unavailable', 'Alipay did not respond');
  }
}
