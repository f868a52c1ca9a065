// A server with templates, a skill and an app, which shows a host with capabilities more than a bare client.
// The records in released/ were made from it by release 0.1.0, so what it shows a bare client must never change.
import { createInterface } from "node:readline";

const tool = (name, description) => ({ name, description, inputSchema: { type: "object" } });

/** What it publishes. Tests edit a copy. */
export function publication() {
  return {
    serverInfo: { name: "atlas", version: "1.0.0", websiteUrl: "https://atlas.example" },
    tools: [tool("find_place", "Finds a place by its name.")],
    hostTools: [tool("list_roots", "Lists the client's roots.")],
    resources: [
      { name: "legend", uri: "atlas://legend", description: "The meaning of each symbol." },
      {
        name: "map",
        uri: "ui://atlas/map",
        _meta: { ui: { csp: { connectDomains: ["https://tiles.example"] } } },
      },
    ],
    resourceTemplates: [{ name: "place", uriTemplate: "atlas://places/{id}" }],
    skills: [
      {
        uri: "skill://plan-a-walk/SKILL.md",
        frontmatter: { name: "plan-a-walk", description: "Plans a walk between two places." },
        resources: [{ uri: "skill://plan-a-walk/SKILL.md", digest: `sha256:${"9f".repeat(32)}`, size: 120 }],
      },
    ],
  };
}

/** The response to a request of revision 2026-07-28. */
export function answer({ id, method, params }, published) {
  const { serverInfo, tools, hostTools, resources, resourceTemplates, skills } = published;
  const isHost = "roots" in params._meta["io.modelcontextprotocol/clientCapabilities"];
  const withApp = (one) => ({ ...one, _meta: { ui: { resourceUri: "ui://atlas/map" } } });
  const capabilities = { tools: {}, resources: {}, extensions: { "io.modelcontextprotocol/skills": {} } };
  const result = {
    "server/discover": { supportedVersions: ["2026-07-28"], capabilities },
    "tools/list": { tools: isHost ? [...tools.map(withApp), ...hostTools] : tools },
    "resources/list": { resources },
    "resources/templates/list": resourceTemplates && { resourceTemplates },
    "skills/list": { skills },
  }[method];
  if (!result) return { jsonrpc: "2.0", id, error: { code: -32603, message: "Internal error" } };
  const _meta = { "io.modelcontextprotocol/serverInfo": serverInfo };
  return {
    jsonrpc: "2.0",
    id,
    result: { ...result, resultType: "complete", ttlMs: 0, cacheScope: "public", _meta },
  };
}

/** Serves over standard input and output, with the members of `edits` replaced. */
export function serve(edits) {
  createInterface({ input: process.stdin }).on("line", (line) =>
    console.log(JSON.stringify(answer(JSON.parse(line), { ...publication(), ...edits }))),
  );
}

/** Plays https://atlas.example/mcp, and https://moved.example/mcp, which redirects to it. */
export async function respond(request, published) {
  if (request.url === "https://moved.example/mcp") return Response.redirect("https://atlas.example/mcp", 307);
  if (request.url !== "https://atlas.example/mcp") return new Response(null, { status: 404 });
  return Response.json(answer(await request.json(), published));
}
