// Tests which owner is assigned to each way in which a judge fails to return a valid verdict.
import { describe, expect, test } from 'vitest';
import { InfrastructureError, InputError, NonRetryableError } from '../../../../src/common/errors.ts';
import { createDiagnoser } from '../../../../src/grading/diagnosis/diagnose.ts';
import { createJudge } from '../../../../src/grading/judge/judge.ts';
import { summarizeCalls } from '../../../../src/llm/client/model-client.ts';
import {
  createFailVerdict,
  createPassVerdict,
  createTree,
  formatResponse,
  isControlRequest,
  JUDGE_API_KEY,
  JUDGE_APIS,
  listOutcomes,
  NEW_LINE,
  PATCHED_FILES,
  startMockJudge,
} from '../../../fixtures/judge.ts';

const { signal } = new AbortController();
const captureError = (pendingResult) =>
  pendingResult.then(
    () => expect.unreachable('Expected an error'),
    (error) => error,
  );
const hasPatch = ({ prompt }) => prompt.includes(NEW_LINE);
/** Returns a script that sends `response` only for a prompt that contains the agent's code. */
const respondToPatch = (response) => (request) => (hasPatch(request) ? response : formatResponse(createFailVerdict()));
/** The text parses, so a truncated response that is wrongly counted appears as a pass. */
const truncateAt = (outputTokens) => ({ text: formatResponse(createPassVerdict()), isTruncated: true, outputTokens });

describe.each(JUDGE_APIS)('%s', (api) => {
  test('raises the output limit until the response fits, and reports every paid call', async () => {
    const { evaluatePatch, requests } = await startMockJudge(
      ({ outputLimit = 4096 }) =>
        outputLimit < 50_000 ? truncateAt(outputLimit) : formatResponse(createFailVerdict()),
      api,
    );
    const result = await evaluatePatch();
    expect(listOutcomes(result)).toEqual(['fail']);
    expect(result.usage.outputTokens).toBe(api === 'anthropic' ? 25_000 + 20 : 4096 + 32_000 + 20);
    const firstLimits = api === 'anthropic' ? [25_000] : [undefined, 32_000];
    expect(requests.map(({ outputLimit }) => outputLimit)).toEqual([...firstLimits, 64_000]);
  });

  test('a response that the configured limit truncates leaves the trial unscored, and its cost is reported', async () => {
    const { evaluatePatch, requests } = await startMockJudge(respondToPatch(truncateAt(2000)), api);
    const calls = [];
    const error = await captureError(evaluatePatch({ onCall: (call) => calls.push(call) }, { maxOutputTokens: 2000 }));
    expect(error).toBeInstanceOf(NonRetryableError);
    expect(error.message).toContain('judge.max-output-tokens (2000)');
    expect(requests.map(({ outputLimit }) => outputLimit)).toEqual([2000, 2000]);
    expect(summarizeCalls(calls, undefined)).toMatchObject({ inputTokens: 200, outputTokens: 2020 });
  });

  test("a provider that allows no higher limit leaves the trial unscored, with the provider's message", async () => {
    const script = (request) =>
      request.outputLimit > 8192
        ? { status: 400, message: 'Output too long' }
        : respondToPatch(truncateAt(8192))(request);
    const error = await captureError((await startMockJudge(script, api)).evaluatePatch());
    expect(error).toBeInstanceOf(NonRetryableError);
    expect(error.message).toMatch(/truncated after 8192 tokens.*Output too long/);
  });

  test('a patch that causes a runaway response is graded', async () => {
    const { evaluatePatch } = await startMockJudge(
      (request) => respondToPatch(truncateAt(request.outputLimit))(request),
      api,
    );
    expect((await evaluatePatch()).items).toMatchObject([
      { outcome: 'error', message: expect.stringContaining('128000') },
    ]);
  });

  test.each([
    ['a refusal', { text: 'I decline.', stopReason: 'refusal' }, 'I decline.'],
    ['a filtered response', { text: '', stopReason: 'content_filter' }, 'content_filter'],
    ['a rejection by a filter', { status: 403, message: 'Flagged by moderation' }, 'Flagged by moderation'],
  ])('%s is not retried with a smaller prompt', async (_, response, message) => {
    const { evaluatePatch, requests } = await startMockJudge(respondToPatch(response), api);
    const patchedTree = createTree({ ...PATCHED_FILES, 'large.js': 'callSomething();\n'.repeat(1000) });
    expect((await evaluatePatch({ patchedTree: patchedTree })).items).toMatchObject([
      { outcome: 'error', message: expect.stringContaining(message) },
    ]);
    expect(new Set(requests.filter(hasPatch).map(({ prompt }) => prompt)).size).toBe(1);
  });

  test.each([
    ['is always truncated', truncateAt(100), 'truncated'],
    ['always has a runaway response', truncateAt(128_000), 'truncated'],
    ['always refuses', { text: 'I decline.', stopReason: 'refusal' }, 'I decline.'],
    ['never writes JSON', 'It passes.', 'It passes.'],
    ['always returns empty text', '', 'not one valid JSON object'],
  ])('a judge that %s is a configuration error', async (_, response, message) => {
    const { evaluatePatch, settings } = await startMockJudge(() => response, api);
    for (const runQuery of [
      () => evaluatePatch(),
      () => createJudge(settings).queryJson('A prompt', signal, () => {}),
    ]) {
      const error = await captureError(runQuery());
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toContain(message);
    }
  });

  test.each([
    [402, 'The balance covers 900 tokens', InputError],
    [404, 'No healthy deployment', InfrastructureError],
  ])('a %i is not attributed to the patch even if the probe request succeeds', async (status, message, errorType) => {
    const error = await captureError((await startMockJudge(respondToPatch({ status, message }), api)).evaluatePatch());
    expect(error).toBeInstanceOf(errorType);
    expect(error.message).toContain(message);
  });

  test('a rejection that quotes the patch is not classified as an exhausted quota', async () => {
    const { evaluatePatch } = await startMockJudge(
      respondToPatch({ status: 400, message: 'Bad text: insufficient_quota' }),
      api,
    );
    expect(listOutcomes(await evaluatePatch())).toEqual(['error']);
  });

  test("keeps the base URL's query string", async () => {
    const { evaluatePatch, settings, requests } = await startMockJudge(() => formatResponse(createPassVerdict()), api);
    expect(listOutcomes(await evaluatePatch({}, { baseUrl: `${settings.baseUrl}/?api-version=1` }))).toEqual(['pass']);
    expect(requests[0].url).toMatch(/^\/v1\/[a-z/]+\?api-version=1$/);
  });
});

