import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createRedactor,
  createStreamRedactor,
  findSecretsInEnv,
  redactPatchedTree,
} from '../../../src/common/redaction.ts';
import { createFileEntry } from '../../../src/common/tree/file-tree.ts';
import { assertProperty, createTextArbitrary } from '../../support/property.ts';

const secretArbitrary = fc.stringMatching(/^[A-Za-z0-9][A-Za-z0-9/+=_$&*."\\密-]{15,110}$/, { size: 'max' });
const fillerArbitrary = createTextArbitrary([...' \n:;<>~', '文']);

test('findSecretsInEnv distinguishes secrets from ordinary settings', () => {
  const env = {
    OPENAI_API_KEY: 'sk-0123456789',
    HTTPS_PROXY: 'http://user:pa55word-x@proxy.test:3128',
    POSTGRES_PASSWORD: 'postgres',
    TOKENIZERS_PARALLELISM: 'false',
    SSH_KEY_FILE: '/home/user1/.ssh/id_ed25519',
    EDITOR: 'a-long-value-with-1-digit',
  };
  expect(findSecretsInEnv(env)).toEqual(['sk-0123456789', 'pa55word-x']);
});

test('findSecretsInEnv finds a secret by its variable name, or as the password of a URL', async () => {
  const tokenArbitrary = fc.stringMatching(/^[A-Za-z0-9/+]{19}[0-9][A-Za-z0-9/+]{20}$/);
  const property = fc.property(tokenArbitrary, fc.constantFrom('', '/'), (token, prefix) => {
    const [apiKey, password] = [prefix + token, encodeURIComponent(token)];
    const env = { A_SECRET_KEY: ` ${apiKey}\n`, DATABASE: `postgres://me:${password}@db.test:5432/a`, OTHER: apiKey };
    expect(findSecretsInEnv(env)).toEqual([apiKey, password]);
  });
  await assertProperty(property);
});

test('redacts a secret in every common encoding, at any offset', async () => {
  const property = fc.property(fc.string({ minLength: 16 }), fc.string(), fc.string(), (secret, prefix, suffix) => {
    const { redactText, redactBytes } = createRedactor([secret]);
    const text = prefix + secret + suffix;
    expect(redactText(text)).not.toContain(secret);
    expect(redactBytes(Buffer.from(text)).includes(secret)).toBe(false);
    expect(redactText(encodeURIComponent(text))).not.toContain(encodeURIComponent(secret));
    for (const encoding of ['base64', 'base64url', 'hex']) {
      expect(redactText(Buffer.from(text).toString(encoding))).toContain('[secret]');
    }
  });
  await assertProperty(property);
});

test('preserves the other bytes of a binary file', () => {
  const embedInBinary = (text) => Buffer.concat([Buffer.from([0, 255, 200]), Buffer.from(text), Buffer.from([128])]);
  const { redactBytes } = createRedactor(['密钥-0123456789']);
  expect(redactBytes(embedInBinary('密钥-0123456789'))).toEqual(embedInBinary('[secret]'));
});

test('redacts secrets that contain each other, and preserves the rest of the text', async () => {
  const partsArbitrary = fc.array(fc.tuple(fc.nat(2), fillerArbitrary));
  const property = fc.property(secretArbitrary, secretArbitrary, partsArbitrary, (firstSecret, secondSecret, parts) => {
    const secrets = [firstSecret, `${firstSecret}-${secondSecret}`, secondSecret];
    const createText = (formatSecret) => parts.map(([index, filler]) => `${formatSecret(index)} ${filler}`).join('');
    const [text, expectedText] = [createText((index) => secrets[index]), createText(() => '[secret]')];
    const { redactText, redactBytes } = createRedactor(secrets);
    expect(redactText(text)).toBe(expectedText);
    expect(String(redactBytes(Buffer.from(text)))).toBe(expectedText);
  });
  await assertProperty(property);
});

test('redacted JSON is still valid', async () => {
  const property = fc.property(secretArbitrary, fillerArbitrary, (secret, filler) => {
    const redactedJson = createRedactor([secret]).redactText(JSON.stringify({ message: filler + secret + filler }));
    expect(JSON.parse(redactedJson)).toEqual({ message: `${filler}[secret]${filler}` });
  });
  await assertProperty(property);
});

test('redacts a secret from the wrapped lines that the base64 command prints', async () => {
  const prefixArbitrary = createTextArbitrary('x', { maxLength: 60, size: 'max' });
  const property = fc.property(secretArbitrary, prefixArbitrary, (secret, prefix) => {
    const output = Buffer.from(`${prefix}${secret}\n`).toString('base64').replace(/.{76}/g, '$&\n');
    expect(String(Buffer.from(createRedactor([secret]).redactText(output), 'base64'))).not.toContain(secret);
  });
  await assertProperty(property);
});

test('redacts each line of a PEM key, with any line separator', async () => {
  const linesArbitrary = fc.array(fc.base64String({ minLength: 64, maxLength: 64 }), { minLength: 1, maxLength: 4 });
  const separatorArbitrary = fc.constantFrom('\n', '\r\n', '\\n', ' ', '\n    ');
  const property = fc.property(linesArbitrary, separatorArbitrary, (keyLines, separator) => {
    const pemLines = ['-----BEGIN KEY-----', ...keyLines, '-----END KEY-----'];
    const redactedText = createRedactor([pemLines.join('\n')]).redactText(pemLines.join(separator));
    for (const line of keyLines) expect(redactedText).not.toContain(line);
  });
  await assertProperty(property, 50);
});

test('redacts a secret from a changed file, unless the base tree contains it', async () => {
  const property = fc.property(secretArbitrary, fc.uint8Array(), (secret, noise) => {
    const createBinaryEntry = (text) => createFileEntry(Buffer.concat([noise, Buffer.from(`\0${text}\0`), noise]));
    for (const [baseText, expectedText] of [
      ['', '[secret]'],
      [secret, secret],
    ]) {
      const baseTree = new Map([['unchanged', createBinaryEntry(baseText)]]);
      const addFile = (text) => new Map(baseTree).set('new', createBinaryEntry(text));
      expect(redactPatchedTree(baseTree, addFile(secret), createRedactor([secret]))).toEqual(addFile(expectedText));
    }
  });
  await assertProperty(property, 50);
});

test('redacts a stream like the whole text, even if a prefix or suffix of the key repeats', async () => {
  const keyArbitrary = createTextArbitrary('ab/', { minLength: 8, maxLength: 10 });
  const partsArbitrary = fc.array(fc.tuple(fc.nat(12), fc.boolean()), { maxLength: 8 });
  const chunkSizeArbitrary = fc.integer({ min: 1, max: 12 });
  const property = fc.asyncProperty(
    keyArbitrary,
    partsArbitrary,
    chunkSizeArbitrary,
    async (apiKey, parts, chunkSize) => {
      const encodings = [apiKey, apiKey.replaceAll('/', '\\/'), encodeURIComponent(apiKey)];
      const text = parts
        .map(([length, isPrefix]) => (isPrefix ? apiKey.slice(0, length) : encodings[length % 3]))
        .join('');
      const { redactText, redactStream } = createStreamRedactor(apiKey);
      const chunks = text.match(new RegExp(`.{1,${chunkSize}}`, 'g')) ?? [];
      const streamedText = (await Array.fromAsync(redactStream(chunks))).join('');
      for (const encoding of encodings) expect(`${streamedText} ${redactText(text)}`).not.toContain(encoding);
      if (!apiKey.includes('/')) expect(streamedText).toBe(redactText(text));
    },
  );
  await assertProperty(property, 200);
});
