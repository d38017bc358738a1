// Starting a supervisor takes longer than the rest of a small trial, so host sandboxes reuse idle supervisors.
import { mkdtemp, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { forceRemoveDirectory } from '../../common/filesystem.ts';
import { packageRoot } from '../../common/package-root.ts';
import { spawnChannel } from '../channel.ts';
import { killTaggedProcesses } from '../supervisor/process-tags.ts';
import { SupervisorConnection } from '../supervisor-connection.ts';

interface HostSupervisor {
  connection: SupervisorConnection;
  /** The parent of its sandboxes' directories. The supervisor removes it when it exits. */
  rootDirectory: string;
  pid?: number;
}

const idleSupervisors: HostSupervisor[] = [];

process.on('beforeExit', () => {
  for (const supervisor of idleSupervisors.splice(0)) {
    supervisor.connection.setReferenced(true);
    void stopSupervisor(supervisor);
  }
});

async function startSupervisor(): Promise<HostSupervisor> {
  const rootDirectory = await realpath(await mkdtemp(join(tmpdir(), 'rubricon-')));
  const args = [join(packageRoot, 'dist/supervisor/index.js'), '--remove', rootDirectory];
  const env = { PATH: [process.env.PATH, dirname(process.execPath)].join(delimiter), LANG: 'C.UTF-8' };
  const channel = spawnChannel(process.execPath, args, { cwd: rootDirectory, env });
  return { connection: new SupervisorConnection(channel), rootDirectory, pid: channel.pid };
}

async function stopSupervisor({ connection, rootDirectory, pid }: HostSupervisor): Promise<void> {
  if (await connection.close()) return;
  // The supervisor did not shut down cleanly, so its processes and files may remain.
  if (pid) await killTaggedProcesses(pid);
  await forceRemoveDirectory(rootDirectory);
}

/** Returns an idle or new supervisor, for the exclusive use of one sandbox until `releaseSupervisor`. */
export async function acquireSupervisor(): Promise<HostSupervisor> {
  const supervisor = idleSupervisors.pop() ?? (await startSupervisor());
  supervisor.connection.setReferenced(true);
  return supervisor;
}

/** Kills a sandbox's processes, removes `sandboxDirectory`, and returns the supervisor to the pool if it still works. */
export async function releaseSupervisor(supervisor: HostSupervisor, sandboxDirectory: string): Promise<void> {
  try {
    await supervisor.connection.call('reset', sandboxDirectory);
    supervisor.connection.setReferenced(false);
    idleSupervisors.push(supervisor);
  } catch {
    await stopSupervisor(supervisor);
  }
}
