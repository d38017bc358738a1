import { getSdk } from './sdk.js';

export function callAlipay(method, bizContent, options = {}) {
  return getSdk().exec(method, { bizContent, ...options }, { validateSign: true });
}
