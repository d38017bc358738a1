import { expect, test } from 'vitest';
import { RouteError, Router } from '../src/index.js';

test('builds an address', () => {
  const router = new Router().add('file', '/users/:id/files/*path');
  expect(router.href('file', { id: '7', path: 'a/b.txt' }, { v: ['2'] })).toBe('/users/7/files/a/b.txt?v=2');
});

test('refuses an unknown route or a missing parameter', () => {
  const router = new Router().add('user', '/users/:id');
  expect(() => router.href('team')).toThrow(RouteError);
  expect(() => router.href('user')).toThrow(RouteError);
});

test('refuses a bad pattern', () => {
  for (const pattern of ['users', '/:', '/a b', '/*rest/more', '/:id/:id']) {
    expect(() => new Router().add('bad', pattern), pattern).toThrow(RouteError);
  }
});

test('refuses a taken name or a tie', () => {
  const router = new Router().add('user', '/users/:id');
  expect(() => router.add('user', '/people')).toThrow(RouteError);
  expect(() => router.add('person', '/users/:name')).toThrow(RouteError);
});

test('mounts a router under a prefix', () => {
  const router = new Router().mount('blog', '/teams/:team', new Router().add('post', '/posts/:id'));
  expect(router.match('/teams/red/posts/2')).toMatchObject({ name: 'blog.post', params: { team: 'red', id: '2' } });
  expect(router.href('blog.post', { team: 'red', id: '2' })).toBe('/teams/red/posts/2');
});
