import { defineConfig } from 'vitest/config';

const MINUTE_MS = 60_000;

/** Projects run one after another, in the order of `groupOrder`, so that a quick test reports a failure first. */
function defineTestProject(name, groupOrder, timeoutMs, options) {
  return {
    test: {
      name,
      include: [`test/${name}/**/*.test.ts`],
      sequence: { groupOrder },
      testTimeout: timeoutMs,
      hookTimeout: timeoutMs,
      maxWorkers: '100%',
      ...options,
    },
  };
}

export default defineConfig({
  test: {
    projects: [
      // Loading the source again for each file would take longer than the unit tests themselves.
      defineTestProject('unit', 1, 2 * MINUTE_MS, { isolate: false }),
      defineTestProject('integration', 2, 2 * MINUTE_MS),
      // The tests often wait for a download or a timeout, but more files at once would overload the container engine.
      defineTestProject('system', 3, 15 * MINUTE_MS, { maxWorkers: 3, globalSetup: 'test/support/shared-images.ts' }),
    ],
  },
});
