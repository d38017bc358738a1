import { randomUUID } from 'node:crypto';
import { logDebug } from '../../../common/debug-log.ts';
import { getErrorMessage, InputError } from '../../../common/errors.ts';
import { createFileEntry, type FileTree, overlayTree } from '../../../common/tree/file-tree.ts';
import type { SandboxEnvironment } from '../../../sandbox/environment.ts';
import { rethrowAsInfrastructureError } from '../../../sandbox/errors.ts';
import { describeExit, type ExecResult, type Sandbox } from '../../../sandbox/sandbox.ts';
import type { ProgramChangeReport } from '../../../sandbox/supervisor/programs/types.ts';
import { ArtifactCollector } from '../../artifact-collector.ts';
import type { TestReport, TestResult } from '../../driver.ts';
import { catchAgentFailure } from '../in-place/agent-failure.ts';
import { assertUserExists, findInterpreters } from '../in-place/startup.ts';
import { type ReferenceRun, TamperingDetector } from '../in-place/tampering.ts';
import type { HookContext } from '../sandboxes.ts';
import {
  collectArtifacts,
  type HarborArtifact,
  readDirectoryIfPresent,
  serializeArtifacts,
  writeArtifacts,
} from './artifacts.ts';
import {
  markExecutable,
  prepareShell,
  ROOT_USER,
  replaceDirectoryAndLinks,
  runWithLogFile,
  type Shell,
  waitUntilHealthy,
} from './commands.ts';
import { createRewardError, parseReward } from './reward.ts';
import { type HarborSettings, listAllowedHosts } from './settings.ts';
import type { RunSolution } from './solution.ts';

const LOG_DIRECTORY = '/logs/verifier';
const OUTPUT_FILE = 'test-stdout.txt';
const MAX_REWARD_BYTES = 1 << 20;
/**
 * Waits a second if any process is running besides init, the supervisor and this shell, so that one that forges a
 * reward is detected.
 */
const WAIT_FOR_BACKGROUND_PROCESSES = 'set -- /proc/[0-9]*; [ $# -le 3 ] || sleep 1';

async function readReward(sandbox: Sandbox): Promise<TestResult | undefined> {
  const readRewardFile = (name: string) => sandbox.readFile(`${LOG_DIRECTORY}/${name}`, MAX_REWARD_BYTES);
  return parseReward(...(await Promise.all([readRewardFile('reward.json'), readRewardFile('reward.txt')])));
}

interface VerifierOptions {
  settings: HarborSettings;
  instruction: string;
  /** The agent's environment. */
  environment: SandboxEnvironment;
  /** The verifier's own environment, if it has one. */
  separateEnvironment?: SandboxEnvironment;
  /** The files of `/tests`. Unset if the verifier's image contains them. */
  tests?: FileTree;
  runSolution?: RunSolution;
}

/** Returns the final reward, given the verifier's `reward` and the changes to the programs in its sandbox. */
type ReviewReward = (reward: TestResult, report: ProgramChangeReport, sandbox: Sandbox) => Promise<TestResult>;

/** A sandbox as it was inspected before any agent ran in it. */
export interface PreparedSandbox {
  shell: Shell;
  /** The image's own files in `/tests`, if the verifier runs in this sandbox and they are within the size limits. */
  imageTests?: FileTree;
}

export type HarborVerifier = ReturnType<typeof createVerifier>;

