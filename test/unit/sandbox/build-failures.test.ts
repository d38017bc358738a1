import { expect, onTestFinished, test, vi } from 'vitest';
import { getErrorOwner } from '../../../src/common/errors.ts';
import { BuildError, retryBuild } from '../../../src/sandbox/build-failures.ts';

const FAILED_STEP = '\nERROR: process "/bin/sh -c install" did not complete successfully: exit code: 1';

/** Returns the owner of the error of a build whose attempts fail with `outputs`. The last output repeats. */
async function classifyFailedBuild(...outputs) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const owner = retryBuild(() =>
    Promise.reject(new BuildError('failed', outputs.length > 1 ? outputs.shift() : outputs[0])),
  ).then(() => expect.unreachable(), getErrorOwner);
  await vi.runAllTimersAsync();
  return owner;
}

test.each([
  [`E: Unable to locate package nodjs${FAILED_STEP}`, 'configuration'],
  [`npm error code E404${FAILED_STEP}`, 'configuration'],
  [`curl --connect-timeout 5; make: *** No rule to make target${FAILED_STEP}`, 'configuration'],
  ['dockerfile parse error on line 3: unknown instruction: RUNN', 'configuration'],
  ['failed to resolve source metadata for example.test/a:b: example.test/a:b: not found', 'configuration'],
  [`Temporary failure resolving 'mirror'\nE: Unable to locate package nodejs${FAILED_STEP}`, 'infrastructure'],
  [`npm error code E503${FAILED_STEP}`, 'infrastructure'],
  [`curl: (22) The requested URL returned error: 502${FAILED_STEP}`, 'infrastructure'],
  [`ReadTimeoutError: Read timed out.${FAILED_STEP}`, 'infrastructure'],
  [`write error: No space left on device${FAILED_STEP}`, 'infrastructure'],
  [`${FAILED_STEP}37`, 'infrastructure'],
  ['toomanyrequests: You have reached your pull rate limit', 'infrastructure'],
  ['Cannot connect to the Docker daemon. Is the docker daemon running?', 'infrastructure'],
  [`curl: (6) Could not resolve host: mirror${FAILED_STEP}`, 'infrastructure'],
  [`fatal: early EOF${FAILED_STEP}`, 'infrastructure'],
])('a build that fails with %j is attributed to the %s', async (output, expectedOwner) => {
  expect(await classifyFailedBuild(output)).toBe(expectedOwner);
});

test('an outage in an earlier attempt makes the failure an infrastructure error', async () => {
  expect(await classifyFailedBuild(`ECONNRESET${FAILED_STEP}`, FAILED_STEP)).toBe('infrastructure');
});
