import { type KeyObject, sign, verify } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { AlipayAccount } from './account.ts';
import type { Call, Tampering } from './controls-schema.ts';

export const NO_TAMPERING: Tampering = { signature: 'valid', fields: {}, omit: [] };

const SIGNATURE_CACHE_CHARACTERS = 2 ** 20;
const signatureCaches = new WeakMap<KeyObject, LRUCache<string, string>>();

/** Returns the text that is signed in gateway.do requests and in notifications. Empty values are excluded. */
export function createSigningString(fields: Record<string, string>, excludedKeys: string[]): string {
  return Object.keys(fields)
    .filter((key) => fields[key] !== '' && !excludedKeys.includes(key))
    .sort()
    .map((key) => `${key}=${fields[key]}`)
    .join('&');
}

/** Verifies the base64 `signature` of `text` with the merchant's public key. */
export function verifySignature(
  account: AlipayAccount,
  text: string,
  signature: string | undefined,
): Call['signature'] {
  if (!signature) return 'missing';
  const isValid = verify('sha256', Buffer.from(text), account.merchantKeys.publicKey, Buffer.from(signature, 'base64'));
  return isValid ? 'valid' : 'bad';
}

interface SignedMessage<Value> {
  message: Record<string, Value | string>;
  signature: string | undefined;
}

/**
 * Applies `tampering` to a response or notification, and signs it.
 *
 * @param serializeMessage Returns the text to sign.
 */
export function signMessage<Value>(
  account: AlipayAccount,
  original: Record<string, Value>,
  tampering: Tampering,
  serializeMessage: (message: Record<string, Value | string>) => string,
): SignedMessage<Value> {
  const message: Record<string, Value | string> = { ...original, ...tampering.fields };
  for (const key of tampering.omit) delete message[key];
  if (tampering.signature === 'missing') return { message, signature: undefined };

  // The merchant's key produces a well-formed but invalid signature, without the cost of a third key pair.
  const { privateKey } = tampering.signature === 'bad' ? account.merchantKeys : account.alipayKeys;
  const text = serializeMessage(tampering.signature === 'altered' ? original : message);
  return { message, signature: signText(privateKey, text) };
}

/**
 * Signing is the largest cost of a call. It is deterministic, and an application that polls receives the same response
 * many times, so recent signatures are cached.
 */
function signText(privateKey: KeyObject, text: string): string {
  const cache =
    signatureCaches.get(privateKey) ??
    new LRUCache({
      maxSize: SIGNATURE_CACHE_CHARACTERS,
      sizeCalculation: (signature, key) => signature.length + key.length,
    });
  signatureCaches.set(privateKey, cache);
  const signature = cache.get(text) ?? sign('sha256', Buffer.from(text), privateKey).toString('base64');
  cache.set(text, signature);
  return signature;
}
