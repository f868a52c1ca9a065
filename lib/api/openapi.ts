import { z } from "zod";
import { problemDetailsSchema } from "@/lib/core/problem";
import { VERSION } from "@/lib/core/version";
import { defineOperation, type Operation } from "@/lib/operations/operation";
import { watchEventSchema } from "@/lib/watch/event";
import { type JsonSchema, toJsonSchema } from "./json-schema";
import { hasBody, NO_BODY, type Route } from "./route";

type Content = Record<string, { schema: JsonSchema }>;

export interface OpenApiOperation {
  operationId: string;
  summary: string;
  tags: string[];
  parameters?: {
    name: string;
    in: "path" | "query";
    required: boolean;
    description?: string;
    schema: JsonSchema;
  }[];
  requestBody?: { required: true; content: Content };
  responses: Record<string, { description: string; content?: Content }>;
  security?: Record<string, string[]>[];
}

export type OpenApiDocument = {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  paths: Record<string, Record<string, OpenApiOperation>>;
  webhooks: Record<string, { post: OpenApiOperation }>;
  components: { schemas: Record<string, JsonSchema>; securitySchemes: Record<string, object> };
};

const BEARER = { type: "http", scheme: "bearer" };

type Convert = (schema: z.ZodType, io: "input" | "output") => JsonSchema;

/** `routes` is called late, since this operation's own route is among them. */
export function describeApi(routes: () => Record<string, Route[]>): Operation {
  let described: Omit<OpenApiDocument, "servers"> | undefined;
  return defineOperation({
    summary: "Read this API's OpenAPI document",
    cost: "read",
    input: z.object({}),
    output: z.looseObject({ openapi: z.string() }),
    async run(_input, { publicUrl }) {
      described ??= openApiDocument(routes());
      return { ...described, servers: [{ url: publicUrl }] };
    },
  });
}

function openApiDocument(routesByTag: Record<string, Route[]>): Omit<OpenApiDocument, "servers"> {
  const schemas: Record<string, JsonSchema> = {};
  const convert: Convert = (zodSchema, io) => {
    const { schema, named } = toJsonSchema(zodSchema, io, "#/components/schemas/");
    Object.assign(schemas, named);
    return schema;
  };
  const paths: OpenApiDocument["paths"] = {};
  for (const [tag, routes] of Object.entries(routesByTag)) {
    for (const route of routes) {
      paths[route.path] = {
        ...paths[route.path],
        [route.method.toLowerCase()]: describeRoute(route, tag, convert),
      };
    }
  }
  const watchEvent: OpenApiOperation = {
    operationId: "watchEvent",
    summary: "What a watch sends to its webhook, signed as Standard Webhooks describes",
    tags: ["Watches"],
    requestBody: {
      required: true,
      content: { "application/json": { schema: convert(watchEventSchema, "output") } },
    },
    responses: {
      "2XX": { description: "Delivered. Any other answer is retried under the same webhook-id." },
    },
  };
  const description =
    "A failed check is a 200 that says so. A problem (RFC 9457) means that no answer could be had.";
  return {
    openapi: "3.1.0",
    info: { title: "Agentprint", version: VERSION, description },
    paths,
    webhooks: { watchEvent: { post: watchEvent } },
    components: { schemas, securitySchemes: { watchToken: BEARER, workspaceKey: BEARER } },
  };
}

function describeRoute(route: Route, tag: string, convert: Convert): OpenApiOperation {
  const { method, path, operation, status = 200, response, bearer } = route;
  const request = convert(route.request ?? operation.input, "input");
  const content: Content = response
    ? { [response.contentType]: { schema: { type: "string" } } }
    : { "application/json": { schema: convert(operation.output, "output") } };
  const words = path.replace(/^\/api(\/v1)?|\{\w+\}/g, "").match(/[a-z\d]+/g) ?? [];
  return {
    operationId:
      method.toLowerCase() + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(""),
    summary: operation.summary,
    tags: [tag],
    parameters: parametersOf(hasBody(route) ? {} : request, path),
    ...(hasBody(route) &&
      route.request !== NO_BODY && {
        requestBody: { required: true, content: { "application/json": { schema: request } } },
      }),
    responses: {
      [status]: status === 204 ? { description: "Done" } : { description: "The answer", content },
      default: {
        description: "No answer could be had",
        content: { "application/problem+json": { schema: convert(problemDetailsSchema, "output") } },
      },
    },
    ...(bearer && { security: bearer.map((name) => ({ [name]: [] })) }),
  };
}

function parametersOf(
  { properties = {}, required = [] }: JsonSchema,
  path: string,
): OpenApiOperation["parameters"] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name);
  const all = { ...Object.fromEntries(inPath.map((name) => [name, { type: "string" }])), ...properties };
  return Object.entries(all as Record<string, JsonSchema>).map(([name, { description, ...schema }]) => ({
    name,
    in: inPath.includes(name) ? "path" : "query",
    required: inPath.includes(name) || required.includes(name),
    description,
    schema,
  }));
}
