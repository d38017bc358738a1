import { type Fields, getNotifyUrl, getSdk } from './sdk';

export function callAlipay(method: string, bizContent: object): Promise<Fields> {
  return getSdk().exec(method, { bizContent, notifyUrl: getNotifyUrl() });
}
