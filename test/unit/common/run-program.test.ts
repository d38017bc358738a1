import { expect, test } from 'vitest';
import { getErrorOwner } from '../../../src/common/errors.ts';
import { runProgram } from '../../../src/common/subprocess.ts';

test('a program that is not installed is an input error', async () => {
  const error = await runProgram('no-such-program', []).catch((error) => error);
  expect([getErrorOwner(error), error.message]).toEqual([
    'configuration',
    'no-such-program is not on the PATH. Install it.',
  ]);
});