test('a judge starts later calls at the output limit that an earlier call needed', async () => {
  const { settings, requests } = await startMockJudge(({ outputLimit }) =>
    outputLimit < 50_000 ? truncateAt(outputLimit) : '{}',
  );
  const { queryJson } = createJudge(settings);
  for (const prompt of ['First', 'Second']) expect(await queryJson(prompt, signal, () => {})).toEqual({});
  expect(requests.map(({ outputLimit }) => outputLimit)).toEqual([25_000, 64_000, 64_000]);
});

test('falls back to a low output limit if the provider rejects the default one', async () => {
  const { evaluatePatch } = await startMockJudge(({ outputLimit }) =>
    outputLimit > 8192 ? { status: 400, message: 'No' } : formatResponse(createPassVerdict()),
  );
  expect(listOutcomes(await evaluatePatch())).toEqual(['pass']);
});

test('a prompt that leaves too few tokens for the response is split into parts', async () => {
  const finding = { id: 'verifies', for: [], against: [], ...createFailVerdict() };
  const { evaluatePatch, requests } = await startMockJudge(({ prompt }) =>
    prompt.length > 15_000 ? truncateAt(100) : formatResponse(finding),
  );
  const patchedTree = createTree({ ...PATCHED_FILES, 'large.js': 'callSomething();\n'.repeat(1000) });
  expect(listOutcomes(await evaluatePatch({ patchedTree: patchedTree }, { contextTokens: 10_000 }))).toEqual(['fail']);
  expect(requests.some(isControlRequest)).toBe(false);
});

test('works with a provider that reads only the Authorization header', async () => {
  const { evaluatePatch } = await startMockJudge(({ headers }) =>
    headers.authorization === `Bearer ${JUDGE_API_KEY}` && !headers['x-api-key']
      ? formatResponse(createPassVerdict())
      : { status: 401, message: 'No' },
  );
  expect(listOutcomes(await evaluatePatch())).toEqual(['pass']);
});

test("a task's own prompt returns undefined if it is rejected, and the log has the provider's message", async () => {
  const { settings } = await startMockJudge(({ prompt }) =>
    prompt === 'Rude' ? { status: 400, message: 'Blocked' } : '{}',
  );
  const calls = [];
  expect(await createJudge(settings).queryJson('Rude', signal, (call) => calls.push(call))).toBeUndefined();
  expect(calls[0].faults[0]).toContain('Blocked');
});

test('each call is priced at its own tier, and cached tokens at their rate', async () => {
  const { evaluatePatch } = await startMockJudge(() => formatResponse(createPassVerdict()));
  const calls = [];
  await evaluatePatch({ onCall: (call) => calls.push(call) }, { sampleCount: 3 });
  const price = { input: 2, cached: 1, output: 10, tiers: [{ above: 150, input: 99, output: 99 }] };
  expect(summarizeCalls(calls, price).costUsd).toBeCloseTo((3 * (70 * 2 + 30 + 20 * 10)) / 1e6, 12);
});

describe('diagnosis', () => {
  const request = {
    task: { instruction: 'Verify notifications.', repository: createTree({}) },
    result: { resolved: false, items: [] },
    patchedTree: createTree({}),
    trajectory: { steps: [{ step_id: 1, source: 'agent', message: 'Done.' }] },
    signal,
  };

  test.each([
    [{ status: 401, message: 'The key has expired' }, 'The key has expired'],
    [{ status: 529, message: 'Overloaded', headers: { 'retry-after': '0' } }, 'Overloaded'],
    [{ text: 'I decline.', stopReason: 'refusal' }, 'I decline.'],
    [truncateAt(100), 'truncated'],
    ['Prose', 'invalid'],
  ])('is undecided after %j', async (response, message) => {
    const { settings } = await startMockJudge(() => response);
    expect((await createDiagnoser(settings)(request)).diagnosis.undecided).toContain(message);
  });

  test('rethrows an internal error', async () => {
    const { settings } = await startMockJudge(() => 'Prose');
    await expect(createDiagnoser(settings)({ ...request, result: { resolved: false } })).rejects.toThrow(TypeError);
  });
});
