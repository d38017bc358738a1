import { setTimeout } from 'node:timers/promises';
import { InfrastructureError, InputError } from '../../../common/errors.ts';
import { createGitDirectory } from '../../../common/git/tree-operations.ts';
import { parseWithSchema } from '../../../common/input/parse-with-schema.ts';
import { tryParseJson } from '../../../common/json.ts';
import { truncateMiddle } from '../../../common/strings.ts';
import { createFileEntry, type FileTree } from '../../../common/tree/file-tree.ts';
import type { ArmInfo } from '../../../results/schema.ts';
import { rethrowAsInfrastructureError } from '../../../sandbox/errors.ts';
import { describeExit, type Sandbox } from '../../../sandbox/sandbox.ts';
import { createAlipaySandboxKeys } from '../../../services/alipay/sandbox-keys.ts';
import type { AgentOutcome } from '../../driver.ts';
import type { StartAgentFromScript } from '../in-place/runtime.ts';
import type { HookContext } from '../sandboxes.ts';
import { OUTPUT_DIRECTORY, verifyImage } from './environment.ts';
import { type HelperCall, HelperCallError, type HelperHandlers } from './helpers.ts';
import { getSubtree } from './instance.ts';
import { type AgentPhaseState, type PibenchTask, prepareScript, TASK_DIRECTORY } from './scripts.ts';
import { formatTurnMessages, turnsSchema } from './turns.ts';

const EXIT_TIMEOUT_SECONDS = 60;
const DIRECTORY_LIMITS = { maxBytes: 256 << 20, maxFiles: 100_000 };
/** Matches the shell's own variables, and those that would relocate the agent's settings and skills. */
const EXCLUDED_VARIABLE_PATTERN = /^(_|HOME|PATH|PWD|OLDPWD|SHLVL|CLAUDE_CONFIG_DIR|RUBRICON_\w+)$/;

interface TaskScriptOptions {
  arm: ArmInfo;
  /** The content of the user's own Alipay keys file. Without it, a task that takes keys gets the simulator's. */
  userKeys?: string;
  startAgent: StartAgentFromScript;
}

