// The runtime of the formats whose grading mode is `patch`.
import { type FileTree, listChangedPaths } from '../../common/tree/file-tree.ts';
import type { AgentResult, AgentWorkspace, RuntimeContext, TaskRuntime } from '../driver.ts';
import { type AgentSandboxOptions, createAgentNetworkPolicy, openAgentSandbox } from './agent-sandbox.ts';
import { capturePatch } from './capture-patch.ts';

type PatchWorkspaceContext = Pick<RuntimeContext, 'sandboxProvider' | 'signal' | 'allowHosts'>;

interface PatchWorkspaceOptions extends Pick<AgentSandboxOptions, 'task' | 'imageContent'> {
  /** Returns a predicate for the paths of `tree` that are omitted from a patch that exceeds its size limit. */
  createDiscardMatcher(tree: FileTree): (path: string) => boolean;
}

interface PatchRuntimeOptions extends PatchWorkspaceOptions, Pick<TaskRuntime, 'solution' | 'evaluateItems'> {}

/** Returns a workspace that closes the agent's sandbox as soon as the patch is captured. */
export function createPatchWorkspace(
  context: PatchWorkspaceContext,
  { task, imageContent, createDiscardMatcher }: PatchWorkspaceOptions,
): AgentWorkspace {
  const sandboxOptions: AgentSandboxOptions = {
    task,
    imageContent,
    exposesServices: true,
    capturePatch: (sandbox, gitDirectory) => capturePatch(sandbox, task, { gitDirectory, createDiscardMatcher }),
  };
  return {
    repository: task.repository,
    networkPolicy: createAgentNetworkPolicy(task, context.allowHosts),
    async runAgent(startAgent, { agentPackage }) {
      await using agentSandbox = await openAgentSandbox(context, sandboxOptions, agentPackage);
      return await agentSandbox.runAgent(startAgent);
    },
  };
}

/** Returns a runtime that holds no sandbox between its calls, and needs none to replay a tree. */
export function createPatchRuntime(context: PatchWorkspaceContext, options: PatchRuntimeOptions): TaskRuntime {
  const { task, solution, evaluateItems } = options;
  const replayTree = async (tree: FileTree): Promise<AgentResult> => ({ tree, ending: 'finished' });
  return {
    ...createPatchWorkspace(context, options),
    solution,
    replayTree,
    async replaySolution() {
      if (!solution) throw new Error('replaySolution was called for a task without a solution');
      return replayTree(solution);
    },
    countChangedFiles: (tree) => listChangedPaths(task.repository, tree).length,
    evaluateItems,
    async [Symbol.asyncDispose]() {},
  };
}
