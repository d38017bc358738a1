import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { tryParseJson } from '../../common/json.ts';
import { quoteShellWord } from '../../common/strings.ts';
import { getLastLines } from '../../common/subprocess.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { ToolSetupError } from '../errors.ts';

const HANDSHAKE_TIMEOUT_SECONDS = 60;
const POLL_INTERVAL_MS = 20;

const responseSchema = z.object({
  id: z.number(),
  result: z.object({ capabilities: z.object({ tools: z.unknown().optional() }).optional() }).optional(),
  error: z.object({ message: z.string() }).optional(),
});

/** Finds the JSON-RPC response to `requestId` in a server's `output`, which also holds its notifications and its log. */
function findResponse(output: string, requestId: number) {
  for (const line of output.split('\n').filter((text) => text.startsWith('{'))) {
    const response = responseSchema.safeParse(tryParseJson(line)).data;
    if (response?.id === requestId && (response.result || response.error)) return response;
  }
  return undefined;
}

/**
 * Starts an MCP server, initializes it, lists its tools and kills it. This finds a broken server before any money is
 * spent on an agent that would run without it.
 *
 * @param launcherPath The executable that starts the server.
 * @throws ToolSetupError if the server returns an error, exits or times out.
 */
export async function verifyMcpServer(sandbox: Sandbox, serverName: string, launcherPath: string): Promise<void> {
  const server = await sandbox.spawn({ script: `exec ${quoteShellWord(launcherPath)}`, keepStdinOpen: true });
  const deadlineMs = Date.now() + HANDSHAKE_TIMEOUT_SECONDS * 1000;
  const sendMessage = (message: object) => server.writeStdin(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const createError = async (failure: string) =>
    new ToolSetupError(`The MCP server ${serverName} ${failure}. ${getLastLines(await server.readOutput())}`.trim());

  async function sendRequest(id: number, method: string, params: object) {
    await sendMessage({ id, method, params });
    while (true) {
      const exitStatus = await Promise.race([server.exit, setTimeout(POLL_INTERVAL_MS)]);
      const response = findResponse(await server.readOutput(), id);
      if (response?.result) return response.result;
      if (response) throw await createError(`rejected the request ${method}`);
      if (exitStatus) throw await createError(`exited before it responded to ${method}`);
      if (Date.now() > deadlineMs)
        throw await createError(`did not respond to ${method} within ${HANDSHAKE_TIMEOUT_SECONDS} seconds`);
    }
  }

  try {
    const { capabilities } = await sendRequest(1, 'initialize', {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'rubricon', version: '1' },
    });
    await sendMessage({ method: 'notifications/initialized' });
    if (capabilities?.tools) await sendRequest(2, 'tools/list', {});
  } finally {
    await server.kill();
  }
}
