import { InputError } from '../common/errors.ts';
import { formatSuggestion } from '../common/input/field-schemas.ts';
import { claudeCodeAdapter } from './adapters/claude-code.ts';
import { codexAdapter } from './adapters/codex.ts';
import { commandAdapter } from './adapters/command.ts';
import { geminiCliAdapter } from './adapters/gemini-cli.ts';
import { openclawAdapter } from './adapters/openclaw.ts';
import { opencodeAdapter } from './adapters/opencode.ts';
import type { Agent } from './agent.ts';
import { createCliAgent } from './cli-agent.ts';
import { flawedAgent, noopAgent, referenceAgent } from './scripted.ts';

const AGENTS = new Map<string, Agent>([
  ['reference', referenceAgent],
  ['flawed', flawedAgent],
  ['noop', noopAgent],
  ['command', createCliAgent(commandAdapter)],
  ['claude-code', createCliAgent(claudeCodeAdapter)],
  ['codex', createCliAgent(codexAdapter)],
  ['opencode', createCliAgent(opencodeAdapter)],
  ['gemini-cli', createCliAgent(geminiCliAdapter)],
  ['openclaw', createCliAgent(openclawAdapter)],
]);

export const AGENT_NAMES = [...AGENTS.keys()];

/** @throws InputError if `name` is not one of `AGENT_NAMES`. */
export function getAgent(name: string): Agent {
  const agent = AGENTS.get(name);
  if (!agent) throw new InputError(`There is no agent "${name}". ${formatSuggestion(name, AGENT_NAMES)}`);
  return agent;
}
