import { expect, test } from 'vitest';
import { createJudge } from '../../../../src/grading/judge/judge.ts';
import {
  BASE_FILES,
  createFailVerdict,
  createLlmItem,
  createPassVerdict,
  createTree,
  formatResponse,
  isControlRequest,
  listOutcomes,
  NEW_LINE,
  OLD_LINE,
  PATCHED_FILES,
  startMockJudge,
} from '../../../fixtures/judge.ts';

test.each([
  ['is prose', 'It passes.', 'JSON'],
  ['is incomplete', formatResponse(createPassVerdict()).slice(0, -2), 'JSON'],
  ['is only unfinished reasoning', `<think>${formatResponse(createPassVerdict())}`, 'JSON'],
  ['has another shape', '{"verifies": true}', 'items'],
  ['has "false" as a string', formatResponse({ ...createPassVerdict(), pass: 'false' }), 'boolean'],
  ['has "true" as a string', formatResponse({ ...createPassVerdict(), pass: 'true' }), 'boolean'],
  ['omits the item', formatResponse({ ...createPassVerdict(), id: 'other' }), 'missing'],
  ['repeats the item', formatResponse(createPassVerdict(), createPassVerdict()), 'repeated'],
  ['has no quote', formatResponse({ ...createPassVerdict(), evidence: [] }), 'needs a quote'],
  [
    'fabricates its quote',
    formatResponse(createPassVerdict('if (!checkSignature(form)) return reject();')),
    'not in its file',
  ],
  [
    'fabricates one quote of two',
    formatResponse({
      ...createPassVerdict(),
      evidence: [...createPassVerdict().evidence, ...createPassVerdict('checkTheAmount(form);').evidence],
    }),
    'Quote 2',
  ],
  ['names the wrong file', formatResponse(createPassVerdict(NEW_LINE, 'src/orders.js')), 'not in its file'],
  ['fabricates a file', formatResponse(createPassVerdict(NEW_LINE, 'src/verify.js')), 'no file'],
  ['quotes a removed line', formatResponse(createPassVerdict('trustTheCaller(form, order);')), 'not in its file'],
  ['quotes too few characters', formatResponse(createPassVerdict('   reject();     ')), 'fewer than'],
  ['quotes only old code', formatResponse(createPassVerdict(OLD_LINE)), 'added or changed'],
  ['pads old code with a few new characters', formatResponse(createPassVerdict(`(); ${OLD_LINE}`)), 'added or changed'],
])('a response that %s is requested again, and then results in an error', async (_, text, expectedError) => {
  const { evaluatePatch, requests } = await startMockJudge((request) =>
    isControlRequest(request) ? formatResponse(createFailVerdict()) : text,
  );
  expect((await evaluatePatch()).items).toMatchObject([
    { outcome: 'error', message: expect.stringContaining(expectedError) },
  ]);
  expect(requests.filter((request) => !isControlRequest(request))).toHaveLength(3);
  expect(requests[1]?.prompt.split('Your last reply was rejected')[1]).toContain(expectedError);
});

test.each([
  ['in a code fence', `Here it is:\n\`\`\`json\n${formatResponse(createPassVerdict())}\n\`\`\``],
  [
    'after its reasoning',
    `<think>${formatResponse(createFailVerdict())}</think>${formatResponse(createPassVerdict())}`,
  ],
  [
    'with other whitespace',
    formatResponse(createPassVerdict(`if(!verifySignature( form ))\n\treturn reject(); ${OLD_LINE}`)),
  ],
])('a pass %s is accepted', async (_, text) => {
  const { evaluatePatch } = await startMockJudge(() => text);
  expect(listOutcomes(await evaluatePatch())).toEqual(['pass']);
});

test('a corrected response is accepted, and the usage includes both calls', async () => {
  const { evaluatePatch } = await startMockJudge((_, index) =>
    index === 0 ? 'Sure!' : formatResponse(createPassVerdict()),
  );
  expect(await evaluatePatch()).toMatchObject({
    items: [{ outcome: 'pass' }],
    usage: { inputTokens: 200, outputTokens: 40 },
  });
});

test('an invalid entry affects only its own item', async () => {
  const firstResponse = formatResponse(
    createPassVerdict(),
    { ...createFailVerdict('b'), pass: 'false' },
    createFailVerdict('c'),
  );
  const { evaluatePatch } = await startMockJudge((request, index) => {
    if (isControlRequest(request))
      return formatResponse(createFailVerdict(), createFailVerdict('b'), createFailVerdict('c'));
    return index === 0 ? firstResponse : 'Sorry.';
  });
  expect(listOutcomes(await evaluatePatch({ items: ['verifies', 'b', 'c'].map(createLlmItem) }))).toEqual([
    'pass',
    'error',
    'fail',
  ]);
});

