import * as z from "zod";
import { describeBytes, LIMITS } from "@/lib/core/limits";
import { problemDetailsSchema } from "@/lib/core/problem";
import { VERSION } from "@/lib/core/version";
import { looksPrivate } from "@/lib/net/address-policy";
import { defineOperation, type Operation } from "@/lib/operations/operation";
import { watchEventSchema } from "@/lib/watch/event";
import { type JsonSchema, toJsonSchema } from "./json-schema";
import { type Endpoint, hasBody, NO_BODY } from "./route";
import { type DescribedSample, operationIdOf, sampleDescriber } from "./samples/describe";
import { WEBHOOK_DESCRIPTION, WEBHOOK_RESPONSES, webhookHeadersSchema } from "./webhook";

type Content = Record<string, { schema: JsonSchema }>;

interface Parameter {
  name: string;
  in: "path" | "query" | "header";
  required: boolean;
  description?: string;
  schema: JsonSchema;
}

export interface OpenApiOperation extends Partial<DescribedSample> {
  operationId: string;
  summary: string;
  description?: string;
  tags: string[];
  parameters: Parameter[];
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

const INTRODUCTION = [
  "If a target was read but fails a check, the response is 200 and the result names the failed check. If there is no result, because the request is bad or the target cannot be read, the response is 4xx or 5xx with an RFC 9457 problem: `detail` names the cause, and scripts should branch on `code`. After a 429 or 503, wait for `Retry-After` seconds.",
  "Checks need no key. To keep the history of private servers and to own watches, make a workspace with `POST /api/v1/workspaces` and send its key as `Authorization: Bearer KEY`.",
  `A body is JSON of at most ${describeBytes(LIMITS.requestBodyBytes)}. A sample's answer shows only some members and array items, and \`…\` stands for text that varies or is left out.`,
].join("\n\n");

const SECURITY_SCHEMES = {
  watchToken: { type: "http", scheme: "bearer", description: "The `token` of a watch, which starts `apw_`" },
  workspaceKey: { type: "http", scheme: "bearer", description: "A workspace's `key`, which starts `apk_`" },
};

type Convert = (schema: z.ZodType, io: "input" | "output") => JsonSchema;

/** `endpoints` is called late, since this operation's own route is among them. */
export function describeApi(endpoints: () => Record<string, Endpoint[]>): Operation {
  let described: OpenApiDocument | undefined;
  return defineOperation({
    summary: "Read this API's OpenAPI document",
    cost: "read",
    input: z.object({}),
    output: z.looseObject({ openapi: z.string() }),
    async run(_input, { publicUrl, net }) {
      if (described?.servers[0]?.url !== publicUrl) described = openApiDocument(endpoints(), publicUrl);
      const { protocol, hostname } = new URL(publicUrl);
      if ((protocol === "https:" && !looksPrivate(hostname)) || net.isAllowListed(publicUrl))
        return described;
      const description = `${INTRODUCTION}\n\nSome samples inspect this service's own \`/mcp\`, and get \`EGRESS_BLOCKED\` because its address is private or not HTTPS. Give them another server's URL, or start the service with \`AGENTPRINT_ALLOW_HOSTS=${hostname}\`.`;
      return { ...described, info: { ...described.info, description } };
    },
  });
}

function openApiDocument(endpointsByTag: Record<string, Endpoint[]>, base: string): OpenApiDocument {
  const schemas: Record<string, JsonSchema> = {};
  const convert: Convert = (zodSchema, io) => {
    const { schema, named } = toJsonSchema(zodSchema, io, "#/components/schemas/");
    Object.assign(schemas, named);
    return schema;
  };
  const sampleOf = sampleDescriber(base);
  const paths: OpenApiDocument["paths"] = {};
  for (const [tag, endpoints] of Object.entries(endpointsByTag)) {
    for (const endpoint of endpoints) {
      const { method, path } = endpoint;
      const operation = { ...describeEndpoint(endpoint, tag, convert), ...sampleOf(`${method} ${path}`) };
      paths[path] = { ...paths[path], [method.toLowerCase()]: operation };
    }
  }
  const watchEvent = { ...describeWebhook(convert), ...sampleOf("POST watchEvent") };
  return {
    openapi: "3.1.0",
    info: { title: "Agentprint", version: VERSION, description: INTRODUCTION },
    servers: [{ url: base }],
    paths,
    webhooks: { watchEvent: { post: watchEvent } },
    components: { schemas, securitySchemes: SECURITY_SCHEMES },
  };
}

function describeEndpoint(endpoint: Endpoint, tag: string, convert: Convert): OpenApiOperation {
  const { method, path, operation, description, status = 200, response, bearer, takesKey } = endpoint;
  const request = convert(endpoint.request ?? operation.input, "input");
  const content: Content = response
    ? { [response.contentType]: { schema: { type: "string" } } }
    : { "application/json": { schema: convert(operation.output, "output") } };
  const id: JsonSchema = { type: "string", description: endpoint.idDescription };
  return {
    operationId: operationIdOf(`${method} ${path}`),
    summary: operation.summary,
    description,
    tags: [tag],
    parameters: [
      ...parametersOf(path.includes("{id}") ? { properties: { id }, required: ["id"] } : {}, "path"),
      ...parametersOf(hasBody(endpoint) ? {} : request, "query").filter(({ name }) => name !== "id"),
    ],
    ...(hasBody(endpoint) && endpoint.request !== NO_BODY && { requestBody: jsonBody(request) }),
    responses: {
      [status]:
        status === 204 ? { description: "Done, with no body" } : { description: "The result", content },
      default: {
        description: "A problem, in place of a result",
        content: { "application/problem+json": { schema: convert(problemDetailsSchema, "output") } },
      },
    },
    // An empty requirement is how OpenAPI says that the others are optional.
    security: takesKey ? [{}, { workspaceKey: [] }] : bearer?.map((name) => ({ [name]: [] })),
  };
}

function describeWebhook(convert: Convert): OpenApiOperation {
  return {
    operationId: "watchEvent",
    summary: "Receive a watch's events",
    description: WEBHOOK_DESCRIPTION,
    tags: ["Watches"],
    parameters: parametersOf(convert(webhookHeadersSchema, "output"), "header"),
    requestBody: jsonBody(convert(watchEventSchema, "output")),
    responses: WEBHOOK_RESPONSES,
  };
}

function jsonBody(schema: JsonSchema): OpenApiOperation["requestBody"] {
  return { required: true, content: { "application/json": { schema } } };
}

function parametersOf({ properties = {}, required = [] }: JsonSchema, where: Parameter["in"]): Parameter[] {
  return Object.entries(properties as Record<string, JsonSchema>).map(
    ([name, { description, ...schema }]) => ({
      name,
      in: where,
      required: required.includes(name),
      description,
      schema,
    }),
  );
}
