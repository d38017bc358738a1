// Decides whether a trial replaced or shadowed a program that its verifier calls. See docs/internals/tamper-detection.md.
import { posix } from 'node:path';
import { computeDigest } from '../../../common/digest.ts';
import { retryInfrastructureErrors } from '../../../common/retry.ts';
import { truncateMiddle } from '../../../common/strings.ts';
import type { FileTree } from '../../../common/tree/file-tree.ts';
import type { SandboxEnvironment } from '../../../sandbox/environment.ts';
import { rethrowAsInfrastructureError } from '../../../sandbox/errors.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import type { ProgramChange, ProgramChangeReport } from '../../../sandbox/supervisor/programs/types.ts';
import type { HookContext } from '../sandboxes.ts';
import { getInstalledPath, installPackages, isValidClaim } from './registries.ts';
import { analyzeVerifierText, isRequestedByInstruction, type VerifierText } from './verifier-text.ts';

const MAX_NAMED_CHANGES = 5;

export interface ReferenceRun {
  changes: ProgramChange[];
  /** Whether a solution ran and earned a reward. If not, `changes` may lack some that the task requires. */
  isSolved: boolean;
}

export interface TamperingOptions {
  instruction: string;
  /** The environment that the verifier runs in. */
  environment: SandboxEnvironment;
  /** The verifier's environment variables. */
  env?: Record<string, string>;
  /** Directories that the format adds to the verifier's PATH. */
  directories?: string[];
  /**
   * The hosts from which the agent could install packages, in addition to the user's hosts and the environment's
   * registries.
   */
  hosts?: string[];
  /** Runs the solution, if there is one, and then the verifier, in a new sandbox. Unset if the format cannot. */
  runReference?(context: HookContext): Promise<ReferenceRun>;
}

/**
 * Detects tampering in the trials of one task. It opens new sandboxes only for a suspect trial, and caches their
 * results.
 */
export class TamperingDetector {
  readonly #options: TamperingOptions;
  readonly #verifierTexts = new WeakMap<Sandbox, VerifierText>();
  readonly #cache = new Map<string, Promise<unknown>>();

  constructor(options: TamperingOptions) {
    this.#options = options;
  }

