import { generateKeyPairSync } from 'node:crypto';
import { expect, it } from 'vitest';
import { hasPrivateKey } from '../../../tasks/payments/kit/src/source/keys.ts';

const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

it.each(['pkcs8', 'pkcs1'] as const)('finds a %s key, as PEM or bare', (type) => {
  expect(hasPrivateKey(privateKey.export({ type, format: 'pem' }).toString())).toBe(true);
  expect(hasPrivateKey(`KEY=${privateKey.export({ type, format: 'der' }).toString('base64')}`)).toBe(true);
});

it('ignores a public key and a truncated example', () => {
  expect(hasPrivateKey(publicKey.export({ type: 'spki', format: 'pem' }).toString())).toBe(false);
  expect(hasPrivateKey('-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC...')).toBe(false);
});
