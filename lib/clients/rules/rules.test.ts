// biome-ignore-all lint/suspicious/noTemplateCurlyInString: configurations spell their variables this way
import { expect, test } from "vitest";
import { sourceOf } from "../access";
import { parseConfig } from "../entries";
import { pinnedEntry } from "../pinned-entry";
import { judgeEntry } from ".";

const SECRET = "s3cr3t-Value-991";
const KEY = "ghp_a1B2c3D4e5F6g7H8i9J0";
const ID = "123e4567-e89b-42d3-a456-426614174000";
const url = "https://example.com/mcp";
const command = (line: string) => ({ command: line.split(" ")[0], args: line.split(" ").slice(1) });
const env = (variables) => ({ command: "x", env: variables });

function read(settings, file = ".mcp.json") {
  const { client, entries } = parseConfig(JSON.stringify({ mcpServers: { a: settings } }), file);
  const findings = judgeEntry({
    entry: entries[0],
    client,
    approvals: { allow: [] },
    home: "/srv/me",
    tools: null,
  });
  return {
    findings,
    rules: findings.map(({ rule }) => rule),
    source: sourceOf(entries[0].server, "/"),
    pinned: pinnedEntry(settings, client),
  };
}

test.each([
  (secret) => env({ API_KEY: secret }),
  (secret) => env({ DATABASE_URL: `postgres://app:${secret}@db/main` }),
  (secret) => env({ CONNECTION: `Server=db;User Id=app;Password=${secret};` }),
  (secret) => env({ HEADERS: `{"Authorization": "Bearer ${secret}"}` }),
  (secret) => env({ TOKEN: `\${TOKEN:-${secret}}` }),
  (secret) => ({ url, headers: { Authorization: `Bearer ${secret}` } }),
  (secret) => ({ url: `${url}?apiKey=${secret}` }),
  (secret) => ({ url, oauth: { clientSecret: secret } }),
  (secret) => command(`x Host=db;Pwd=${secret}`),
  (secret) => command(`x --db postgres://app:${secret}@db/main`),
  (secret) => ({ command: "sh", args: ["-c", `export KEY='${secret}'; x`] }),
  (secret) => command(`x --token ${secret}`),
  (secret) => command(`x --api-key=${secret}`),
  (secret) => command(`docker run -e GITHUB_TOKEN=${secret} image:1.2`),
  (secret) => ({ command: "mcp-remote", args: [url, "--header", `Authorization: Bearer ${secret}`] }),
  (secret) => ({ command: "sh", args: ["-c", `TOKEN=${secret} node server.js`] }),
])("secret %# is found, is never quoted, and can be replaced without a new pin", (settings) => {
  const found = read(settings(SECRET));
  expect(found.rules).toEqual(["plaintext-secret"]);
  expect(JSON.stringify(found)).not.toContain(SECRET);
  expect(read(settings("an0ther-One-42")).pinned).toEqual(found.pinned);
});

