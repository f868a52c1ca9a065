import { pointerSteps } from "@/lib/json/pointer";
import { asObject, asString, type Json, type JsonObject, ownMember } from "@/lib/json/value";
import { subschemasOf } from "@/lib/subjects/mcp/schema/walk";

export function statelessVersionOf({ params }: JsonObject): string | undefined {
  return asString(asObject(asObject(params)?._meta)?.["io.modelcontextprotocol/protocolVersion"]);
}

/** The headers in which a request of 2026-07-28 repeats parts of its body. A client on stdio sends none. */
export function routingHeaders(request: JsonObject, tool: Json | undefined): Record<string, string> {
  const version = statelessVersionOf(request);
  if (version === undefined) return {};
  const method = asString(request.method) ?? "";
  const params = asObject(request.params) ?? {};
  const name = method.startsWith("tasks/")
    ? params.taskId
    : method === "resources/read"
      ? params.uri
      : /^(tools\/call|prompts\/get|events\/.*)$/.test(method) && params.name;
  const headers = [
    ["mcp-protocol-version", version],
    ["mcp-method", method],
    ["mcp-name", asString(name)],
    ...argumentHeaders(tool, params.arguments),
  ];
  return Object.fromEntries(
    headers.flatMap(([header, value]) => (value === undefined ? [] : [[header, encoded(value)]])),
  );
}

function argumentHeaders(tool: Json | undefined, given: Json | undefined): [string, string][] {
  return subschemasOf(asObject(tool)?.inputSchema, "").flatMap(({ schema, pointer, throughProperties }) => {
    const header = asString(schema["x-mcp-header"]);
    if (!header || !throughProperties) return [];
    const value = pointerSteps(pointer)
      .filter((_step, index) => index % 2 === 1)
      .reduce((within, step) => ownMember(asObject(within) ?? {}, step), given);
    return value === undefined || typeof value === "object" ? [] : [[`mcp-param-${header}`, String(value)]];
  });
}

function encoded(value: string): string {
  const isSafe = /^[\t -~]+$/.test(value) && value === value.trim() && !/^=\?base64\?.*\?=$/.test(value);
  return isSafe ? value : `=?base64?${Buffer.from(value).toString("base64")}?=`;
}
