import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const dataDir = mkdtempSync(join(tmpdir(), 'larder-'));
process.on('exit', () => rmSync(dataDir, { recursive: true }));

for (const name of Object.keys(process.env)) if (name.startsWith('ALIPAY_')) delete process.env[name];
process.env.DATA_DIR = dataDir;
process.env.EDITOR_TOKEN = randomUUID();

export const editor = { Authorization: `Bearer ${process.env.EDITOR_TOKEN}` };

/** Calls a route handler as Next.js would, with no server. */
export async function call(method, path, { headers, body } = {}) {
  const url = new URL(path, 'http://localhost');
  const [, version, collection, slug] = url.pathname.split('/');
  const handlers = await import(`@/app/${version}/${collection}${slug ? '/[slug]' : ''}/route.js`);
  const request = new Request(url, { method, headers, body: body && JSON.stringify(body) });
  const response = await handlers[method](request, { params: Promise.resolve({ slug }) });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

export async function publish(fields) {
  const body = {
    slug: randomUUID(),
    title: 'Congee',
    summary: 'For a slow morning.',
    price: null,
    ingredients: [{ name: 'rice', grams: 100 }],
    steps: ['Simmer for an hour.'],
    ...fields,
  };
  return call('POST', '/v1/recipes', { headers: editor, body });
}

export async function signUpPartner() {
  const { body } = await call('POST', '/v1/partners', { headers: editor, body: { name: 'Fridge Door' } });
  return { id: body.id, headers: { 'X-Api-Key': body.api_key } };
}
