import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { Journal } from '@/lib/journal';
import { call, dataDir, editor, publish, signUpPartner } from './support/api.js';

describe('catalogue', () => {
  it('lists cards, without ingredients or steps', async () => {
    const { body } = await call('GET', '/v1/recipes?q=BRAISED');
    assert.deepEqual(body.recipes.map(Object.keys), [['slug', 'title', 'summary', 'price']]);
  });

  it('gives a free recipe to anyone, and lets it be cached', async () => {
    const { body, headers } = await call('GET', '/v1/recipes/tomato-and-egg');
    assert.equal(body.steps.length, 3);
    assert.match(headers.get('Cache-Control'), /public/);
  });

  it('answers an unknown slug with a problem', async () => {
    const { status, headers, body } = await call('GET', '/v1/recipes/stone-soup');
    assert.deepEqual([status, body.code], [404, 'no_such_recipe']);
    assert.equal(headers.get('Content-Type'), 'application/problem+json');
  });

  it('lets only the editor change a recipe', async () => {
    const path = `/v1/recipes/${(await publish()).body.slug}`;
    const body = { price: '1.20' };
    assert.equal((await call('PATCH', path, { body })).status, 401);
    assert.equal((await call('PATCH', path, { headers: editor, body })).body.price, '1.20');
  });

  it('refuses a bad price, and a slug that is taken', async () => {
    for (const price of [2.5, '2.5', '0.00', '-1.00']) assert.equal((await publish({ price })).status, 422);
    assert.equal((await publish({ slug: 'tomato-and-egg' })).status, 409);
  });
});

describe('partners', () => {
  it('keeps a paid recipe from callers with no key or a wrong one', async () => {
    const path = '/v1/recipes/red-braised-pork';
    assert.equal((await call('GET', path)).status, 403);
    assert.equal((await call('GET', path, { headers: { 'X-Api-Key': 'lk_guess' } })).status, 401);
  });

  it('enters each read at the price of the day', async () => {
    const { id, headers } = await signUpPartner();
    const { slug } = (await publish({ price: '0.10' })).body;
    assert.equal((await call('GET', `/v1/recipes/${slug}`, { headers })).body.steps.length, 1);
    await call('PATCH', `/v1/recipes/${slug}`, { headers: editor, body: { price: '0.20' } });
    await call('GET', `/v1/recipes/${slug}`, { headers });

    const { body } = await call('GET', `/v1/reads?recipe=${slug}`, { headers: editor });
    assert.equal(body.total, '0.30');
    assert.deepEqual([body.reads.length, body.reads[0].channel, body.reads[0].reference], [2, 'partner', id]);
  });

  it('shows the reads only to the editor', async () => {
    assert.equal((await call('GET', '/v1/reads', await signUpPartner())).status, 401);
  });
});

describe('shopping lists', () => {
  const body = { recipes: ['tomato-and-egg', 'red-braised-pork'] };

  it('adds up the ingredients', async () => {
    const { headers } = await signUpPartner();
    const { items } = (await call('POST', '/v1/shopping-lists', { headers, body })).body;
    assert.equal(items.find((item) => item.name === 'sugar').grams, 45);
  });

  it('needs a key only for paid recipes', async () => {
    assert.equal((await call('POST', '/v1/shopping-lists', { body })).status, 403);
    assert.equal((await call('POST', '/v1/shopping-lists', { body: { recipes: ['tomato-and-egg'] } })).status, 200);
  });
});

describe('journal', () => {
  it('comes back after a crash in mid-write', () => {
    const path = join(dataDir, 'torn.jsonl');
    new Journal(path).put('jars', 'a', { holds: '盐' });
    appendFileSync(path, '[["jars","b",{"ho');
    new Journal(path).put('jars', 'c', { holds: 'tea' });
    assert.deepEqual(new Journal(path).all('jars'), [{ holds: '盐' }, { holds: 'tea' }]);
  });

  it('stores nothing of a transaction that throws', () => {
    const journal = new Journal(join(dataDir, 'undone.jsonl'));
    const spill = () => {
      journal.put('jars', 'a', { holds: 'oil' });
      throw new Error('Spilt');
    };
    assert.throws(() => journal.transaction(spill), /Spilt/);
    assert.deepEqual(journal.all('jars'), []);
  });
});
