// Counts the calls of a tool inside the sandbox, in the same way for every agent. The counter's directory contains:
//   bin/NAME   a wrapper of each of the tool's commands, which appends a line to calls/NAME and executes real/NAME
//   mcp/NAME   the launcher of each MCP server, which copies its requests to sent/NAME and its responses to replied/NAME
import { quoteShellWord } from '../../common/strings.ts';
import type { FileEntry } from '../../common/tree/file-tree.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { ArmTool } from '../arm.ts';
import { ToolSetupError } from '../errors.ts';

const SCRIPT_TIMEOUT_SECONDS = 60;
const MAX_RESPONSE_LOG_BYTES = 32 << 20;
/** The agent can write to the counter's directory, so the size of the result is limited. */
const MAX_COUNTED_NAMES = 100;

const WRAP_COMMANDS_SCRIPT = `for real in "$RUBRICON_TOOL"/bin/* "$HOME"/.local/bin/*; do
  [ -f "$real" ] && [ -x "$real" ] || continue
  name=\${real##*/}; : >"calls/$name"; ln -sf "$real" "real/$name"
  printf '#!/bin/sh\\necho >>"\${0%%/bin/*}/calls/\${0##*/}"\\nexec "$(readlink "\${0%%/bin/*}/real/\${0##*/}")" "$@"\\n' >"bin/$name"
  chmod +x "bin/$name"
done`;

/** Prints `COUNT NAME` for each command, and `COUNT mcp:NAME` for each server that has returned a result. */
const COUNT_CALLS_SCRIPT = `for log in calls/*; do [ ! -f "$log" ] || echo "$(wc -l <"$log") \${log#*/}"; done
for log in replied/*; do grep -qs '"result"' "$log" && echo "$(grep -c '"tools.\\{1,2\\}call"' "sent/\${log#*/}") mcp:\${log#*/}"; done`;

interface CallCounterOptions {
  /** An empty directory in the sandbox. */
  directory: string;
  mcpServers: ArmTool['mcp'];
  /** The tool's environment variables. */
  env: Record<string, string>;
}

/** Wraps a tool's commands and MCP servers, and counts their calls. */
export class ToolCallCounter {
  /** The directory of the command wrappers, which must come first on the agent's PATH. */
  readonly binDirectory: string;
  /** The executable that starts each MCP server, by the server's name. */
  readonly mcpLaunchers: Record<string, string>;
  readonly #sandbox: Sandbox;
  readonly #options: CallCounterOptions;
  readonly #serversWithoutHandshake: Set<string>;

  constructor(sandbox: Sandbox, options: CallCounterOptions) {
    const serverNames = Object.keys(options.mcpServers);
    this.binDirectory = `${options.directory}/bin`;
    this.mcpLaunchers = Object.fromEntries(serverNames.map((name) => [name, `${options.directory}/mcp/${name}`]));
    this.#sandbox = sandbox;
    this.#options = options;
    this.#serversWithoutHandshake = new Set(serverNames);
  }

  /**
   * Writes the files of `mcpLaunchers`. They log nothing until `startCounting` is called.
   *
   * @param preamble Shell code that runs before each server's script.
   */
  async writeMcpLaunchers(preamble: string): Promise<void> {
    const { directory, mcpServers, env } = this.#options;
    const launcherFiles = Object.entries(mcpServers).map(([name, server]): [string, FileEntry] => {
      // Agents pass few of their variables on to a server, so the launcher sets all of them.
      const exportLines = Object.entries({ ...env, ...server.env }).map(
        ([variableName, value]) => `export ${variableName}=${quoteShellWord(value)}\n`,
      );
      const [logRequests, logResponses] = ['sent', 'replied'].map(
        (logDirectory) => `tee -a ${quoteShellWord(`${directory}/${logDirectory}/${name}`)} 2>/dev/null`,
      );
      // The launcher exits with the server, so that the agent does not wait for a server that has crashed.
      const pipeline = `${logRequests} | { sh -c ${quoteShellWord(server.script)}; kill $$; } | ${logResponses}\n`;
      const content = Buffer.from(`#!/bin/sh\n${exportLines.join('')}${preamble}${pipeline}`);
      return [`mcp/${name}`, { kind: 'executable', content }];
    });
    await this.#sandbox.writeFiles(directory, new Map(launcherFiles));
  }

  /** Creates the log directories, and a wrapper for each command that the tool has installed. */
  async startCounting(): Promise<void> {
    await this.#runScript(`mkdir bin real calls sent replied\n${WRAP_COMMANDS_SCRIPT}`);
  }

  /** Records, in the background, which MCP servers have responded to the agent so far. */
  recordHandshakes(): void {
    for (const name of this.#serversWithoutHandshake) void this.#recordHandshake(name);
  }

  /** See `InstalledTool.countCalls`. */
  async countCalls(): Promise<Record<string, number>> {
    const { output } = await this.#runScript(COUNT_CALLS_SCRIPT);
    const lines = output.matchAll(/^ *(\d+) (.{1,100})$/gm).take(MAX_COUNTED_NAMES);
    const callCounts = Object.fromEntries(lines.map(([, count, name]) => [name, Number(count)]));
    const unusedServer = this.#serversWithoutHandshake.values().find((name) => !(`mcp:${name}` in callCounts));
    if (unusedServer)
      throw new ToolSetupError(`The agent ran without completing a handshake with the MCP server ${unusedServer}.`);
    return callCounts;
  }

  async #recordHandshake(serverName: string): Promise<void> {
    const logPath = `${this.#options.directory}/replied/${serverName}`;
    // If the sandbox has failed, `countCalls` reports that.
    const responses = await this.#sandbox.readFile(logPath, MAX_RESPONSE_LOG_BYTES).catch(() => undefined);
    if (responses?.includes('"result"')) this.#serversWithoutHandshake.delete(serverName);
  }

  #runScript(script: string) {
    const { directory, env } = this.#options;
    const command = { script: `cd ${quoteShellWord(directory)} || exit\n${script}`, env };
    return this.#sandbox.exec(command, { timeoutSeconds: SCRIPT_TIMEOUT_SECONDS });
  }
}
