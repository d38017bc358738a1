// The supervisor's calls that find the programs which a trial changed. They run no program of the sandbox.
import { computeFingerprint } from './programs/fingerprint.ts';
import { ProgramMonitor } from './programs/monitor.ts';
import type { MonitorScope, ProgramChangeReport } from './programs/types.ts';

export interface ProgramCalls {
  /** Records the state of the programs in `scope`, before the agent starts. */
  startProgramMonitor(scope: MonitorScope): null;
  /** Records what the agent changed, and starts to track which of those files are accessed. */
  armProgramMonitor(request: null): null;
  /** Returns the changes of both phases, after the verifier has ended. */
  readProgramChanges(request: null): ProgramChangeReport;
  /** Returns the fingerprint of each path, or null if it has none. */
  fingerprintFiles(paths: string[]): (string | null)[];
}

let monitor: ProgramMonitor | undefined;

function getMonitor(): ProgramMonitor {
  if (!monitor) throw new Error('startProgramMonitor has not been called');
  return monitor;
}

export const programHandlers = {
  startProgramMonitor(scope: MonitorScope) {
    monitor = new ProgramMonitor(scope);
  },
  armProgramMonitor: () => getMonitor().startVerifierPhase(),
  readProgramChanges: () => getMonitor().readChanges(),
  fingerprintFiles: (paths: string[]) => paths.map((path) => computeFingerprint(path, Infinity)),
};
