import { once } from 'node:events';
import { readdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { InputError } from '../../../../src/common/errors.ts';
import {
  createFailVerdict,
  createPassVerdict,
  createTree,
  formatResponse,
  JUDGE_API_KEY,
  JUDGE_APIS,
  listOutcomes,
  PATCHED_FILES,
  startMockJudge,
} from '../../../fixtures/judge.ts';
import { listenOnLoopback } from '../../../support/loopback.ts';
import { disguiseLoopbackUrl } from '../../../support/model-server/index.ts';

const RETRY_IMMEDIATELY = { 'retry-after': '0' };

afterEach(() => vi.unstubAllEnvs());

async function expectOutage(evaluation: Promise<unknown>) {
  await expect(evaluation).rejects.toThrow('judge-model is unavailable');
  await expect(evaluation).rejects.not.toBeInstanceOf(InputError);
}

describe.each(JUDGE_APIS)('over the %s protocol', (api) => {
  test('returns a verdict and counts its tokens', async () => {
    const { evaluatePatch } = await startMockJudge(() => formatResponse(createPassVerdict()), api);
    const result = await evaluatePatch();
    expect(result.items).toMatchObject([{ id: 'verifies', method: 'llm', outcome: 'pass' }]);
    expect(result.usage).toEqual({ inputTokens: 100, outputTokens: 20 });
    expect(JSON.parse(result.log).calls).toMatchObject([{ cached: false, text: formatResponse(createPassVerdict()) }]);
    expect(result.log).not.toContain(JUDGE_API_KEY);
  });

  test('leaves tokens unknown if the server reports none', async () => {
    const { evaluatePatch } = await startMockJudge(
      () => ({ text: formatResponse(createPassVerdict()), withoutUsage: true }),
      api,
    );
    expect((await evaluatePatch()).usage).toEqual({});
  });

  test('connects through HTTPS_PROXY', async () => {
    const { evaluatePatch, settings } = await startMockJudge(() => formatResponse(createPassVerdict()), api);
    const baseUrl = disguiseLoopbackUrl(settings.baseUrl).replace('http:', 'https:');
    const proxy = createServer();
    const proxyUrl = await listenOnLoopback(proxy);
    for (const name of ['https_proxy', 'no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
    vi.stubEnv('HTTPS_PROXY', proxyUrl);
    const controller = new AbortController();
    const evaluation = evaluatePatch({ signal: controller.signal }, { baseUrl });
    const [request, socket] = await once(proxy, 'connect');
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    controller.abort(new Error('enough'));
    await expect(evaluation).rejects.toThrow('enough');
    expect(request.url).toBe(new URL(baseUrl).host);
  });

  test('follows no redirect', async () => {
    const redirectTarget = await startMockJudge(() => formatResponse(createPassVerdict()), api);
    const location = new URL('/v1/messages', redirectTarget.settings.baseUrl).href;
    const { evaluatePatch } = await startMockJudge(
      () => ({ status: 307, message: 'moved', headers: { location } }),
      api,
    );
    await expect(evaluatePatch()).rejects.toThrow(InputError);
    expect(redirectTarget.requests).toEqual([]);
  });

  test('retries a transient error', async () => {
    const failures = [429, 529].map((status) => ({ status, message: 'busy', headers: RETRY_IMMEDIATELY }));
    const { evaluatePatch } = await startMockJudge(
      (_, index) => failures[index] ?? formatResponse(createPassVerdict()),
      api,
    );
    expect(listOutcomes(await evaluatePatch())).toEqual(['pass']);
  });

  test.each([429, 500])('reports a persistent %i as an outage', async (status) => {
    const { evaluatePatch, requests } = await startMockJudge(
      () => ({ status, message: 'busy', headers: RETRY_IMMEDIATELY }),
      api,
    );
    await expectOutage(evaluatePatch());
    expect(requests).toHaveLength(5);
  });

  test.each([
    { 'retry-after': '3600' },
    { 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' },
    { 'retry-after-ms': '3600000' },
  ])('does not retry earlier than %j allows', async (headers) => {
    const { evaluatePatch, requests } = await startMockJudge(() => ({ status: 429, message: 'quota', headers }), api);
    await expectOutage(evaluatePatch());
    expect(requests).toHaveLength(1);
  });

  test('retries an error that came with status 200', async () => {
    const { evaluatePatch } = await startMockJudge(
      (_, index) => (index ? formatResponse(createPassVerdict()) : { status: 200, message: 'upstream' }),
      api,
    );
    const result = await evaluatePatch();
    expect(listOutcomes(result)).toEqual(['pass']);
    expect(JSON.parse(result.log).calls).toHaveLength(1);
  });

  test.each([
    [401, 'JUDGE_KEY'],
    [403, 'JUDGE_KEY'],
    [404, 'does not serve judge-model'],
    [400, 'rejects the requests to judge-model'],
  ])('throws a configuration error if every request returns %i', async (status, expectedMessage) => {
    const { evaluatePatch } = await startMockJudge(() => ({ status, message: `no, ${JUDGE_API_KEY}` }), api);
    const error = await evaluatePatch().catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(expectedMessage);
    expect(error.message).not.toContain(JUDGE_API_KEY);
  });

  test('reports an exhausted quota as a configuration error without a backoff', async () => {
    const { evaluatePatch, requests } = await startMockJudge(
      () => ({ status: 429, message: 'insufficient_quota' }),
      api,
    );
    await expect(evaluatePatch()).rejects.toThrow(/JUDGE_KEY has no credit/);
    expect(requests.length).toBeLessThanOrEqual(2);
  });

  test.each([400, 403])('attributes a %i to the patch if only its content is rejected', async (status) => {
    const { evaluatePatch } = await startMockJudge(
      ({ prompt }) => (prompt.includes('rude') ? { status, message: 'filter' } : formatResponse(createFailVerdict())),
      api,
    );
    const { items } = await evaluatePatch({
      patchedTree: createTree({ ...PATCHED_FILES, 'a.js': '// something rude' }),
    });
    expect(items).toMatchObject([{ outcome: 'error', message: expect.stringContaining('filter') }]);
  });
});

test('can be aborted during the delay before a retry', async () => {
  const { evaluatePatch, server, requests } = await startMockJudge(() => ({
    status: 429,
    message: '',
    headers: { 'retry-after': '290' },
  }));
  const controller = new AbortController();
  const evaluation = evaluatePatch({ signal: controller.signal });
  const [, response] = await once(server, 'request');
  await once(response, 'close');
  controller.abort();
  await expect(evaluation).rejects.toMatchObject({ name: 'AbortError' });
  expect(requests).toHaveLength(1);
});

test.each(['', 'two\nlines'])('names the environment variable of the malformed key %j', async (apiKey) => {
  const { evaluatePatch, requests } = await startMockJudge(() => formatResponse(createPassVerdict()));
  await expect(evaluatePatch({}, { apiKey })).rejects.toThrow('JUDGE_KEY');
  expect(requests).toEqual([]);
});

describe('the cache', () => {
  test('serves an identical query without usage, and misses for another model or patch', async () => {
    const { evaluatePatch, requests } = await startMockJudge(() => formatResponse(createPassVerdict()));
    const firstResult = await evaluatePatch();
    expect(await evaluatePatch({}, { apiKey: 'rotated' })).toMatchObject({
      items: firstResult.items,
      usage: { outputTokens: 0 },
    });
    expect(requests).toHaveLength(1);
    await evaluatePatch({}, { model: 'another' });
    await evaluatePatch({ patchedTree: createTree({ ...PATCHED_FILES, 'more.js': 'more();' }) });
    expect(requests).toHaveLength(3);
  });

  test('stores no invalid response', async () => {
    const { evaluatePatch, settings } = await startMockJudge(() =>
      formatResponse(createPassVerdict('an invented line of code')),
    );
    await evaluatePatch();
    expect(await readdir(settings.cacheDirectory)).toEqual([]);
  });

  test.each(['{"items": [', formatResponse(createPassVerdict('an invented line of code'))])(
    'treats the entry %j as a miss',
    async (corruptText) => {
      const { evaluatePatch, settings, requests } = await startMockJudge(() => formatResponse(createFailVerdict()));
      await evaluatePatch();
      const [entry = ''] = await readdir(settings.cacheDirectory);
      await writeFile(join(settings.cacheDirectory, entry), corruptText);
      expect(listOutcomes(await evaluatePatch())).toEqual(['fail']);
      await evaluatePatch();
      expect(requests).toHaveLength(2);
    },
  );

  test('is skipped if it cannot be written', async () => {
    const { evaluatePatch, settings } = await startMockJudge(() => formatResponse(createPassVerdict()));
    const cacheDirectory = join(settings.cacheDirectory, 'a-file');
    await writeFile(cacheDirectory, '');
    expect(listOutcomes(await evaluatePatch({}, { cacheDirectory: cacheDirectory }))).toEqual(['pass']);
  });
});
