import { asObject, isObject, itemsOf, type Json, type JsonObject } from "@/lib/json/value";

/** A server as other projects record one (a list of tools, or an object with `tools`), in MCP's own form. */
export function fromRecording(recording: Json | undefined): JsonObject {
  const { tools = recording, instructions, prompts, resources } = asObject(recording) ?? {};
  return {
    ...(instructions ? { instructions } : {}),
    tools: itemsOf(tools).filter(isObject).map(toTool),
    ...(prompts ? { prompts } : {}),
    ...(resources ? { resources } : {}),
  };
}

function toTool({ input_schema, arguments: parameters, ...tool }: JsonObject): JsonObject {
  // Python's SDK records an absent member as null.
  const sent = Object.fromEntries(Object.entries(tool).filter(([, value]) => value !== null));
  return { ...sent, inputSchema: tool.inputSchema ?? input_schema ?? toSchema(parameters) };
}

/** Docker's registry lists parameters as `{name, type, desc}`, with `optional` or `required`. */
function toSchema(parameters: Json | undefined): JsonObject {
  const listed = itemsOf(parameters).filter(isObject);
  const properties = listed.map(({ name, desc, optional: _optional, required: _required, ...rest }) => [
    name,
    { ...rest, ...(desc ? { description: desc } : {}) },
  ]);
  const required = listed
    .filter((parameter) => parameter.required ?? !parameter.optional)
    .map(({ name }) => String(name));
  return { type: "object", properties: Object.fromEntries(properties), required };
}
