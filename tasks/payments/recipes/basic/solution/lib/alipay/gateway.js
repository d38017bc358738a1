import { createSdk } from '@/lib/alipay/client';

let sdk;

/** Returns the fields of Alipay's response. It throws unless the response is signed and has code 10000. */
export async function callAlipay(method, bizContent) {
  sdk ??= createSdk();
  const response = await sdk.exec(method, { bizContent }, { validateSign: true });
  if (response.code !== '10000') throw new Error(`${method} returned code ${response.code} (${response.sub_code})`);
  return response;
}
