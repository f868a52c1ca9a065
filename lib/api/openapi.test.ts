import { Ajv2020 } from "ajv/dist/2020";
import { afterAll, beforeAll, expect, test } from "vitest";
import { valueAt } from "@/lib/json/pointer";
import { createNet } from "@/lib/net/guarded";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { PUBLIC_URL, startService } from "@/testing/service";
import { ROUTES } from "./routes";

let api;
let document;
beforeAll(async () => {
  api = await startService();
  document = (await api.get("/api/v1/openapi.json")).body;
});
afterAll(() => api.close());

test("it lists every route once, with references that resolve", () => {
  expect(document).toMatchObject({ openapi: "3.1.0", servers: [{ url: PUBLIC_URL }] });
  const ids = ROUTES.map(({ path, method }) => document.paths[path][method.toLowerCase()].operationId);
  expect(new Set(ids).size).toBe(ROUTES.length);
  const references = [...JSON.stringify(document).matchAll(/"\$ref":"#(.*?)"/g)].map(
    ([, pointer]) => pointer,
  );
  expect(references).toContain("/components/schemas/Drift");
  expect(references.filter((pointer) => valueAt(document, pointer) === undefined)).toEqual([]);
  expect(document.paths["/api/v1/observations/{id}"].get.parameters).toMatchObject([
    { name: "id", in: "path", required: true },
  ]);
});

test("real answers fit the schemas that it gives for them", async () => {
  const server = await startSdkServer();
  const fits = (path, method, { status, headers, body }) => {
    const { responses } = document.paths[path][method];
    const { schema } = (responses[status] ?? responses.default).content[headers.get("content-type")];
    const validate = new Ajv2020({ strict: false, validateFormats: false }).compile({
      ...schema,
      components: document.components,
    });
    expect(validate(body) || validate.errors).toBe(true);
    expect(validate({})).toBe(false);
    return body;
  };
  const get = async (path, query) => fits(path, "get", await api.get(path, query));
  const post = async (path, body) => fits(path, "post", await api.post(path, body));

  const { observationId } = await get("/api/v1/mcp/inspect", { endpoint: server.url });
  await get("/api/v1/mcp/inspect", {});
  await get("/api/v1/mcp/history", { endpoint: server.url });
  await get("/api/v1/diff", { from: observationId, to: observationId });
  await post("/api/v1/mcp/analyze", [null, { name: 1 }]);
  await post("/api/v1/a2a/analyze", { card: { name: "Agent", skills: [], url: "https://agent.example" } });
  await post("/api/v1/did/analyze", { document: { id: "did:web:agent.example" } });
  await post("/api/v1/agents/authorize", { chain: ["x"], tool: "mail:send" });
  await post("/api/v1/watches", { kind: "mcp", target: server.url });
  await server.close();
});

test("every parameter, and every member of a request or an event, has a description", () => {
  // A named shape that is nested in a request is one of the answers' shapes, and is not opened.
  const undescribed = (schema, at) => [
    ...Object.entries(schema.properties ?? {}).flatMap(([name, member]) => [
      ...(member.description ? [] : [`${at}.${name}`]),
      ...undescribed(member, `${at}.${name}`),
    ]),
    ...[...(schema.anyOf ?? []), ...(schema.items ? [schema.items] : [])].flatMap((inner) =>
      undescribed(inner, at),
    ),
  ];
  const operations = Object.values({ ...document.paths, ...document.webhooks }).flatMap(Object.values);
  const missing = operations.flatMap(({ operationId, parameters, requestBody }) => {
    const body = requestBody?.content["application/json"].schema ?? {};
    return [
      ...parameters.filter(({ description }) => !description).map(({ name }) => `${operationId}?${name}`),
      ...undescribed(body.$ref ? valueAt(document, body.$ref.slice(1)) : body, operationId),
    ];
  });
  expect(missing).toEqual([]);
});

test("it says so when the service may not inspect its own /mcp, as some samples ask", async () => {
  const introduction = async (publicUrl, allowHosts) => {
    const { operation } = ROUTES.find(({ path }) => path.endsWith("openapi.json"));
    return (await operation.run({}, { publicUrl, net: createNet({ allowHosts }) })).info.description;
  };
  expect(await introduction("http://127.0.0.1:3000", [])).toContain("AGENTPRINT_ALLOW_HOSTS=127.0.0.1");
  expect(await introduction("http://127.0.0.1:3000", ["127.0.0.1"])).not.toContain("EGRESS_BLOCKED");
  expect(await introduction("https://check.example.com", [])).not.toContain("EGRESS_BLOCKED");
});
