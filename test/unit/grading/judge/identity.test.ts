// The expected values were computed by the code that wrote the first runs of format 1. They must never change.
import { expect, test } from 'vitest';
import { createDiagnoser } from '../../../../src/grading/diagnosis/diagnose.ts';
import { createJudge } from '../../../../src/grading/judge/judge.ts';

const DEFAULT_SETTINGS = {
  api: 'anthropic',
  baseUrl: 'https://api.anthropic.com',
  model: 'claude-sonnet-4-6',
  apiKey: '',
  apiKeyEnvVar: '',
  cacheDirectory: 'unused',
  contextTokens: 120_000,
  sampleCount: 1,
};
const CUSTOM_SETTINGS = {
  ...DEFAULT_SETTINGS,
  api: 'openai',
  baseUrl: 'https://models.example.com/v1/',
  model: 'other',
  contextTokens: 32_000,
  sampleCount: 3,
};
const NATIVE_REFERENCES = {
  'labelled-by': 'a model',
  clarifications: [
    { category: 'C1', question: 'Which formats?', answer: 'Only TSV.', evidence: 'The README.' },
    { category: 'C4', question: 'A new flag?', answer: 'No.' },
  ],
  plan: [
    {
      goal: 'Keep spaces.',
      location: ['a.py', 'b.py'],
      approach: 'Do not trim.',
      constraints: ['CSV is trimmed.'],
      validation: [],
    },
  ],
};
const TEXT_REFERENCES = { clarifications: [], plan: [], texts: { plan: 'A plan.', clarifications: 'A question.' } };

async function getDigests(settings, references) {
  // A trial that timed out is diagnosed without a model call.
  const request = { task: { references }, result: { ending: 'timeout' }, signal: new AbortController().signal };
  const { diagnosis } = await createDiagnoser(settings)(request);
  return [createJudge(settings).identity, diagnosis.judge, diagnosis.references];
}

test.each([
  [
    'default settings',
    DEFAULT_SETTINGS,
    NATIVE_REFERENCES,
    ['claude-sonnet-4-6@aeac91ed19c5', 'claude-sonnet-4-6@98ccaa43c6cb', '26ebbc8171c1'],
  ],
  ['custom settings', CUSTOM_SETTINGS, TEXT_REFERENCES, ['other@559e9f3777b9', 'other@d2256063d8dc', 'aecc6e1c819a']],
])('the judge, diagnosis and reference digests are frozen for %s', async (_, settings, references, expected) => {
  expect(await getDigests(settings, references)).toEqual(expected);
});

test('a new property changes no digest, and an explicit output limit changes both identities', async () => {
  const originalDigests = await getDigests(DEFAULT_SETTINGS, NATIVE_REFERENCES);
  const addProperty = (value) => ({ ...value, newProperty: 1 });
  const { clarifications, plan } = NATIVE_REFERENCES;
  const references = { clarifications: clarifications.map(addProperty), plan: plan.map(addProperty) };
  expect(await getDigests(addProperty(DEFAULT_SETTINGS), references)).toEqual(originalDigests);
  const digestsWithLimit = await getDigests({ ...DEFAULT_SETTINGS, maxOutputTokens: 4000 }, NATIVE_REFERENCES);
  expect(digestsWithLimit.map((value, index) => value === originalDigests[index])).toEqual([false, false, true]);
});
