import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';

/** Returns a `sleep` command whose random duration identifies it in the process table. */
export const createUniqueSleepCommand = () => `sleep ${randomInt(1e8, 1e9)}`;

export const countProcesses = (command) =>
  execFileSync('ps', ['-A', '-o', 'args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.trim() === command).length;

/** Options for `expect.poll` and `vi.waitFor`, with a timeout that suits a heavily loaded machine. */
export const POLL_OPTIONS = { timeout: 90_000, interval: 50 };
