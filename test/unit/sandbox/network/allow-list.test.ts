import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { isHostAllowed } from '../../../../src/sandbox/network/allow-list.ts';
import { isPrivateHost, lookUpPublicHost } from '../../../../src/sandbox/network/public-hosts.ts';

test.each([
  ['example.test', 'EXAMPLE.test', 443, true],
  ['example.test', 'example.test', 22, false],
  ['example.test', 'a.example.test', 443, false],
  ['example.test:8443', 'example.test', 8443, true],
  ['example.test:8443', 'example.test', 443, false],
  ['*.example.test', 'a.b.example.test', 80, true],
  ['*.example.test', 'badexample.test', 80, false],
  ['*.example.test', 'a.example.test.other.test', 80, false],
])('whether the entry %s allows %s:%i is %s', (entry, host, port, isAllowed) => {
  expect(isHostAllowed([entry], host, port)).toBe(isAllowed);
});

test.each([
  ['127.0.0.1', true],
  ['LOCALHOST.', true],
  ['169.254.0.7', true],
  ['172.31.0.1', true],
  ['[::1]', true],
  ['::ffff:10.0.0.1', true],
  ['172.32.0.1', false],
  ['2001:db8::1', false],
  ['example.test', false],
])('whether %s is private is %s', (host, expected) => {
  expect(isPrivateHost(host)).toBe(expected);
});

test('the lookup of a name that resolves to this machine fails', async () => {
  for (const all of [true, false]) {
    await expect(promisify(lookUpPublicHost)('localhost', { all })).rejects.toThrow('not a public host');
  }
});