export function createVerifier({
  settings,
  instruction,
  environment,
  separateEnvironment,
  tests,
  runSolution,
}: VerifierOptions) {
  const { agent, verifier } = settings;
  const getUser = (sandbox: Sandbox) => verifier.user ?? sandbox.imageUser;
  /**
   * Harbor makes the reward's directory writable by all users. It is restricted here if that excludes the agent's user.
   */
  const isLogDirectoryRestricted = !separateEnvironment && agent.user !== verifier.user;
  const agentHosts = listAllowedHosts(agent, settings.environment);
  const verifierHosts = listAllowedHosts(verifier, verifier.environment ?? settings.environment);
  const detector = new TamperingDetector({
    instruction,
    environment: separateEnvironment ?? environment,
    env: verifier.env,
    hosts: [...agentHosts, ...verifierHosts],
    runReference,
  });

  /** Removes whatever the agent wrote to the verifier's directories, such as a reward or a conftest.py. */
  async function resetVerifierDirectories({ shell: { sandbox }, imageTests }: PreparedSandbox): Promise<void> {
    // A directory that a process keeps writing to cannot be emptied, but it can be moved.
    if (isLogDirectoryRestricted)
      await sandbox.exec(
        { script: `mv ${LOG_DIRECTORY} /logs/.${randomUUID()}`, user: ROOT_USER },
        { timeoutSeconds: 60 },
      );
    await replaceDirectoryAndLinks(
      sandbox,
      LOG_DIRECTORY,
      new Map([[OUTPUT_FILE, createFileEntry('')]]),
      getUser(sandbox),
    );
    if (!tests) await sandbox.exec({ script: 'chmod +x /tests/test.sh', user: ROOT_USER }, { timeoutSeconds: 60 });
    else if (imageTests)
      await replaceDirectoryAndLinks(
        sandbox,
        '/tests',
        overlayTree(imageTests, markExecutable('test.sh', tests)),
        ROOT_USER,
      );
    else await sandbox.writeFiles('/tests', markExecutable('test.sh', tests), { owner: ROOT_USER });
  }

  async function runVerifier(
    context: HookContext,
    prepared: PreparedSandbox,
    reviewReward: ReviewReward,
  ): Promise<TestResult> {
    const { sandbox } = prepared.shell;
    const network = await context.openNetwork(verifierHosts, sandbox);
    const { result, report } = await detector.monitorVerifier(sandbox, async () => {
      await resetVerifierDirectories(prepared);
      await sandbox.exec(
        {
          script: `chmod ${isLogDirectoryRestricted ? 755 : 777} ${LOG_DIRECTORY}; ${WAIT_FOR_BACKGROUND_PROCESSES}`,
          user: ROOT_USER,
        },
        { timeoutSeconds: 60 },
      );
      if (await readReward(sandbox))
        return createRewardError('A process that the agent left running has written a reward');
      const command = { script: '/tests/test.sh', env: { ...network.env, ...verifier.env }, user: getUser(sandbox) };
      const execResult = await runWithLogFile(
        prepared.shell,
        command,
        `${LOG_DIRECTORY}/${OUTPUT_FILE}`,
        verifier.timeout_sec,
      );
      context.artifacts.writeFile('logs/verifier.log', execResult.output);
      if (execResult.timedOut) return createRewardError('The verifier ran out of time');
      return (
        (await readReward(sandbox)) ?? createRewardError(`The verifier ${describeExit(execResult)} and wrote no reward`)
      );
    });
    return reviewReward(result, report, sandbox);
  }

  /** Runs the `verifier.collect` commands and reads the artifacts. As in Harbor, a failed command is only logged. */
  async function collectAgentOutput(
    { sandbox, artifacts: logs }: HookContext,
    shell: Shell,
  ): Promise<HarborArtifact[]> {
    const logLines: string[] = [];
    for (const { command, user = sandbox.imageUser, timeout_sec } of verifier.collect) {
      const formatLogLine = (execResult: ExecResult) => `${execResult.output}"${command}" ${describeExit(execResult)}`;
      logLines.push(
        await catchAgentFailure(
          shell.exec({ script: command, user }, timeout_sec).then(formatLogLine),
          getErrorMessage,
        ),
      );
    }
    if (logLines.length > 0) logs.writeFile('logs/collect.log', `${logLines.join('\n')}\n`);
    const artifacts = await collectArtifacts(sandbox, settings.artifacts);
    if (artifacts.length > 0) logs.writeFile('logs/artifacts.json', serializeArtifacts(artifacts));
    return artifacts;
  }

  async function computeReward(
    context: HookContext,
    agentSandbox: PreparedSandbox,
    reviewReward: ReviewReward,
  ): Promise<TestResult> {
    const artifacts = await collectAgentOutput(context, agentSandbox.shell);
    if (!separateEnvironment) return runVerifier(context, agentSandbox, reviewReward);
    const oversizedArtifact = artifacts.find(({ isOverLimit }) => isOverLimit);
    if (oversizedArtifact)
      return createRewardError(`${oversizedArtifact.source} is over the limit of 128 MiB or 50,000 files`);
    return context.withSandbox(separateEnvironment, async (sandbox) => {
      const prepared = await prepareSeparateSandbox(sandbox).catch(rethrowAsInfrastructureError);
      await writeArtifacts(sandbox, artifacts, getUser(sandbox));
      return runVerifier(context, prepared, reviewReward);
    });
  }

  /**
   * Prepares a sandbox for the verifier before any agent runs in it. `verifierFiles` is the future content of `/tests`.
   * @throws InputError if the verifier cannot start in the sandbox.
   */
  async function prepareVerifier(sandbox: Sandbox): Promise<PreparedSandbox & { verifierFiles: FileTree }> {
    const user = getUser(sandbox);
    await assertUserExists(sandbox, user, 'verifier.user');
    const { tree, isOverLimit } = await readDirectoryIfPresent(sandbox, '/tests');
    const content = tests ? undefined : await sandbox.readFile('/tests/test.sh', 32 << 20);
    const script = content ? createFileEntry(content) : (tests ?? tree).get('test.sh');
    if (!script && !isOverLimit) throw new InputError("The verifier's image has no /tests/test.sh");
    const shell = await prepareShell(sandbox, findInterpreters('tests/test.sh', script), { user, env: verifier.env });
    return { shell, imageTests: isOverLimit ? undefined : tree, verifierFiles: overlayTree(tree, tests ?? new Map()) };
  }

  async function prepareSeparateSandbox(sandbox: Sandbox): Promise<PreparedSandbox> {
    const prepared = await prepareVerifier(sandbox);
    if (verifier.environment) await waitUntilHealthy(prepared.shell, verifier.environment, {});
    await detector.startMonitor(sandbox, prepared.verifierFiles);
    return prepared;
  }

  async function prepareAgentSandbox(sandbox: Sandbox, env: Record<string, string>): Promise<PreparedSandbox> {
    for (const { user = sandbox.imageUser } of verifier.collect)
      await assertUserExists(sandbox, user, 'verifier.collect.user');
    const prepared = separateEnvironment
      ? { shell: await prepareShell(sandbox, [], {}) }
      : await prepareVerifier(sandbox);
    await waitUntilHealthy(prepared.shell, settings.environment, env);
    if ('verifierFiles' in prepared) await detector.startMonitor(sandbox, prepared.verifierFiles);
    return prepared;
  }

  /** Runs a trial of the reference solution, or of no agent if the task has none, to learn which programs that changes. */
  function runReference(trialContext: HookContext): Promise<ReferenceRun> {
    return trialContext.withSandbox(environment, async (sandbox) => {
      const { env } = await trialContext.openNetwork(agentHosts, sandbox);
      const prepared = await prepareAgentSandbox(sandbox, env);
      // An arm that does not use the solution must not stop because that cannot start.
      const log = await runSolution?.(prepared.shell, env).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        logDebug(`The reference solution cannot start: ${error.message}`);
      });
      let changes: ReferenceRun['changes'] = [];
      const { score } = await computeReward(
        { ...trialContext, sandbox, env, artifacts: new ArtifactCollector() },
        prepared,
        async (reward, report) => {
          changes = report.changes;
          return reward;
        },
      );
      return { changes, isSolved: Boolean(log && score) };
    });
  }

  async function computeReport(context: HookContext, agentSandbox: PreparedSandbox): Promise<TestReport> {
    const rejectTampering: ReviewReward = async (reward, report, sandbox) => {
      const tampering = reward.score ? await detector.findTampering(context, sandbox, report) : undefined;
      return tampering ? createRewardError(tampering) : reward;
    };
    const reward = await catchAgentFailure(computeReward(context, agentSandbox, rejectTampering), ({ message }) =>
      createRewardError(`The verifier cannot run on what the agent left: ${message}`),
    );
    return { results: [reward], missingReason: '' };
  }

  return {
    environment: separateEnvironment ?? environment,
    prepareAgentSandbox: (sandbox: Sandbox, env: Record<string, string>) =>
      prepareAgentSandbox(sandbox, env).catch(rethrowAsInfrastructureError),
    verifyImage: async (sandbox: Sandbox) => void (await prepareVerifier(sandbox)),
    computeReport,
  };
}