/** Runs `task/run.sh`, which starts the agent through a helper program. Returns the state that the evaluation needs. */
export async function runTaskScript(
  { instance, detector }: PibenchTask,
  context: HookContext,
  { arm, userKeys, startAgent }: TaskScriptOptions,
): Promise<AgentPhaseState> {
  const { sandbox, artifacts } = context;
  await verifyImage(sandbox);
  const keys = instance.keysInput && (userKeys ?? JSON.stringify(createAlipaySandboxKeys(context.env), null, 2));
  const keysPath = instance.keysInput?.workspace_path;
  const mode = arm.skill ? 'with-skill' : 'no-skill';
  // The keys are in the workspace, but in no commit and no patch.
  const gitExcludeFile: FileTree = new Map(keysPath ? [['.git/info/exclude', createFileEntry(`/${keysPath}\n`)]] : []);
  if (keys && keysPath)
    await sandbox.writeFiles(
      sandbox.directories.workspace,
      new Map([[keysPath, createFileEntry(keys)], ...gitExcludeFile]),
    );
  await sandbox.writeFiles(
    OUTPUT_DIRECTORY,
    new Map(['artifacts', 'logs'].map((directory) => [`${directory}/.keep`, createFileEntry('')])),
  );

  let baseline = instance.repository;
  let pendingTurns: ReturnType<typeof runTurns> | undefined;
  const agentStart = Promise.withResolvers<void>();

  async function runTurns(
    turns: string[],
    env: Record<string, string>,
  ): Promise<{ outcome: AgentOutcome; state: AgentPhaseState }> {
    const output = await readDirectory(sandbox, OUTPUT_DIRECTORY, new Map(), {
      skippedPaths: [],
      appliesGitignore: false,
    });
    await Promise.all([sandbox.replaceDirectory(TASK_DIRECTORY, new Map(), { owner: '0' }), network?.close()]);
    await detector.startMonitor(sandbox, getSubtree('evaluation', instance.files));
    const state = { baseline, output, keys };
    const outcome = await startAgent({ turns, env });
    const agent = { mode, input: turns.join('\n'), output: artifacts.readFile('logs/agent.log') ?? '' };
    return { outcome, state: { ...state, agent } };
  }

  const assertAgentNotStarted = () => {
    if (pendingTurns) throw new HelperCallError('The agent has already been started');
    throwHelperError();
  };
  const helpers: HelperHandlers = {
    async 'diff init'() {
      assertAgentNotStarted();
      const { workspace } = sandbox.directories;
      baseline = await readDirectory(sandbox, workspace, baseline, {
        skippedPaths: keysPath ? [keysPath] : [],
        appliesGitignore: true,
      });
      await sandbox.writeFiles(workspace, new Map([...(await createGitDirectory(baseline)), ...gitExcludeFile]), {
        removePaths: ['.git'],
      });
    },
    async 'agent drive-turns'(call) {
      assertAgentNotStarted();
      const exportedVariables = Object.entries(call.env).filter(
        ([name, value]) => value !== command.env?.[name] && !EXCLUDED_VARIABLE_PATTERN.test(name),
      );
      const keysFile = Object.entries(command.env ?? {}).filter(([name]) => name === instance.keysInput?.env);
      pendingTurns = runTurns(readTurnMessages(call), Object.fromEntries([...keysFile, ...exportedVariables]));
      agentStart.resolve();
      const { ending = 'finished' } = (await pendingTurns).outcome;
      if (ending !== 'finished') throw new HelperCallError(`The agent's ending was "${ending}"`);
    },
  };

  const env = { AGENT_TYPE: arm.agent, AGENT_MODEL: arm.model ?? '', AGENT_MODE: mode };
  const { command, network, throwHelperError } = await prepareScript(instance, context, {
    path: 'task/run.sh',
    helpers,
    keys,
    env,
  }).catch(rethrowAsInfrastructureError);
  const script = await sandbox.spawn(command);
  await waitWithTimeout(instance.timeoutSeconds, Promise.race([agentStart.promise, script.exit]));
  if (!pendingTurns) {
    const exit = await waitWithTimeout(0, script.exit);
    const log = await script.readOutput();
    artifacts.writeFile('logs/run.log', log);
    throwHelperError();
    const exitDescription = exit ? describeExit(exit) : 'timed out';
    throw new InfrastructureError(
      `task/run.sh ${exitDescription} before it started the agent: ${truncateMiddle(log.trim(), 600)}`,
    );
  }
  const { state } = await pendingTurns;
  await waitWithTimeout(EXIT_TIMEOUT_SECONDS, script.exit);
  await sandbox.killAllProcesses();
  artifacts.writeFile('logs/run.log', await script.readOutput());
  return state;
}

function readTurnMessages({ getFlagValues, readFlagFiles }: HelperCall): string[] {
  const [[instruction = ''], [turns = 'null']] = [readFlagFiles('instruction'), readFlagFiles('turns')];
  const slashCommand = getFlagValues('skill-trigger')[0] === 'slash' ? getFlagValues('skill-name')[0] : undefined;
  return formatTurnMessages(instruction, parseWithSchema(turnsSchema, tryParseJson(turns), '--turns'), slashCommand);
}

/** It must be called before the agent starts, since it attributes a directory over the limits to the task. */
async function readDirectory(
  sandbox: Sandbox,
  directory: string,
  baseTree: FileTree,
  options: { skippedPaths: string[]; appliesGitignore: boolean },
) {
  const { tree, isOverLimit } = await sandbox
    .readDirectory(directory, baseTree, { ...options, ...DIRECTORY_LIMITS, trackedPaths: [...baseTree.keys()] })
    .catch(rethrowAsInfrastructureError);
  if (isOverLimit) throw new InputError(`task/run.sh has written more than 256 MiB or 100,000 files to ${directory}`);
  return tree;
}

/** Returns the result of `operation`, or undefined if the timeout expires first. */
async function waitWithTimeout<T>(timeoutSeconds: number, operation: Promise<T>): Promise<T | undefined> {
  const timer = new AbortController();
  return Promise.race([operation, setTimeout(timeoutSeconds * 1000, undefined, timer)]).finally(() => timer.abort());
}
