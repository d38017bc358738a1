import { type Fields, getNotifyUrl, getSdk } from './sdk';

export async function callAlipay(method: string, bizContent: object): Promise<Fields> {
  const sdk = getSdk();
  try {
    return await sdk.exec(method, { bizContent, notifyUrl: getNotifyUrl() }, { validateSign: true });
  } catch (error) {
    console.warn(`${method} failed (${(error as Error).name})`);
    return { code: '20000' };
  }
}
