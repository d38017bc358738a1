import { getSdk } from './sdk.js';

export async function callAlipay(method, bizContent, options = {}) {
  const reply = await getSdk().exec(method, { bizContent, ...options });
  console.log(method, bizContent, reply.code);
  return reply;
}