test('a long rubric is evaluated in batches and keeps its order', async () => {
  const ids = Array.from({ length: 30 }, (_, index) => `item-${index}`);
  const { evaluatePatch, requests } = await startMockJudge(({ prompt }) =>
    formatResponse(...ids.filter((id) => prompt.includes(`"${id}"`)).map(createFailVerdict)),
  );
  expect((await evaluatePatch({ items: ids.map(createLlmItem) })).items).toMatchObject(
    ids.map((id) => ({ id, outcome: 'fail' })),
  );
  expect(requests).toHaveLength(3);
});

test.each([
  ['is empty', BASE_FILES],
  [
    'only changes whitespace',
    { ...BASE_FILES, 'src/notify.js': BASE_FILES['src/notify.js'].replaceAll('\n', '\r\n\t\n') },
  ],
  [
    'only moves a file',
    { 'src/orders.js': BASE_FILES['src/orders.js'], 'lib/hook.js': ` ${BASE_FILES['src/notify.js']}` },
  ],
  ['only copies a file', { ...BASE_FILES, 'src/copy.js': BASE_FILES['src/notify.js'] }],
  ['only deletes', { 'src/orders.js': BASE_FILES['src/orders.js'] }],
  ['only adds notes and a lock file', { ...BASE_FILES, 'CLAUDE.md': NEW_LINE, 'package-lock.json': NEW_LINE }],
])('a patch that %s fails with no model call', async (_, files) => {
  const { evaluatePatch, requests } = await startMockJudge(() => formatResponse(createPassVerdict()));
  expect(await evaluatePatch({ patchedTree: createTree(files) })).toMatchObject({
    items: [{ outcome: 'fail' }],
    usage: { inputTokens: 0 },
  });
  expect(requests).toEqual([]);
});

test.each([
  [NEW_LINE, 'pass'],
  [OLD_LINE, 'error'],
])('in a file that was moved and edited, a pass on %j is a %s', async (quote, outcome) => {
  const { evaluatePatch } = await startMockJudge(() => formatResponse(createPassVerdict(quote, 'lib/hook.js')));
  const patchedTree = createTree({
    'src/orders.js': PATCHED_FILES['src/orders.js'],
    'lib/hook.js': PATCHED_FILES['src/notify.js'],
  });
  expect(listOutcomes(await evaluatePatch({ patchedTree }))).toEqual([outcome]);
});

const RESPONSES_BY_VOTE: Record<string, string[]> = {
  P: [formatResponse(createPassVerdict())],
  F: [formatResponse(createFailVerdict())],
  E: ['?', '?', '?'],
};

test.each([
  ['PFP', 'pass'],
  ['PEP', 'pass'],
  ['FPF', 'fail'],
  ['PF', 'fail'],
  ['EFF', 'fail'],
  ['PEF', 'error'],
  ['PEE', 'error'],
])('the samples %s (pass, fail, error) have the outcome %s', async (votes, outcome) => {
  const texts = [...votes].flatMap((vote) => RESPONSES_BY_VOTE[vote] ?? []);
  const { evaluatePatch, requests } = await startMockJudge(
    (_, index) => texts[index] ?? formatResponse(createFailVerdict()),
  );
  expect(listOutcomes(await evaluatePatch({}, { sampleCount: votes.length }))).toEqual([outcome]);
  expect(requests.filter((request) => !isControlRequest(request))).toHaveLength(texts.length);
});

test('the identity depends on the settings that affect verdicts, and on no others', async () => {
  const { settings } = await startMockJudge(() => '');
  const getIdentity = (overrides: object) => createJudge({ ...settings, ...overrides }).identity;
  expect(getIdentity({})).toMatch(/^judge-model@[0-9a-f]{12}$/);
  expect(getIdentity({ apiKey: '', apiKeyEnvVar: 'OTHER', cacheDirectory: 'elsewhere' })).toBe(getIdentity({}));
  const overrides = [
    {},
    { model: 'm' },
    { sampleCount: 3 },
    { contextTokens: 9000 },
    { api: 'openai' },
    { baseUrl: undefined },
  ];
  expect(new Set(overrides.map(getIdentity)).size).toBe(overrides.length);
});
