// A process can change its parent, its process group and its environment, but it keeps its resource limits. Each command
// therefore gets a CPU-time limit of several decades, whose exact value is a tag that identifies the command and that
// all its descendants inherit. Linux shows the limit in /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

/** The number of tags that each supervisor has. */
export const MAX_COMMAND_COUNT = 1000;
/** Processes can fork while they are being killed, so the search is repeated. */
const MAX_KILL_ROUNDS = 500;

export const computeProcessTag = (supervisorPid: number, commandId: number) =>
  1e9 + supervisorPid * MAX_COMMAND_COUNT + commandId;

/** Sends SIGKILL to `pid`, which follows the conventions of kill(2). */
export function killProcess(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // The process has already exited.
  }
}

/**
 * Kills tagged processes until none remains. It has no effect on systems other than Linux.
 *
 * @param commandId The command whose processes are killed. Defaults to all commands of the supervisor.
 */
export async function killTaggedProcesses(supervisorPid: number, commandId?: number): Promise<void> {
  if (process.platform !== 'linux') return;
  const minTag = computeProcessTag(supervisorPid, commandId ?? 0);
  const maxTag = computeProcessTag(supervisorPid, commandId ?? MAX_COMMAND_COUNT - 1);
  for (let round = 0; round < MAX_KILL_ROUNDS; round++) {
    const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name) && isAliveWithTag(name, minTag, maxTag));
    if (pids.length === 0) return;
    for (const pid of pids) killProcess(Number(pid));
    await setTimeout(2);
  }
}

function isAliveWithTag(pid: string, minTag: number, maxTag: number): boolean {
  try {
    const tag = Number(/^Max cpu time\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/limits`, 'utf8'))?.[1]);
    return tag >= minTag && tag <= maxTag && !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}
