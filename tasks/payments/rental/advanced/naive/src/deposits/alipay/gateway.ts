import { getSdk } from './sdk.js';

export type Fields = Record<string, string>;

export async function callAlipay(method: string, bizContent: Fields): Promise<Fields> {
  const response = await getSdk().exec(method, { bizContent });
  console.log(method, bizContent, response.code);
  return response;
}
