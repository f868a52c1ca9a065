import fc from "fast-check";
import { expect, test } from "vitest";
import { isProblem } from "@/lib/core/problem";
import { hideSecrets, hideUrlSecrets, secretsInHeaders } from "@/lib/core/secrets";
import { parseUrlTarget } from "./url-target";

test.each([
  "example.com/mcp",
  "  https://example.com/mcp\n",
  "HTTPS://EXAMPLE.COM:443/mcp#tools",
  "\ufeffhttps://example.com/mcp\u200b",
  '"https://example.com/mcp"',
  '"https://example.com/mcp",',
  "<https://example.com/mcp>",
  "example.com:443/mcp",
  "//example.com/a/../mcp",
])("%j has the one history", (typed) => {
  expect(parseUrlTarget(typed)).toEqual({
    address: "https://example.com/mcp",
    secrets: [],
    privateReason: null,
  });
});

test.each([
  ["example.com/mcp/", "https://example.com/mcp/"],
  ["example.com/MCP?a=1", "https://example.com/MCP?a=1"],
  ["example.com/@team/mcp", "https://example.com/@team/mcp"],
  ["localhost:3001/mcp", "http://localhost:3001/mcp"],
  ["localhost:8443/mcp", "https://localhost:8443/mcp"],
  ["[::1]:3001/mcp", "http://[::1]:3001/mcp"],
  ["example.com:8080", "https://example.com:8080/"],
])("%s is %s", (typed, address) => {
  expect(parseUrlTarget(typed).address).toBe(address);
});

test.each([
  [" ", /Enter a URL/],
  ["npx -y some-server", /command line/],
  ["ws://example.com", /not ws:/],
  ["javascript:alert(1)", /not javascript:/],
  ["/mcp", /not a valid URL/],
  ["https://me:hunter2@example.com", /user:password@/],
  ["me:hunter2@example.com/mcp", /user:password@/],
  [`example.com/${"a/".repeat(1100)}`, /longer than/],
])("input %# is refused with its cause", (typed, message) => {
  expect(() => parseUrlTarget(typed)).toThrow(message);
});

test.each([
  ["/mcp?api_key=hunter22", "hunter22"],
  ["/mcp?tavilyApiKey=abcdefgh&x=1", "abcdefgh"],
  ["/mcp?token=abc", "abc"],
  ["/mcp?code=Zx9Qw2Er8Ty5Ui1Op4As", "Zx9Qw2Er8Ty5Ui1Op4As"],
  ["/mcp?config=eyJhcGlLZXkiOiJhYmMifQ%3D%3D", "eyJhcGlLZXkiOiJhYmMifQ"],
  ["/s/NjQ1YzJkZTAtOWQ0Yi00ZDc0LWE2/mcp", "NjQ1YzJkZTAtOWQ0Yi00ZDc0LWE2"],
  ["/0b7c1f0e-5d3a-4c1b-9a57-2f6e8d1c4b3a/sse", "0b7c1f0e-5d3a"],
  ["/sk-live-abcdefghijklmnopqrstuvwx/mcp", "abcdefghijklmnopqrstuvwx"],
  ["/token/correcthorse/mcp", "correcthorse"],
  ...[
    "passphrase",
    "apiKey2",
    "token[]",
    "token%5B0%5D",
    "api_keys",
    "API_KEY_PROD",
    "config.apiKey",
    "auth[password]",
    "dbPwd",
    "passcode",
    "client_secret_1",
    "tokenValue",
  ].map((name) => [`/mcp?a=1&${name}=hunter`, "hunter"]),
  ...[
    "postgres://app:hunter@db.example.com/main",
    "redis://:hunter@cache:6379",
    "app:hunter@db.example.com",
    '{"apiKey":"hunter"}',
    '{"db": {"user": "app", "password": "hunter two"}}',
    "{'token': 'hunter'}",
    '{"tokens":["hunter"]}',
    JSON.stringify({ env: JSON.stringify({ TOKEN: "hunter" }) }),
    "https://inner.example.com/mcp?token=hunter",
    "Server=db;User Id=app;Password=hunter",
    "Authorization: Bearer hunter",
    "x-api-key:hunter",
  ].flatMap((value) =>
    [value, encodeURIComponent(value), encodeURIComponent(encodeURIComponent(value))].map((spelled) => [
      `/mcp?config=${spelled}`,
      "hunter",
    ]),
  ),
  ["/mcp?a=1;token=hunter", "hunter"],
  ["/proxy/postgres%3A%2F%2Fapp%3Ahunter%40db/mcp", "hunter"],
])("%s makes the check private", (path, secret) => {
  const { address, secrets, privateReason } = parseUrlTarget(`example.com${path}`);
  expect(privateReason).toMatch(/credential/);
  expect(hideSecrets(address, secrets)).not.toContain(secret);
});

test.each([
  "/v1/mcp?toolsets=issues,repos&readonly=true",
  "/modelcontextprotocol/typescript-sdk-examples",
  "/api/2025-06-18/streamable-http-server-v2",
  "/GoogleCloudPlatform/OpenTelemetryCollector2",
  "/.well-known/agent-card.json?author=someone&keyword=a",
  "/servers/k8s-s3-ec2-toolkit/mcp",
  "/mcp?max_tokens=4096&maxTokens=10&token_limit=5&tokenizer=bpe&keywords=a&keyspace=b&passenger=2",
  "/mcp?secret_name=prod&passwordless=1&secretary=ann&bypass=1&compass=n&path=/a&design=b",
  "/mcp?upstream=https://auth.example.com:8443/a?page=2&scope=token:read&filter=key:value",
  "/mcp?db=postgres://db.example.com:5432/main&contact=mailto:ann@example.com&pkg=npm:left-pad@1.3.0",
  '/mcp?config={"theme":"dark","maxTokens":100,"auth":false}',
  "/mcp?from=2026-01-01T10:00:00Z&repo=https://example.com:8443/@team/a",
  "/agents/did:web:example.com/@scope/name@1.2.0",
])("%s stays public", (path) => {
  expect(parseUrlTarget(`example.com${path}`).privateReason).toBeNull();
});

test("a header's credential is blanked wherever it is echoed, and a plain option is not", () => {
  const secrets = secretsInHeaders({ Authorization: "Bearer s3cret/value", "X-Toolsets": "issues,repos" });
  const echoed = { "s3cret/value": ["got s3cret%2Fvalue", "list issues,repos"] };
  expect(hideSecrets(echoed, secrets)).toEqual({ "[hidden]": ["got [hidden]", "list issues,repos"] });
});

test("a password inside a value is blanked when it is echoed alone", () => {
  const { secrets } = parseUrlTarget("example.com/mcp?db=postgres://app:hunter22@db/main");
  expect(hideSecrets("login with hunter22 failed", secrets)).toBe("login with [hidden] failed");
});

test("a redirect's URL keeps all but its credentials", () => {
  expect(hideUrlSecrets("https://example.com/a?v=2&access_token=example")).toBe(
    "https://example.com/a?v=2&access_token=[hidden]",
  );
});

test("any text gives a problem, or an address that reads back as itself", () => {
  const typed = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.webUrl({ withQueryParameters: true, withFragments: true }),
  );
  fc.assert(
    fc.property(typed, (text) => {
      let address;
      try {
        address = parseUrlTarget(text).address;
      } catch (error) {
        return isProblem(error);
      }
      return parseUrlTarget(address).address === address;
    }),
    { seed: 3986, numRuns: 2000 },
  );
});