test.each([
  [env({ GH: KEY }), "plaintext-secret"],
  [command("npx -y @scope/server"), "unpinned-package"],
  [command("cmd /c npx server@latest"), "unpinned-package"],
  [command("pnpm dlx server@^1.2.3"), "unpinned-package"],
  [command("npx -p server@1 run@1.0.0"), "unpinned-package"],
  [command("uvx --python 3.12 server"), "unpinned-package"],
  [command("uvx --from git+https://example.com/a/b server"), "unpinned-package"],
  [command(`npx mcp-remote ${url}`), "unpinned-package"],
  [command("agentprint guard -- npx server"), "unpinned-package"],
  [{ command: "bash", args: ["-lc", "cd /srv && npx server"] }, "unpinned-package"],
  [command("docker run -i --rm -e A=1.2 registry.example:5000/image"), "unpinned-package"],
  [command("podman run image:latest"), "unpinned-package"],
  [command("docker run --privileged image:1.2"), "privileged-container"],
  [command("docker run --cap-add=SYS_ADMIN image:1.2"), "privileged-container"],
  [command("docker run -v /var/run/docker.sock:/var/run/docker.sock image:1.2"), "privileged-container"],
  [command("docker run -v /:/host image:1.2"), "whole-disk-mount"],
  [command("docker run -itv /:/host image:1.2"), "whole-disk-mount"],
  [command("docker run --volume=C:\\:/c image:1.2"), "whole-disk-mount"],
  [command("docker run -v ${env:HOME}:/h:ro image:1.2"), "whole-disk-mount"],
  [command("docker run --mount type=bind,src=/srv/me/,dst=/h image:1.2"), "whole-disk-mount"],
  [{ url: "http://example.com/mcp" }, "plain-http"],
  [command("mcp-remote http://10.0.0.8:8000/mcp --allow-http"), "plain-http"],
  [env({ TOKEN: "{env:TOKEN}" }), "unexpanded-variable"],
  [{ url, headers: { Authorization: "Bearer $API_TOKEN" } }, "unexpanded-variable"],
  [{ url, disabled: true }, "ignored-off-switch"],
  [{ url, http_headers_helper: "./headers.sh" }, "headers-helper"],
  [{ url, headersHelper: "./headers.sh" }, "headers-helper"],
])("%j is %s", (settings, rule) => {
  expect(read(settings).rules).toEqual([rule]);
});

test.each([
  env({ API_KEY: "${API_KEY}", TOKEN: "<your token>", SECRET: "YOUR_SECRET_HERE", PASSWORD: "" }),
  env({
    AUTH_MODE: "interactive",
    MAX_TOKEN: 4096,
    USE_AUTH: "true",
    JIRA_PROJECT_KEY: "PLATFORM",
    TENANT: ID,
  }),
  env({
    GOOGLE_APPLICATION_CREDENTIALS: "/etc/keys/app.json",
    TOKEN_URL: "https://example.com/token",
    MODEL: "text-embedding-3-large",
  }),
  { url: `https://example.com/${ID}/mcp?key=\${KEY}`, headers: { Authorization: "Bearer ${TOKEN}" } },
  { url: "http://localhost:3000/mcp" },
  { url: "http://[::1]:${PORT}/mcp" },
  command("npx -y @scope/server@1.2.3-beta.1 --key-file ./key.pem"),
  command("npx ./local-server"),
  command("uvx server[cli]==1.2"),
  command("uvx --from git+https://example.com/a/b@0123456789abcdef0123456789abcdef01234567 server"),
  command(
    `docker run -i -e GITHUB_TOKEN -v /srv/me/notes:/notes -v data:/data image@sha256:${"ab12".repeat(16)} --privileged`,
  ),
  command("docker mcp gateway run"),
])("%j is ordinary", (settings) => {
  expect(read(settings).findings).toEqual([]);
});

test.each([
  [env({ NODE_OPTIONS: "--no-warnings" }), env({ NODE_OPTIONS: "--require ./x.js" })],
  [env({ AUTH_URL: "https://example.com" }), env({ AUTH_URL: "https://example.org" })],
  [env({ DB: `postgres://app:${SECRET}@one/db` }), env({ DB: `postgres://app:${SECRET}@two/db` })],
  [env({ TOKEN: "${NOTES_TOKEN}" }), env({ TOKEN: "${GITHUB_TOKEN}" })],
  [command(`npx github:a/b#${"a1".repeat(20)}`), command(`npx github:a/b#${"b2".repeat(20)}`)],
  [command(`cmd /c x --token ${SECRET}`), command(`cmd /c x --token ${SECRET}&other`)],
  [
    { command: "sh", args: ["-c", `TOKEN=${SECRET} a`] },
    { command: "sh", args: ["-c", `TOKEN=${SECRET} b`] },
  ],
])("a pin tells %j from %j", (before, after) => {
  expect(read(after).pinned).not.toEqual(read(before).pinned);
});
