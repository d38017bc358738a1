import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readActionInputs } from '../../../src/action/inputs.ts';
import { assertProperty, createTextArbitrary } from '../../support/property.ts';

let stdoutSpy;
beforeEach(() => {
  stdoutSpy = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
});
afterEach(() => {
  stdoutSpy.mockRestore();
  vi.unstubAllEnvs();
});

test('each line of tool-secrets sets its value, with or without quotes, and masks it', async () => {
  const secretArbitrary = createTextArbitrary([...'a =#"\'$\\', '文']).map((middle) => `abc${middle}xyz`);
  const syntaxArbitrary = fc.record({
    separator: fc.constantFrom('=', ' = '),
    quote: fc.constantFrom('', '"', "'"),
    lineEnding: fc.constantFrom('\n', '\r\n'),
  });
  const property = fc.property(secretArbitrary, syntaxArbitrary, (secret, { separator, quote, lineEnding }) => {
    const lines = ['# First comment', '', `  A_SECRET${separator}${quote}${secret}${quote}`, '# Last comment'];
    vi.stubEnv('INPUT_TOOL-SECRETS', lines.join(lineEnding));
    const { env } = readActionInputs();
    expect([env.A_SECRET, stdoutSpy.mock.lastCall[0]]).toEqual([secret, `::add-mask::${secret}\n`]);
  });
  await assertProperty(property, 50);
});

test('secrets and git credentials are returned in a record, and process.env is not modified', () => {
  vi.stubEnv('INPUT_MODEL-KEY', 'model-key-12345');
  vi.stubEnv('INPUT_JUDGE-KEY', 'judge-key-12345');
  vi.stubEnv('INPUT_TOOL-SECRETS', 'TOOL_TOKEN=tool-token-12345');
  vi.stubEnv('INPUT_TOKEN', 'github-token-12345');
  const originalEnv = { ...process.env };
  expect(readActionInputs().env).toMatchObject({
    PATH: originalEnv.PATH,
    RUBRICON_MODEL_KEY: 'model-key-12345',
    RUBRICON_JUDGE_KEY: 'judge-key-12345',
    TOOL_TOKEN: 'tool-token-12345',
    GIT_CONFIG_VALUE_1: `AUTHORIZATION: basic ${btoa('x-access-token:github-token-12345')}`,
  });
  expect({ ...process.env }).toEqual(originalEnv);
});

test('an invalid line of tool-secrets is reported without its content', () => {
  vi.stubEnv('INPUT_TOOL-SECRETS', 'FIRST=first-secret\nsecond-secret');
  expect(readActionInputs).toThrow(/^Line 2 of "tool-secrets" does not have the format NAME=value\.$/);
});
