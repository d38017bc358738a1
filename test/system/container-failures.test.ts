import { describe, expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../src/common/errors.ts';
import { createFileEntry } from '../../src/common/tree/file-tree.ts';
import { createContainerProvider } from '../../src/sandbox/container/container-provider.ts';
import { connectCliEngine } from '../../src/sandbox/engines/cli-engine.ts';
import { connectSocketEngine } from '../../src/sandbox/engines/socket-engine.ts';
import { SandboxKilledError, SandboxStateError } from '../../src/sandbox/errors.ts';

describe.each([
  ['docker', () => connectCliEngine('docker')],
  ["docker's socket alone", () => connectSocketEngine(process.env.DOCKER_HOST.replace('unix://', ''))],
])('%s', (_, createEngine) => {
  /** Creates a sandbox from an external image that `instruction` modifies. Its commands run as root. */
  async function createRootSandbox(instruction, external = {}) {
    const provider = createContainerProvider(await createEngine(), { baseImage: 'debian:trixie-slim' }, () => {});
    const build = new Map([['Dockerfile', createFileEntry(`ARG BASE_IMAGE\nFROM $BASE_IMAGE\n${instruction}\n`)]]);
    const sandbox = await provider.createSandbox({
      build,
      external,
      manifests: new Map(),
      cpus: 1,
      memory: 256,
      processes: 64,
    });
    onTestFinished(sandbox.close);
    return sandbox;
  }
  const ADD_USER_INSTRUCTION = 'RUN echo verifier:x:1000:1000::/:/bin/sh >>/etc/passwd';

  test.each([
    ['no /bin/sh', 'RUN rm /bin/sh', {}, /^The image has no working \/bin\/sh/],
    ['a /bin/sh that this CPU cannot run', 'RUN rm /bin/sh && echo x >/bin/sh && chmod +x /bin/sh', {}, /architecture/],
    ['no such user', ADD_USER_INSTRUCTION, { user: 'agent' }, /^The image has no user agent$/],
  ])('an image with %s is an input error', async (_, instruction, external, message) => {
    const error = await createRootSandbox(instruction, external).catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });

  test('the supervisor runs on Node 26 in an image without glibc', async () => {
    const installBusybox = 'apt-get update -qq && apt-get install -y -qq busybox-static';
    const sandbox =
      await createRootSandbox(`RUN ${installBusybox} && mkdir -p /image/bin && cp /bin/busybox /image/bin/sh
FROM scratch
COPY --from=0 /image /`);
    const script = 'test ! -e /lib && test ! -e /lib64 && /opt/rubricon/node --version';
    expect(await sandbox.exec({ script }, { timeoutSeconds: 60 })).toMatchObject({
      code: 0,
      output: expect.stringMatching(/^v26\./),
    });
  });

  test('the sandbox survives a root command that logs to process 1 or deletes a user', async () => {
    const sandbox = await createRootSandbox(ADD_USER_INSTRUCTION);
    const script = 'echo a line of the log | tee /proc/1/fd/1 /proc/1/fd/2 && : >/etc/passwd && touch /logs';
    expect((await sandbox.exec({ script }, { timeoutSeconds: 60 })).code).toBe(0);
    expect((await sandbox.exec({ script: 'id -u', user: 'verifier' }, { timeoutSeconds: 60 })).output).toBe('1000\n');
    await expect(sandbox.createDirectory('/logs/verifier')).rejects.toBeInstanceOf(SandboxStateError);
  });

  test.each([
    ['kills the supervisor', 'kill -INT 1; kill -KILL $PPID', /exited with 137/],
    ["writes to the supervisor's output", 'echo a line of the log >/proc/$PPID/fd/1', /Invalid frame: "a line of/],
  ])('a root command that %s is reported as the cause of the sandbox loss', async (_, script, message) => {
    const sandbox = await createRootSandbox(ADD_USER_INSTRUCTION);
    const error = await sandbox.exec({ script }, { timeoutSeconds: 60 }).catch((error) => error);
    expect(error).toBeInstanceOf(SandboxKilledError);
    expect(error.message).toMatch(message);
  });
});
