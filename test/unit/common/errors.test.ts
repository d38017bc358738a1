import { expect, test } from 'vitest';
import {
  formatStackTrace,
  getErrorMessage,
  getErrorOwner,
  InfrastructureError,
  redactError,
} from '../../../src/common/errors.ts';

const createSuppressedError = () =>
  new SuppressedError(new TypeError('cleanup of token-2 failed'), new InfrastructureError('upload of token-1 failed'));

test('a failed disposer does not change the owner or the message of the original error', () => {
  const error = createSuppressedError();
  expect([getErrorOwner(error), getErrorMessage(error)]).toEqual(['infrastructure', 'upload of token-1 failed']);
});

test('the stack trace of a suppressed error includes both errors, and both are redacted', () => {
  const error = redactError(createSuppressedError(), (text) => text.replace(/token-\d/g, '[secret]'));
  expect(formatStackTrace(error)).toMatch(
    /upload of \[secret\] failed.*Disposal also failed: .*cleanup of \[secret\]/s,
  );
  expect(formatStackTrace(error)).not.toContain('token-');
});
