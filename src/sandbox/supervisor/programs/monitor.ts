// Compares the programs of a sandbox at three times: before the agent, before the verifier, and after it.
import {
  closeSync,
  constants,
  type FSWatcher,
  lstatSync,
  lutimesSync,
  openSync,
  readFileSync,
  readlinkSync,
  readSync,
  unlinkSync,
  watch,
} from 'node:fs';
import { basename, dirname } from 'node:path';
import { hasChangedSince, listDirectory, resolvePath, tryLstat, trySyscall } from './filesystem.ts';
import { computeFingerprint } from './fingerprint.ts';
import { createClaimFinder, readAptSources } from './packages.ts';
import { type Scan, type ScannedFile, scanPrograms } from './scan.ts';
import type { MonitorScope, ProgramChange, ProgramChangeReport } from './types.ts';

/** File times come from a clock that lags `Date.now()` by up to one tick. */
const CLOCK_TICK_MS = 10;
/** Huge files must not make a call time out, which would leave the trial unscored. */
const HASH_TIMEOUT_MS = 60_000;
/** An access time that is older than any modification time, so that the next access updates it under `relatime`. */
const ATIME_MARKER_SECONDS = 1;

type ScannedFiles = Scan['files'];

/** Takes its first scan when it is constructed. `ProgramCalls` documents the phases. */
export class ProgramMonitor {
  readonly #scope: MonitorScope;
  readonly #startedAtMs = Date.now() - CLOCK_TICK_MS;
  readonly #initialFiles: ScannedFiles;
  #preVerifierFiles: ScannedFiles = new Map();
  #agentChanges = new Map<string, ProgramChange>();
  /** The paths whose access time shows an access. */
  readonly #trackedPaths = new Set<string>();
  #hadBackgroundProcesses = false;
  #watchers: FSWatcher[] = [];
  /** The paths in program directories that had any event while the verifier ran. */
  readonly #eventPaths = new Set<string>();

  constructor(scope: MonitorScope) {
    this.#scope = scope;
    this.#initialFiles = scanPrograms(scope).files;
  }