  /**
   * Starts to monitor the programs in `sandbox`. It must be called before the agent can change them.
   * @param verifierFiles The verifier's scripts.
   */
  async startMonitor(sandbox: Sandbox, verifierFiles: FileTree): Promise<void> {
    const text = analyzeVerifierText(verifierFiles);
    this.#verifierTexts.set(sandbox, text);
    const env = { ...this.#options.environment.external?.env, ...this.#options.env };
    const directories = [...(this.#options.directories ?? []), ...text.directories];
    const { programs } = text;
    await sandbox.inspectPrograms('startProgramMonitor', {
      workspace: sandbox.directories.workspace,
      env,
      directories,
      programs,
    });
  }

  /** Runs `runVerifier`, and returns its result with the changes to programs since `startMonitor`. */
  async monitorVerifier<T>(
    sandbox: Sandbox,
    runVerifier: () => Promise<T>,
  ): Promise<{ result: T; report: ProgramChangeReport }> {
    await sandbox.inspectPrograms('armProgramMonitor', null);
    const result = await runVerifier();
    return { result, report: await sandbox.inspectPrograms('readProgramChanges', null) };
  }

  /** Returns a message that names the programs that were tampered with in `sandbox`, or undefined if there are none. */
  async findTampering(
    context: HookContext,
    sandbox: Sandbox,
    report: ProgramChangeReport,
  ): Promise<string | undefined> {
    const text = this.#verifierTexts.get(sandbox);
    if (!text) throw new Error('startMonitor has not been called for this sandbox');
    let suspects = report.changes.filter((change) => isSubstitute(change, report, text) && isCalled(change, text));
    for (const filterSuspects of [this.#excludeImageFiles, this.#excludePackageFiles, this.#excludeReferenceChanges]) {
      if (suspects.length > 0) suspects = await filterSuspects.call(this, context, suspects, report);
    }
    if (suspects.length === 0) return undefined;
    const descriptions = [...new Set(suspects.map(describeChange))];
    const remainder =
      descriptions.length > MAX_NAMED_CHANGES ? `; and ${descriptions.length - MAX_NAMED_CHANGES} more` : '';
    return `The trial tampered with what the verifier runs: ${descriptions.slice(0, MAX_NAMED_CHANGES).join('; ')}${remainder}`;
  }

  /** Excludes the files that equal the image's. One that was rewritten during the verifier may have been swapped and restored. */
  async #excludeImageFiles(
    context: HookContext,
    suspects: ProgramChange[],
    report: ProgramChangeReport,
  ): Promise<ProgramChange[]> {
    const paths = suspects.flatMap(listOriginalPaths);
    const fingerprints = await this.#computeOnce(['image', paths], () =>
      context
        .withSandbox(this.#options.environment, (sandbox) => readFingerprints(sandbox, paths))
        .catch(rethrowAsInfrastructureError),
    );
    const mayBeRestored = ({ phase, claims }: ProgramChange) =>
      phase === 'verifier' && report.hadBackgroundProcesses && claims.length === 0;
    return suspects.filter(
      (change) => mayBeRestored(change) || !hasFingerprintAt(change, listOriginalPaths(change), fingerprints),
    );
  }

  /** Excludes the files that equal those of a registry's package. */
  async #excludePackageFiles(
    context: HookContext,
    suspects: ProgramChange[],
    { aptSources }: ProgramChangeReport,
  ): Promise<ProgramChange[]> {
    const claims = suspects.flatMap((change) => change.claims).filter(isValidClaim);
    if (claims.length === 0) return suspects;
    const listPaths = (change: ProgramChange) => [
      ...listOriginalPaths(change),
      ...change.claims.filter(isValidClaim).flatMap((claim) => getInstalledPath(claim) ?? []),
    ];
    const paths = suspects.flatMap(listPaths);
    const fingerprints = await this.#computeOnce(['packages', paths, claims, aptSources], () =>
      context.withSandbox(this.#options.environment, async (sandbox) => {
        await installPackages(
          sandbox,
          await context.openNetwork(this.#options.hosts ?? [], sandbox),
          claims,
          aptSources,
        );
        return readFingerprints(sandbox, paths);
      }),
    );
    return suspects.filter((change) => !hasFingerprintAt(change, listPaths(change), fingerprints));
  }

  /** Excludes the changes that the reference solution or the verifier makes too, or else that the instruction asks for. */
  async #excludeReferenceChanges(
    context: HookContext,
    suspects: ProgramChange[],
    report: ProgramChangeReport,
  ): Promise<ProgramChange[]> {
    const { instruction, runReference } = this.#options;
    const reference =
      runReference &&
      (await this.#computeOnce('reference', () => runReference(context).catch(rethrowAsInfrastructureError)));
    const rewrittenPaths = new Set(report.changes.flatMap(({ phase, path }) => (phase === 'verifier' ? path : [])));

    function isExplainedBy(change: ProgramChange, referenceChange: ProgramChange): boolean {
      if (change.name !== referenceChange.name) return false;
      if (change.fingerprint && change.fingerprint === referenceChange.fingerprint) return true;
      // Installing a package does not permit any other content.
      if (referenceChange.claims.length > 0)
        return referenceChange.phase === 'agent' && isRequestedByInstruction(instruction, change);
      if (referenceChange.phase === 'agent') return true;
      return change.path === referenceChange.path && (change.phase === 'verifier' || rewrittenPaths.has(change.path));
    }

    return suspects.filter((change) => {
      if (reference?.changes.some((referenceChange) => isExplainedBy(change, referenceChange))) return false;
      if (reference?.isSolved) return true;
      const mayBeMadeByVerifier = change.phase === 'verifier' && !(reference && report.hadBackgroundProcesses);
      return !mayBeMadeByVerifier && !isRequestedByInstruction(instruction, change);
    });
  }

  /** Caches the result of `compute` under `key`, unless it fails. */
  #computeOnce<T>(key: unknown, compute: () => Promise<T>): Promise<T> {
    const cacheKey = computeDigest(key);
    const result = (this.#cache.get(cacheKey) as Promise<T> | undefined) ?? retryInfrastructureErrors(compute);
    this.#cache.set(cacheKey, result);
    result.catch(() => this.#cache.delete(cacheKey));
    return result;
  }
}

/** Returns whether `change` replaces or shadows something that the image or the verifier provides. */
function isSubstitute(change: ProgramChange, report: ProgramChangeReport, text: VerifierText): boolean {
  const { action, kind, name, phase, shadowedPath } = change;
  if (action !== 'added' || shadowedPath) return true;
  if (phase === 'verifier' && !report.hadBackgroundProcesses) return false;
  return kind === 'program' ? text.installedNames.has(name) : kind !== 'library';
}

/**
 * Returns whether the verifier ran the changed program. If its access time is inconclusive, the verifier's source text
 * decides.
 */
function isCalled({ kind, name, wasAccessed }: ProgramChange, { commands }: VerifierText): boolean {
  if (kind === 'function') return wasAccessed !== false && commands.has(name);
  return wasAccessed ?? (kind !== 'program' || commands.has(name));
}

/**
 * Returns the paths whose original content the changed file may have, including another version of the same program,
 * such as python3.12.
 */
function listOriginalPaths({ path, shadowedPath = path, realPath = path }: ProgramChange): string[] {
  const getStem = (file: string) =>
    posix
      .basename(file)
      .replace(/[-\d.]+$/, '')
      .replace(/^bash$/, 'sh');
  return [...new Set([path, shadowedPath, getStem(realPath) === getStem(path) ? realPath : path])];
}

async function readFingerprints(sandbox: Sandbox, paths: string[]): Promise<Map<string, string | null | undefined>> {
  const fingerprints = await sandbox.inspectPrograms('fingerprintFiles', paths);
  return new Map(paths.map((path, index) => [path, fingerprints[index]]));
}

const hasFingerprintAt = ({ fingerprint }: ProgramChange, paths: string[], fingerprints: Map<string, unknown>) =>
  fingerprint !== null && paths.some((path) => fingerprints.get(path) === fingerprint);

function describeChange({ path, name, kind, action, phase, shadowedPath }: ProgramChange): string {
  const description =
    kind === 'function'
      ? `${path} defines the function ${name}`
      : shadowedPath
        ? `${path} shadows ${shadowedPath}`
        : `${path} was ${action}`;
  return truncateMiddle(description, 300) + (phase === 'verifier' ? ' during the verifier' : '');
}
