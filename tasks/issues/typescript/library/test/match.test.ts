import { expect, test } from 'vitest';
import { Router } from '../src/index.js';

const router = new Router()
  .add('rest', '/users/*rest')
  .add('user', '/users/:id')
  .add('me', '/users/me')
  .add('home', '/');

test('captures a parameter', () => {
  expect(router.match('/users/7')).toEqual({ name: 'user', params: { id: '7' }, query: {} });
});

test('captures the rest of a path', () => {
  expect(router.match('/users/7/posts/2')?.params).toEqual({ rest: '7/posts/2' });
});

test('prefers the most specific route', () => {
  expect(router.match('/users/me')?.name).toBe('me');
});

test('ignores empty segments', () => {
  expect(router.match('/users//7/')?.name).toBe('user');
  expect(router.match('/')?.name).toBe('home');
});

test('reads the query and drops the fragment', () => {
  expect(router.match('/users/7?tag=a&tag=b#top')?.query).toEqual({ tag: ['a', 'b'] });
});

test('gives undefined when nothing fits', () => {
  expect(router.match('/users')).toBeUndefined();
  expect(router.match('/teams/7')).toBeUndefined();
});
