import type { FileTree } from '../common/tree/file-tree.ts';
import type { ModelEndpoint } from '../llm/endpoint.ts';
import type { ArmInfo } from '../results/schema.ts';

/** One configuration under test: an agent with its model, tool and skill. Its files are loaded, and it holds no secret. */
export interface Arm {
  info: ArmInfo;
  /** The shell command of the `command` agent. */
  command?: string;
  /** Environment variables of the agent and its tool. */
  env: Record<string, string>;
  model?: ModelEndpoint & { retryTimeoutSeconds: number };
  /** The user messages that follow the task's instruction, one for each additional turn. */
  turns: string[];
  tool: ArmTool;
  skill?: Skill;
}

/** The tool under test, which is installed into the agent's sandbox from the user's checkout. */
export interface ArmTool {
  files: FileTree;
  /** The shell command that builds or installs the tool, in the directory that holds `files`. */
  setup?: string;
  /** The names of the secret environment variables that the tool receives. */
  secrets: string[];
  /** The shell command and the additional variables of each MCP server, by the server's name. */
  mcp: Record<string, { script: string; env: Record<string, string> }>;
}

export interface Skill {
  name: string;
  /** The content of the skill's directory, with `SKILL.md` at its root. */
  files: FileTree;
}
