// An official-SDK server over stdio. STDIO_SERVER in sdk-servers.ts says how to set it up.
import { readFileSync } from "node:fs";

const info = { name: "notes-stdio", version: "1.0.0" };
const options = { capabilities: { tools: {} }, instructions: process.env.MCP_INSTRUCTIONS };
const file = process.argv[2] ?? process.env.MCP_TOOLS_FILE;
const fallback = '[{"name":"list_notes","description":"List the notes.","inputSchema":{"type":"object"}}]';

function listTools() {
  const given = JSON.parse(file ? readFileSync(file, "utf8") : (process.env.MCP_TOOLS ?? fallback));
  return { tools: given.tools ?? given };
}

/** Answers with `size` characters, or else with the variable that `variable` names. */
function callTool({ params: { arguments: { size, variable } = {} } }) {
  return {
    content: [
      { type: "text", text: size ? 'A "line" of text.\n'.repeat(size / 18) : (process.env[variable] ?? "") },
    ],
  };
}

if (process.env.MCP_ERA === "legacy") {
  const { Server } = await import("@modelcontextprotocol/sdk/server/index.js");
  const { StdioServerTransport } = await import("@modelcontextprotocol/sdk/server/stdio.js");
  const { CallToolRequestSchema, ListToolsRequestSchema } = await import(
    "@modelcontextprotocol/sdk/types.js"
  );
  const server = new Server(info, options);
  server.setRequestHandler(ListToolsRequestSchema, listTools);
  server.setRequestHandler(CallToolRequestSchema, callTool);
  await server.connect(new StdioServerTransport());
} else {
  const { Server } = await import("@modelcontextprotocol/server");
  const { serveStdio } = await import("@modelcontextprotocol/server/stdio");
  serveStdio(() => {
    const server = new Server(info, options);
    server.setRequestHandler("tools/list", listTools);
    server.setRequestHandler("tools/call", callTool);
    return server;
  });
}
