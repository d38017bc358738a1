import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InfrastructureError } from '../../../src/common/errors.ts';
import { createFileEntry } from '../../../src/common/tree/file-tree.ts';
import { createHostProvider } from '../../../src/sandbox/host/host-provider.ts';
import { ArtifactCollector } from '../../../src/suite/artifact-collector.ts';
import { installPatch } from '../../../src/suite/formats/native/install-patch.ts';
import { createTaskLoader } from '../../../src/suite/formats/native/loader.ts';
import { withSandbox } from '../../../src/suite/formats/sandboxes.ts';
import { createTaskDirectory } from '../../fixtures/answer-task.ts';

/** Installs a patch that changes a manifest. Its `setup` always fails, after requests to the given hosts. */
function installManifestChange({ reachedHosts = [], blockedHosts = [] }) {
  const directory = createTaskDirectory({ environment: { setup: 'exit 1', manifests: ['notes.txt'] } });
  const task = createTaskLoader().loadTask(join(directory, 'task.yml'));
  const hostProvider = createHostProvider(() => {});
  const sandboxProvider = {
    ...hostProvider,
    createSandbox: (environment) => hostProvider.createSandbox({ ...environment, setup: undefined }),
    openNetwork: async () => ({
      env: {},
      reachedHosts: new Set(reachedHosts),
      blockedHosts: new Set(blockedHosts),
      close: async () => {},
    }),
  };
  const tree = new Map(task.repository).set('notes.txt', createFileEntry('changed'));
  const signal = new AbortController().signal;
  const context = { task, tree, sandboxProvider, signal, allowHosts: [], artifacts: new ArtifactCollector() };
  return withSandbox(context, task.environment, (sandbox) => installPatch(context, sandbox, tree));
}

test("a registry that fails for the task's own manifests is an infrastructure error", async () => {
  await expect(installManifestChange({ reachedHosts: ['registry.test:443'] })).rejects.toThrow(InfrastructureError);
});

test('a registry that the allow-list blocks is not an outage', async () => {
  expect(await installManifestChange({ blockedHosts: ['registry.test:443'] })).toContain(
    "The patch's dependencies do not install",
  );
});
