// Distinguishes an invalid image, Dockerfile or `setup` from an outage. The outputs that it examines are written before
// any agent's code has run, so an agent cannot influence the decision.
import { InfrastructureError, InputError } from '../common/errors.ts';
import { isNetworkFailure } from '../common/network.ts';
import { retryInfrastructureErrors } from '../common/retry.ts';
import { getLastLines } from '../common/subprocess.ts';

const joinPatterns = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'im');

/**
 * Signs of an outage beyond those of `isNetworkFailure`: less specific wordings, and an exhausted disk or memory. A build
 * that matches by mistake only leaves its trials unscored, while one that is missed stops the whole run.
 */
const BUILD_OUTAGE_PATTERN = joinPatterns(
  /\bE(CONN(REFUSED|RESET|ABORTED)|TIMEDOUT|SOCKETTIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH|NOSPC|NOMEM)\b/,
  /temporary failure|couldn't resolve (host|proxy|')|unknown ?host|dns error/,
  /connection (was )?(refused|reset|closed|aborted|broken|error|failed)|(unable|failed) to connect|dial tcp|unreachable/,
  /timed out|(i\/o|handshake|network|read|connect) ?timeout|deadline exceeded|unexpected EOF|: EOF\b|hang up|hung up/,
  /failed to fetch|could not transfer|max retries exceeded|hash sum mismatch|network (error|problem)/,
  /(\bE|(status|status ?code|http(\/[\d.]+)?|error|response|returned)\W{1,3})(429|5\d\d)\b/,
  /too ?many ?requests|rate limit|internal server error|bad gateway|service unavailable|gateway time-?out/,
  /no space left|input\/output error|cannot allocate memory|out of memory|(code|status|with):? 137\b|SIGKILL/,
);

/** How builders report an instruction that failed or is invalid, as opposed to a failure of the builder itself. */
const INSTRUCTION_FAILURE_PATTERN = joinPatterns(
  /returned a non-zero code|did not complete successfully|building at STEP/,
  /dockerfile parse error|parse error on line|unknown (instruction|flag)|requires BuildKit|no build stage|no FROM statement/,
  /(COPY|ADD) failed|failed to (calculate checksum|compute cache key)|cannot locate specified Dockerfile|failed to read dockerfile/,
  /invalid reference format|should not be blank|manifest unknown|pull access denied|resolve source metadata.*: not found/,
  /no match(ing manifest)? for|no image found in|unable to find user/,
);

/** BuildKit quotes the failed instruction after its output, and a long instruction would displace that output. */
const DOCKERFILE_EXCERPT_PATTERN = /^ +\d+ \| .*\n/gm;

/** An image build or an installation failed. `retryBuild` decides whether the configuration is the cause. */
export class BuildError extends InfrastructureError {
  /** Everything that the build printed. */
  readonly output: string;
  /** Whether a command or an instruction failed, as opposed to the engine failing or the build timing out. */
  readonly isCommandFailure: boolean;

  constructor(
    summary: string,
    output: string,
    isCommandFailure = INSTRUCTION_FAILURE_PATTERN.test(output) || findShellError(output) !== undefined,
  ) {
    super(`${summary}: ${getLastLines(output.replace(DOCKERFILE_EXCERPT_PATTERN, ''), 30)}`);
    this.output = output;
    this.isCommandFailure = isCommandFailure;
  }
}

function isPossibleOutage(error: unknown): boolean {
  if (!(error instanceof BuildError && error.isCommandFailure)) return true;
  return isNetworkFailure(error.output) || BUILD_OUTAGE_PATTERN.test(error.output);
}

/**
 * Runs `build`, and retries it on an infrastructure error.
 *
 * @throws InputError if a command fails on every attempt and no attempt's output shows an outage.
 * @throws The error of the last attempt in any other case.
 */
export async function retryBuild<Result>(build: () => Promise<Result>): Promise<Result> {
  let hasSeenOutage = false;
  const recordOutage = (error: unknown): never => {
    hasSeenOutage ||= isPossibleOutage(error);
    throw error;
  };
  try {
    return await retryInfrastructureErrors(() => build().catch(recordOutage));
  } catch (error) {
    if (hasSeenOutage || !(error instanceof BuildError)) throw error;
    throw findShellError(error.message) ?? new InputError(error.message, { cause: error });
  }
}

/** Returns an error if an engine's `output` says that the image's /bin/sh cannot be executed. */
export function findShellError(output: string): InputError | undefined {
  if (/\/bin\/sh\W{1,4}exec format error|(user|container) process.*exec format error/i.test(output))
    return new InputError(`The image is for another CPU architecture, which this engine cannot run. ${output}`);
  if (
    /(exec|stat|executable file|process)\W{1,6}\/bin\/sh\W{1,4}(no such file|not found|permission denied)/i.test(output)
  )
    return new InputError(`The image has no working /bin/sh. ${output}`);
  return undefined;
}
