import { expect, test } from 'vitest';
import { Router } from '../src/index.js';

const router = new Router().add('tag', '/tags/:tag').add('file', '/files/*path');

test('decodes a parameter', () => {
  expect(router.match('/tags/caf%C3%A9%20au%20lait')?.params).toEqual({ tag: 'café au lait' });
});

test('decodes a wildcard', () => {
  expect(router.match('/files/my%20notes/to%20do.txt')?.params).toEqual({ path: 'my notes/to do.txt' });
});

test('decodes once, and keeps a plus sign', () => {
  expect(router.match('/tags/c++%2520')?.params).toEqual({ tag: 'c++%20' });
});

test('an escaped delimiter is part of the value', () => {
  expect(router.match('/tags/a%2Fb%3Fc%23d')).toEqual({ name: 'tag', params: { tag: 'a/b?c#d' }, query: {} });
});

test('a broken escape does not throw', () => {
  for (const path of ['/tags/100%', '/tags/%C3', '/files/a/%zz']) {
    expect(() => router.match(path), path).not.toThrow();
  }
  expect(router.match('/tags/100%25')?.params).toEqual({ tag: '100%' });
});

test('href is still the inverse of match', () => {
  for (const tag of ['café au lait', 'a/b', 'why?', 'c#', '100%', '%20']) {
    expect(router.match(router.href('tag', { tag }))?.params, tag).toEqual({ tag });
  }
});

test('href keeps the slashes of a wildcard', () => {
  const address = router.href('file', { path: 'c#/100%.txt' });
  expect(address.split('/')).toHaveLength(4);
  expect(router.match(address)?.params).toEqual({ path: 'c#/100%.txt' });
});
