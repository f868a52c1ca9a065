import { request as open } from "node:http";
import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { serverForTest, workspace } from "@/testing/cli/command";
import { listen, loopbackCertificate } from "@/testing/loopback";
import { createNet } from "./guarded";
import { proxyFor } from "./proxy";

test.each([
  ["https://a.example/", {}, "proxy.example:1"],
  ["http://a.example/", {}, undefined],
  ["https://a.example/", { https_proxy: "http://lower.example:2" }, "lower.example:2"],
  ["https://a.example/", { NO_PROXY: "*" }, undefined],
  ["https://www.a.example/", { NO_PROXY: "localhost, A.example" }, undefined],
  ["https://a.example/", { no_proxy: "*.a.example" }, undefined],
  ["https://ba.example/", { NO_PROXY: "a.example," }, "proxy.example:1"],
  ["https://a.example/", { NO_PROXY: "a.example:443" }, undefined],
  ["https://a.example:8443/", { NO_PROXY: "a.example:443" }, "proxy.example:1"],
  ["https://10.1.2.3/", { NO_PROXY: "::1,fd00::/8,10.0.0.0/8" }, undefined],
  ["https://[::1]/", { NO_PROXY: "10.0.0.0/8,::1" }, undefined],
])("%s with %j goes through %s", (url, variables, host) => {
  expect(proxyFor(new URL(url), { HTTPS_PROXY: "proxy.example:1", ...variables })?.host).toBe(host);
});

test("a proxy of another kind is refused, without its password", () => {
  const choose = () =>
    proxyFor(new URL("https://a.example/"), { HTTPS_PROXY: "socks5://u:hunter2@proxy.example" });
  expect(choose).toThrow(/^HTTPS_PROXY must be(?!.*hunter2)/);
});

/** A proxy that takes every host to one loopback port. */
async function startForwardProxy(port, status = 200) {
  const asked = [];
  const tunnels = [];
  const proxy = await listen((request, response) => {
    asked.push(request.url);
    const { method, headers } = request;
    const path = new URL(request.url).pathname;
    const forwarded = {
      host: "127.0.0.1",
      port,
      method,
      path,
      headers: { ...headers, host: `127.0.0.1:${port}` },
    };
    request.pipe(
      open(forwarded, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers))).on(
        "error",
        () => {},
      ),
    );
  });
  proxy.server.on("connect", (request, client) => {
    asked.push(`${request.url} ${request.headers["proxy-authorization"] ?? ""}`.trim());
    tunnels.push(client);
    client.on("error", () => {}).write(`HTTP/1.1 ${status} -\r\n\r\n`);
    if (status !== 200) return;
    tunnels.push(net.connect(port, "127.0.0.1").on("error", () => {}));
    client.pipe(tunnels.at(-1)).pipe(client);
  });
  onTestFinished(() => {
    for (const socket of tunnels) socket.destroy();
    return proxy.close();
  });
  return { ...proxy, asked };
}

async function netThrough(proxy, options = {}) {
  const resolveHost = () => Promise.reject(Object.assign(new Error("no DNS"), { code: "ENOTFOUND" }));
  const { cert: ca } = await loopbackCertificate();
  return createNet({ ca, resolveHost, proxyVariables: { HTTPS_PROXY: proxy }, ...options });
}

test("HTTPS is tunnelled, with the proxy's login, and the target's certificate is still checked", async () => {
  const site = await listen((_request, response) => response.end("hello"), { tls: true });
  onTestFinished(site.close);
  const proxy = await startForwardProxy(site.port);
  const through = await netThrough(`http://u:p@127.0.0.1:${proxy.port}`, { allowHosts: ["localhost"] });
  const response = await through.fetch(site.origin);
  expect([await response.text(), response.tls?.subject]).toEqual(["hello", "localhost"]);
  await expect(through.fetch("https://agent.example/")).rejects.toMatchObject({ fault: "tls" });
  expect(proxy.asked).toEqual([`localhost:${site.port} Basic dTpw`, "agent.example:443 Basic dTpw"]);
});

test("a private name that the user did not give is not asked of the proxy", async () => {
  const proxy = await startForwardProxy(0, 403);
  const through = await netThrough(proxy.origin);
  await expect(through.fetch("https://wiki.internal/")).rejects.toMatchObject({ fault: "blocked" });
  expect(proxy.asked).toEqual([]);
});

test("a proxy that refuses, or is down, is named as the cause", async () => {
  const proxy = await startForwardProxy(0, 407);
  await expect((await netThrough(proxy.origin)).fetch("https://agent.example/")).rejects.toThrow(
    /proxy .* 407 .* login/,
  );
  const gone = await listen(() => {});
  await gone.close();
  await expect((await netThrough(gone.origin)).fetch("https://agent.example/")).rejects.toThrow(
    /proxy .* refused/,
  );
});

test("the command checks a server through HTTP_PROXY, unless NO_PROXY names it", async () => {
  const server = await serverForTest();
  const proxy = await startForwardProxy(new URL(server.url).port);
  const { run } = workspace();
  const env = { HTTP_PROXY: proxy.origin };
  expect((await run(["mcp", server.url], { env: { ...env, NO_PROXY: "127.0.0.1" } })).status).toBe(0);
  expect(proxy.asked).toEqual([]);
  expect((await run(["mcp", server.url, "--json"], { env })).json().tools).toHaveLength(2);
  expect(proxy.asked).toContain(server.url);
});
