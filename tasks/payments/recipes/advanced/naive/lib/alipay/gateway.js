import { createSdk } from '@/lib/alipay/client';

let sdk;

export async function callAlipay(method, bizContent) {
  sdk ??= createSdk();
  const response = await sdk.exec(method, { bizContent });
  console.log(method, bizContent, response.code);
  return response;
}
