import { expect, test } from 'vitest';
import { RouteError, Router } from '../src/index.js';

const posts = () => new Router().add('posts', '/posts/:page?');

/** Each function adds the same two routes, in a different order. */
const bothOrders = (other: string) => [
  () => posts().add('other', other),
  () => new Router().add('other', other).add('posts', '/posts/:page?'),
];

test('matches with and without the parameter', () => {
  expect(posts().match('/posts/2')).toEqual({ name: 'posts', params: { page: '2' }, query: {} });
  expect(posts().match('/posts')).toEqual({ name: 'posts', params: {}, query: {} });
  expect(posts().match('/posts/2/3')).toBeUndefined();
  expect(posts().match('/')).toBeUndefined();
});

test('is allowed only at the end', () => {
  expect(new Router().add('home', '/:language?').match('/')?.name).toBe('home');
  expect(() => new Router().add('bad', '/:language?/posts')).toThrow(RouteError);
});

test('href builds both forms', () => {
  const router = posts().add('archive', '/archive/:year/:month?');
  expect(() => router.href('posts')).not.toThrow();
  expect(router.href('posts')).toBe('/posts');
  expect(router.href('posts', { page: '2' })).toBe('/posts/2');
  expect(router.href('archive', { year: '2026' }, { by: ['date'] })).toBe('/archive/2026?by=date');
  expect(() => router.href('archive', { month: '3' })).toThrow(RouteError);
});

test('a tie with either form is refused', () => {
  expect(posts().match('/posts')?.name).toBe('posts');
  for (const other of ['/posts', '/posts/:id', '/posts/:id?', '/posts/:id/:part?']) {
    for (const build of bothOrders(other)) expect(build, other).toThrow(RouteError);
  }
});

test('ranks as a parameter', () => {
  for (const build of bothOrders('/posts/new')) {
    expect(build().match('/posts/new')?.name).toBe('other');
    expect(build().match('/posts')?.name).toBe('posts');
  }
  for (const build of bothOrders('/posts/*rest')) {
    expect(build().match('/posts/2')?.name).toBe('posts');
    expect(build().match('/posts/2/3')?.name).toBe('other');
  }
  for (const build of bothOrders('/:section')) expect(build().match('/posts')?.name).toBe('posts');
});

test('can be mounted', () => {
  const router = new Router().mount('blog', '/blog', posts());
  expect(router.match('/blog/posts')?.name).toBe('blog.posts');
  expect(router.match('/blog/posts/2')?.params).toEqual({ page: '2' });
});
