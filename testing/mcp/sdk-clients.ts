import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as FirstGenerationClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as FirstGenerationTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

export type Generation = 1 | 2;

/** An official-SDK client of a command. The second generation speaks 2026-07-28 where the server does. */
export async function connectClient(
  generation: Generation,
  launch: { command: string; args: string[]; cwd?: string; env?: Record<string, string> },
  capabilities = {},
) {
  const info = { name: "editor", version: "3.1" };
  const transport = new (generation === 1 ? FirstGenerationTransport : StdioClientTransport)({
    ...launch,
    stderr: "pipe",
    maxBufferSize: 2 ** 26,
  });
  const client = (
    generation === 1
      ? new FirstGenerationClient(info, { capabilities })
      : new Client(info, { capabilities, versionNegotiation: { mode: "auto" } })
  ) as Client;
  let stderr = "";
  transport.stderr?.on("data", (text) => {
    stderr += text;
  });
  await client.connect(transport as StdioClientTransport);
  const toolNames = async () => (await client.listTools()).tools.map(({ name }) => name);
  return Object.assign(client, { toolNames, stderr: () => stderr, pid: transport.pid });
}
