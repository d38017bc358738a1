import type { ModelOptions } from '../../llm/endpoint.ts';
import type { ModelApi } from '../../llm/provider.ts';
import type { NpmPackage } from '../../sandbox/provider.ts';

interface BaseAdapter {
  /** The APIs through which the agent can call a model. The first is its default. */
  apis: [ModelApi, ...ModelApi[]];
  /** The directory in which the agent looks for skills, relative to the home directory. */
  skillsDirectory: string;
}

/** Describes how to install, configure and run an agent CLI. A new one needs an adapter and a line in the registry. */
export interface CliAgentAdapter extends BaseAdapter {
  /** The package that is installed once for all tasks. Its version applies unless the arm specifies another. */
  npmPackage: NpmPackage;
  /** The shell that the agent needs for the model's commands, if `sh` is not sufficient. */
  requiredShell?: string;
  /** Returns the agent's configuration for one trial. */
  configure(context: AdapterContext & CliContext): AgentConfiguration;
}

/** The adapter of an arm's own shell command, which is not installed and need not have a model. */
export interface CommandAdapter extends BaseAdapter {
  npmPackage?: undefined;
  /** Returns the configuration with which `context.command` runs in one trial. */
  configure(context: AdapterContext & { command: string; model?: AgentModel }): AgentConfiguration;
}

export type AgentAdapter = CliAgentAdapter | CommandAdapter;

/** Its paths are absolute paths in the sandbox. */
export interface AdapterContext {
  home: string;
  workspace: string;
  /** The executable that starts each MCP server, by the server's name. It accepts no arguments. */
  mcpLaunchers: Record<string, string>;
}

interface CliContext {
  /** The path of the package's executable, quoted for a shell. */
  quotedBinPath: string;
  /** The path of a Node that can run that executable, quoted for a shell. */
  quotedNodePath: string;
  model: AgentModel;
}

/** A model as the agent reaches it, which is through the harness's proxy. */
export interface AgentModel {
  name: string;
  api: ModelApi;
  /** The proxy's origin in the sandbox. */
  origin: string;
  /** A dummy key that only the proxy accepts. */
  apiKey: string;
  options?: ModelOptions;
  /** The provider's base URL, for looking up defaults. It may hold a secret, so never pass it to the agent. */
  providerUrl?: string;
}

export interface AgentConfiguration {
  /** The content of configuration files, by their paths relative to the home directory. */
  homeFiles?: Record<string, string>;
  env?: Record<string, string>;
  /** Returns the shell command of one turn, which reads the user's message from its standard input. */
  createTurnCommand(isFirstTurn: boolean): string;
}

/**
 * Converts MCP launchers to the entries of an agent's configuration, by server name.
 *
 * @param createEntry Returns the entry for one launcher. The default has the format that most agents use.
 */
export function createMcpEntries(
  mcpLaunchers: AdapterContext['mcpLaunchers'],
  createEntry: (command: string) => object = (command) => ({ command, args: [] }),
): Record<string, object> {
  return Object.fromEntries(Object.entries(mcpLaunchers).map(([name, command]) => [name, createEntry(command)]));
}
