import { getQualifiedToolName, type ToolDefinition } from '../../../src/llm/messages.ts';
import type { MockToolCall } from './encoder.ts';
import type { ScriptStep } from './script.ts';

/** Maps the name of a tool in one of the agents to the builder of that tool's input. */
type InputBuilders = Record<string, (text: string) => object>;

const SHELL_TOOLS: InputBuilders = {
  Bash: (command) => ({ command }),
  exec_command: (cmd) => ({ cmd }),
  bash: (command) => ({ command, description: 'Run a command' }),
  run_shell_command: (command) => ({ command }),
  exec: (command) => ({ command }),
};

const SUBAGENT_TOOLS: InputBuilders = {
  Agent: (prompt) => ({ prompt, description: 'Delegate', subagent_type: 'general-purpose' }),
  spawn_agent: (message) => ({ message }),
  task: (prompt) => ({ prompt, description: 'Delegate', subagent_type: 'general' }),
  invoke_agent: (prompt) => ({ prompt, agent_name: 'generalist' }),
};

/** Returns a call to the first tool in `builders` that the agent offers, or no call if `text` is undefined. */
function buildCallToOfferedTool(builders: InputBuilders, text: string | undefined, offeredTools: ToolDefinition[]) {
  if (text === undefined) return [];
  for (const [name, buildInput] of Object.entries(builders)) {
    const tool = offeredTools.find((candidate) => candidate.name === name);
    if (tool) return [{ name: getQualifiedToolName(tool), arguments: adaptInputToTool(tool, buildInput(text), text) }];
  }
  throw new Error(
    `None of ${Object.keys(builders).join(', ')} is offered, only ${offeredTools.map(getQualifiedToolName).join(', ')}`,
  );
}

/** With its newer models, Codex has a free-form `exec` that runs JavaScript, and requires a name for each subagent. */
function adaptInputToTool({ name, parameters }: ToolDefinition, input: object, text: string): object | string {
  if (name === 'exec' && !parameters) return `text(await tools.exec_command(${JSON.stringify({ cmd: text })}))`;
  const requiresTaskName = name === 'spawn_agent' && JSON.stringify(parameters).includes('"task_name"');
  return requiresTaskName ? { ...input, task_name: 'delegate' } : input;
}

/** Returns the tool calls of a step: its shell command, its subagent, and then its explicit `calls`. */
export function buildToolCalls(
  { shell, subagent, calls = [] }: ScriptStep,
  offeredTools: ToolDefinition[],
  serial: number,
): MockToolCall[] {
  return [
    ...buildCallToOfferedTool(SHELL_TOOLS, shell, offeredTools),
    ...buildCallToOfferedTool(SUBAGENT_TOOLS, subagent, offeredTools),
    ...calls,
  ].map((call, index) => {
    const { name, namespace } = offeredTools.find((tool) => getQualifiedToolName(tool) === call.name) ?? {
      name: call.name,
    };
    return { id: `call_${serial}_${index}`, name, namespace, input: call.arguments };
  });
}
