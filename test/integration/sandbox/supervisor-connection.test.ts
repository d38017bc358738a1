import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { getErrorOwner, InfrastructureError, InputError } from '../../../src/common/errors.ts';
import { createFileEntry } from '../../../src/common/tree/file-tree.ts';
import { SandboxKilledError, SandboxStateError } from '../../../src/sandbox/errors.ts';
import { startHostSandbox } from '../../fixtures/host-sandbox.ts';

describe('the cause of a failed call', () => {
  test.each([
    ['KILL', /killed the sandbox\. It exited with 137/],
    ['TERM', /killed the sandbox\. It exited with 143/],
    ['STOP', /killed the sandbox\. The supervisor did not respond within 5 seconds/],
  ])('SIG%s from a command is the failure of that command', async (signal, message) => {
    const { sandbox, channel } = startHostSandbox({ callTimeoutSeconds: 5 });
    await sandbox.ping();
    const error = await sandbox
      .exec({ script: `kill -${signal} ${channel.pid}; sleep 1` }, { timeoutSeconds: 2 })
      .catch((error) => error);
    expect(error).toBeInstanceOf(SandboxKilledError);
    expect(error.message).toMatch(message);
  });

  test('a supervisor that is killed before any command is an infrastructure error that names the exit code', async () => {
    const { sandbox, channel } = startHostSandbox();
    await sandbox.ping();
    channel.abort();
    await expect(sandbox.ping()).rejects.toEqual(
      new InfrastructureError('The sandbox was lost during "ping". It exited with 137.'),
    );
  });

  test("a write that a command's file obstructs is the failure of that command", async () => {
    const { sandbox } = startHostSandbox();
    await sandbox.exec({ script: 'touch logs' }, { timeoutSeconds: 60 });
    const writePromise = sandbox.writeFiles(
      join(sandbox.directories.workspace, 'logs/verifier'),
      new Map([['reward', createFileEntry('')]]),
    );
    await expect(writePromise).rejects.toBeInstanceOf(SandboxStateError);
    await sandbox.ping();
  });

  test('an unknown user is an input error, and an exception in the supervisor is an internal error', async () => {
    const { sandbox, connection } = startHostSandbox();
    await expect(sandbox.spawn({ script: 'true', user: 'no-such-user' })).rejects.toEqual(
      new InputError('The image has no user no-such-user'),
    );
    const error = await connection.call('writeFiles', null).catch((error) => error);
    expect(error).not.toBeInstanceOf(SandboxKilledError);
    expect([getErrorOwner(error), error.message]).toEqual(['internal', expect.stringMatching(/TypeError.*\n +at /)]);
  });
});
