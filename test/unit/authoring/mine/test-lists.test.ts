import { expect, test } from 'vitest';
import { findTestLists } from '../../../../src/authoring/mine/test-lists.ts';
import { InfrastructureError } from '../../../../src/common/errors.ts';

const DEFECT = new TypeError('defect');
const ENGINE_ERROR = new InfrastructureError('The engine is down');

test.each([
  ['a defect', DEFECT, DEFECT],
  ['an engine that starts no sandbox', new InfrastructureError('build failed'), ENGINE_ERROR],
])('%s is not recorded as a failed build', async (_title, buildError, expectedError) => {
  const sandboxProvider = {
    assertSupported: async () => {},
    prepareEnvironment: () => Promise.reject(buildError),
    createSandbox: () => Promise.reject(ENGINE_ERROR),
  };
  await expect(findTestLists({ sandboxProvider, signal: new AbortController().signal }, {}, 2)).rejects.toBe(
    expectedError,
  );
});
