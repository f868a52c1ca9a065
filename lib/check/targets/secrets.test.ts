import fc from "fast-check";
import { expect, test } from "vitest";
import { maskCommand } from "./secrets";

test.each([
  ["server --token abc", "server --token [hidden]"],
  ["server --api-key=hunter22", "server --api-key=[hidden]"],
  ["docker run -e DB_PASSWORD=hunter22 image", "docker run -e DB_PASSWORD=[hidden] image"],
  ["server postgres://app:hunter22@db/main", "server postgres://app:[hidden]@db/main"],
  ["server --password https://hunter22", "server --password [hidden]"],
  [
    "npx mcp-remote https://example.com/mcp?key=hunter22",
    "npx mcp-remote https://example.com/mcp?key=[hidden]",
  ],
  ["server ghp_a1B2c3D4e5F6g7H8i9J0", "server [hidden]"],
  [
    'server --config {"apiKey":"hunter22","size":"big"}',
    'server --config {"apiKey":"[hidden]","size":"big"}',
  ],
])("hides the credential in %s", (line, masked) => {
  expect(maskCommand(line.split(" ")).masked.join(" ")).toBe(masked);
});

test("hides a credential in a header, and in a shell's script", () => {
  expect(
    maskCommand(["--header", "Authorization: Bearer hunter22", "-c", "run --token 'hunter22' now"]).masked,
  ).toEqual(["--header", "Authorization: [hidden]", "-c", "run --token '[hidden]' now"]);
});

test.each([
  "npx -y @modelcontextprotocol/server-filesystem@2025.8.21 /tmp/agentprint-a1B2c3/x9",
  "uvx --from git+https://example.com/notes notes --no-auth stdio --port 8080",
  "node C:\\Users\\ana\\server.js --key-file ./a.pem",
  `docker run ghcr.io/x/y@sha256:${"ab12".repeat(16)}`,
])("leaves %s whole", (line) => {
  expect(maskCommand(line.split(" "))).toEqual({ masked: line.split(" "), secrets: [] });
});

test("what is already hidden is not hidden again", () => {
  const script = "run --token=hid --token=id --token=d";
  expect(maskCommand([script]).masked).toEqual(["[hidden]"]);
});

test("whatever follows --token is hidden", () => {
  const values = fc.string({ unit: "binary", minLength: 1 }).filter((value) => !value.startsWith("--"));
  fc.assert(
    fc.property(values, (value) => maskCommand(["--token", value]).masked[1] === "[hidden]"),
    { seed: 7 },
  );
});
