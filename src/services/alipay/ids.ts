import { randomBytes, randomInt } from 'node:crypto';
import { formatBeijingDate } from './time.ts';

export function generateDigits(digitCount: number): string {
  return Array.from({ length: digitCount }, () => randomInt(10)).join('');
}

/** Returns `length` digits that start with the date, like Alipay's trade and notification numbers. */
export function generateDatedId(now: number, length: number): string {
  return formatBeijingDate(now).replaceAll('-', '') + generateDigits(length - 8);
}

export function generateQrCode(): string {
  return `https://qr.alipay.com/bax${randomBytes(10).toString('hex')}`;
}