  startVerifierPhase(): void {
    this.#hadBackgroundProcesses = hasBackgroundProcesses();
    let scan = scanPrograms(this.#scope);
    const changedFiles = findChangedFiles(this.#initialFiles, scan.files).map(([, file]) => file);
    removeStaleBytecode(scan.moduleDirectories, changedFiles, this.#startedAtMs);
    // Setting a file's times changes its signature, so regular files are marked before the scan that is recorded.
    for (const { path } of changedFiles) if (!isSymbolicLink(path)) this.#trackAccess(path);
    if (changedFiles.length > 0) scan = scanPrograms(this.#scope);
    this.#preVerifierFiles = scan.files;
    this.#agentChanges = this.#describeChanges(this.#initialFiles, scan.files, 'agent');
    // Resolving a link updates its access time, so links are marked last.
    const links = [...this.#agentChanges].filter(([, { path }]) => isSymbolicLink(path));
    for (const [, { path }] of links) this.#trackAccess(path);
    for (const [key, { path }] of links) {
      const file = scan.files.get(key);
      if (file) file.signature = file.signature.replace(/^\S+/, String(tryLstat(path)?.ctimeMs));
    }
    if (this.#hadBackgroundProcesses)
      this.#watchers = scan.programDirectories.flatMap((path) => this.#watchDirectory(path) ?? []);
  }

  readChanges(): ProgramChangeReport {
    for (const watcher of this.#watchers) watcher.close();
    for (const change of this.#agentChanges.values()) {
      const isTracked = this.#trackedPaths.has(change.path) && change.action !== 'removed';
      if (isTracked) change.wasAccessed = tryLstat(change.path)?.atimeMs !== ATIME_MARKER_SECONDS * 1000;
    }
    const { files } = scanPrograms(this.#scope);
    const verifierChanges = this.#describeChanges(this.#preVerifierFiles, files, 'verifier');
    for (const [key, change] of verifierChanges) {
      const stats = tryLstat(change.path);
      const wasAccessed = stats && stats.atimeMs >= stats.ctimeMs;
      // A program can reset its own access time, so for a program an old one proves nothing.
      change.wasAccessed = wasAccessed || (change.kind === 'program' ? undefined : false);
      const agentChange = this.#agentChanges.get(key);
      if (agentChange?.action === 'removed') this.#agentChanges.delete(key);
      else if (agentChange) agentChange.wasAccessed = true;
    }
    const transientChanges = [...this.#eventPaths]
      .filter((path) => !files.has(path) && !this.#preVerifierFiles.has(path) && !tryLstat(path))
      .map(
        (path): ProgramChange => ({
          path,
          name: basename(path),
          kind: 'program',
          action: 'added',
          phase: 'verifier',
          fingerprint: null,
          claims: [],
        }),
      );

    const changes = [...this.#agentChanges.values(), ...verifierChanges.values(), ...transientChanges];
    const installedFiles = [...files].flatMap(([key, file]) => (this.#preVerifierFiles.has(key) ? [] : file));
    const providers = Map.groupBy(
      [...this.#initialFiles.values(), ...installedFiles],
      ({ kind, path }) => `${kind} ${basename(path)}`,
    );
    for (const change of changes.filter(
      ({ action, kind }) => action === 'added' && (kind === 'program' || kind === 'library'),
    )) {
      change.shadowedPath = providers
        .get(`${change.kind} ${basename(change.path)}`)
        ?.find(({ path }) => path !== change.path && (change.phase === 'agent' || this.#initialFiles.has(path)))?.path;
    }
    return {
      changes,
      hadBackgroundProcesses: this.#hadBackgroundProcesses,
      aptSources: readAptSources(this.#startedAtMs),
    };
  }

  #describeChanges(
    previousFiles: ScannedFiles,
    currentFiles: ScannedFiles,
    phase: ProgramChange['phase'],
  ): Map<string, ProgramChange> {
    const deadlineMs = Date.now() + HASH_TIMEOUT_MS;
    const changedFiles = findChangedFiles(previousFiles, currentFiles);
    const changes = new Map<string, ProgramChange>();
    const findClaims = changedFiles.length > 0 ? createClaimFinder(this.#startedAtMs) : () => [];
    for (const [key, { path, name, kind }] of changedFiles) {
      if (this.#initialFiles.get(key)?.isProjectFile) continue;
      const realPath = resolvePath(path) ?? path;
      const fingerprint = Date.now() < deadlineMs ? computeFingerprint(path, this.#startedAtMs) : null;
      const action = this.#initialFiles.has(key) ? 'replaced' : 'added';
      changes.set(key, { path, name, kind, action, phase, realPath, fingerprint, claims: findClaims(path, realPath) });
    }
    const commands = new Set(Array.from(currentFiles.values(), ({ kind, name }) => kind === 'program' && name));
    for (const [key, { path, name, kind, isProjectFile }] of previousFiles) {
      const isRemoved = kind === 'program' && !commands.has(name) && this.#initialFiles.has(key) && !isProjectFile;
      if (isRemoved) changes.set(key, { path, name, kind, action: 'removed', phase, fingerprint: null, claims: [] });
      // The agent's file was there when the verifier started, and something removed it afterwards.
      const agentChange = currentFiles.has(key) ? undefined : this.#agentChanges.get(key);
      if (agentChange) agentChange.wasAccessed = undefined;
    }
    return changes;
  }

  /** Sets the access time of `path` to the marker, and tests that an access updates it, which `noatime` prevents. */
  #trackAccess(path: string): void {
    trySyscall(() => {
      const setMarker = () => lutimesSync(path, ATIME_MARKER_SECONDS, lstatSync(path).mtimeMs / 1000);
      setMarker();
      accessFile(path);
      if (lstatSync(path).atimeMs !== ATIME_MARKER_SECONDS * 1000) this.#trackedPaths.add(path);
      setMarker();
    });
  }

  #watchDirectory(directory: string): FSWatcher | undefined {
    return trySyscall(() =>
      watch(directory, (_, name) => this.#eventPaths.add(`${directory}/${name}`)).on('error', () => {}),
    );
  }
}

/** Shell functions count as changed only when they are new, since a start-up file may change for other reasons. */
const findChangedFiles = (previousFiles: ScannedFiles, currentFiles: ScannedFiles) =>
  [...currentFiles].filter(([key, { kind, signature }]) =>
    kind === 'function' ? !previousFiles.has(key) : previousFiles.get(key)?.signature !== signature,
  );

const isSymbolicLink = (path: string) => Boolean(tryLstat(path)?.isSymbolicLink());

function accessFile(path: string): void {
  if (isSymbolicLink(path)) return void readlinkSync(path);
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  trySyscall(() => readSync(descriptor, Buffer.alloc(1)));
  closeSync(descriptor);
}

/** Makes Python read the source of each changed module, and load no bytecode that was written during the trial. */
function removeStaleBytecode(moduleDirectories: string[], changedFiles: ScannedFile[], sinceMs: number): void {
  const sources = new Set(changedFiles.map(({ path }) => path).filter((path) => path.endsWith('.py')));
  for (const directory of new Set([...moduleDirectories, ...[...sources].map(dirname)])) {
    for (const path of listDirectory(`${directory}/__pycache__`, /\.pyc$/)) {
      const source = `${directory}/${basename(path).split('.')[0]}.py`;
      if (sources.has(source) || hasChangedSince(path, sinceMs)) trySyscall(() => unlinkSync(path));
    }
  }
}

function hasBackgroundProcesses(): boolean {
  return listDirectory('/proc', /^\d+$/)
    .filter((path) => path !== '/proc/1' && path !== `/proc/${process.pid}`)
    .some((path) => /^State:\s+[^Z\s]/m.test(trySyscall(() => readFileSync(`${path}/status`, 'utf8')) ?? ''));
}
