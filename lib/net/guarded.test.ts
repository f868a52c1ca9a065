import zlib from "node:zlib";
import { afterEach, describe, expect, test } from "vitest";
import { listen, loopbackNet } from "@/testing/loopback";
import { createNet } from "./guarded";

const open = [];
afterEach(() => Promise.all(open.splice(0).map((thing) => thing.close())));

function kept(thing) {
  open.push(thing);
  return thing;
}

async function serve(handler, options) {
  const seen = { requests: [], connections: 0 };
  const server = await listen((request, response) => {
    seen.requests.push(request);
    handler(request, response);
  }, options);
  server.server.on("connection", () => seen.connections++);
  return { ...kept(server), seen };
}

const net = async (allow) => kept(await loopbackNet(allow));
const redirectTo =
  (location, status = 307) =>
  (_request, response) =>
    response.writeHead(status, { location }).end();

describe("the guard", () => {
  test.each([
    "http://127.0.0.1",
    "https://127.0.0.1",
    "https://localhost",
    "https://0x7f.1",
    "https://[::ffff:127.0.0.1]",
  ])("refuses %s before any connection, and names the setting", async (origin) => {
    const { port, seen } = await serve((_request, response) => response.end());
    await expect((await net([])).fetch(`${origin}:${port}/`)).rejects.toMatchObject({
      code: "EGRESS_BLOCKED",
      message: expect.stringContaining("AGENTPRINT_ALLOW_HOSTS"),
    });
    expect(seen.connections).toBe(0);
  });

  test("connects to the address that it checked, with no second lookup", async () => {
    const { port, seen } = await serve((_request, response) => response.end("here"));
    let lookups = 0;
    const resolveHost = async () => (lookups++ === 0 ? ["127.0.0.1"] : []);
    const pinned = kept(createNet({ allowHosts: ["127.0.0.1"], resolveHost }));
    expect(await (await pinned.fetch(`http://pinned.test:${port}/`)).text()).toBe("here");
    expect([lookups, seen.requests[0].headers.host]).toEqual([1, `pinned.test:${port}`]);
    expect(seen.requests[0].headers["user-agent"]).toMatch(/^Agentprint\//);
  });

  test("checks each redirect anew", async () => {
    const inner = await serve((_request, response) => response.end());
    const outer = await serve(redirectTo(inner.origin));
    await expect((await net([`127.0.0.1:${outer.port}`])).fetch(outer.origin)).rejects.toMatchObject({
      code: "EGRESS_BLOCKED",
    });
    expect(inner.seen.connections).toBe(0);
  });

  test.each(["file:///etc/hosts", "data:,x", "https://a:b@localhost/"])(
    "does not follow a redirect to %s",
    async (location) => {
      const { origin } = await serve(redirectTo(location));
      await expect((await net()).fetch(origin)).rejects.toMatchObject({ code: "EGRESS_BLOCKED" });
    },
  );

  test("never goes from HTTPS to HTTP, even on a listed host", async () => {
    const plain = await serve((_request, response) => response.end());
    const secure = await serve(redirectTo(`${plain.origin}/mcp/`, 301), { tls: true });
    await expect((await net()).fetch(`${secure.origin}/mcp`)).rejects.toThrow(
      `Try ${secure.origin}/mcp/ instead`,
    );
    expect(plain.seen.connections).toBe(0);
  });
});

describe("redirects", () => {
  test("keep the method and body, and leave credentials with their origin", async () => {
    const other = await serve((request, response) => request.pipe(response));
    const first = await serve((request, response) =>
      redirectTo(request.url === "/" ? "/next" : other.origin, 308)(request, response),
    );
    const credentials = { origin: first.origin, headers: { "X-Key": "k" } };
    const response = await (await net()).fetch(first.origin, { method: "POST", body: "é", credentials });
    expect([await response.text(), response.url]).toEqual(["é", `${other.origin}/`]);
    expect([...first.seen.requests, ...other.seen.requests].map(({ headers }) => headers["x-key"])).toEqual([
      "k",
      "k",
      undefined,
    ]);
  });

  test("stop after three", async () => {
    const { origin, seen } = await serve(redirectTo("/again"));
    await expect((await net()).fetch(origin)).rejects.toMatchObject({
      code: "UPSTREAM_UNAVAILABLE",
      fault: "redirect",
    });
    expect(seen.requests).toHaveLength(4);
  });
});

describe("bodies", () => {
  /** A zstd frame of run-length blocks: `count` times the letter a. */
  function zstdOfLetters(count) {
    const header = Buffer.alloc(3);
    header.writeUIntLE((count << 3) | 0b011, 0, 3);
    return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58]), header, Buffer.from("a")]);
  }
  const encoders = {
    gzip: zlib.gzipSync,
    deflate: zlib.deflateSync,
    br: zlib.brotliCompressSync,
    zstd: (text) => zstdOfLetters(text.length),
    "gzip, BR": (text) => zlib.brotliCompressSync(zlib.gzipSync(text)),
    identity: (text) => text,
  };
  async function fetchEncoded(encoding, body, request) {
    const { origin } = await serve((_request, response) =>
      response.writeHead(200, { "content-encoding": encoding }).end(body),
    );
    return (await (await net()).fetch(origin, request)).text();
  }

  test.each(Object.entries(encoders))(
    "%s is decoded, and limited by its decoded size",
    async (encoding, encode) => {
      expect(await fetchEncoded(encoding, encode("a".repeat(5000)), { maxBytes: 5000 })).toBe(
        "a".repeat(5000),
      );
      await expect(
        fetchEncoded(encoding, encode("a".repeat(90_000)), { maxBytes: 5000 }),
      ).rejects.toMatchObject({ code: "PAYLOAD_TOO_LARGE" });
    },
  );

  test("an unknown or false encoding is named", async () => {
    await expect(fetchEncoded("compress", "x")).rejects.toThrow('Content-Encoding "compress"');
    await expect(fetchEncoded("gzip", "plain text")).rejects.toMatchObject({ fault: "encoding" });
    await expect(fetchEncoded("br", "plain text")).rejects.toMatchObject({ fault: "encoding" });
  });

  test("a body that is cut short is a failure, not a short body", async () => {
    const { origin } = await serve((_request, response) =>
      response.writeHead(200).write("[1,", () => response.destroy()),
    );
    await expect((await net()).fetch(origin).then((response) => response.text())).rejects.toMatchObject({
      fault: "dropped",
    });
  });
});

describe("failures name their cause", () => {
  test.each([
    ["headers", () => {}],
    ["body", (_request, response) => response.write("and")],
  ])("the time limit covers the %s", async (_part, handler) => {
    const { origin } = await serve(handler);
    const reading = (await net()).fetch(origin, { timeoutMs: 200 }).then((response) => response.text());
    await expect(reading).rejects.toMatchObject({ code: "UPSTREAM_UNAVAILABLE", fault: "timeout" });
  });

  test("the time limit covers a lookup that hangs", async () => {
    const stuck = kept(createNet({ resolveHost: () => new Promise(() => {}) }));
    await expect(stuck.fetch("https://slow.test/", { timeoutMs: 50 })).rejects.toMatchObject({
      fault: "timeout",
    });
  });

  test.each([
    ["SSH-2.0-OpenSSH_9.2\r\n", "something other than HTTP"],
    ["HTTP/1.1 101 Switching Protocols\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n", "broke off"],
  ])("an answer of %j fails at once", async (answer, cause) => {
    const { origin } = await serve((request) => request.socket.write(answer));
    await expect((await net()).fetch(origin)).rejects.toThrow(cause);
  });

  test("a closed port, an unknown name, plain HTTP and an untrusted certificate", async () => {
    const closed = await listen(() => {});
    await closed.close();
    await expect((await net()).fetch(closed.origin)).rejects.toThrow("refused the connection");
    await expect((await net()).fetch("https://nowhere.test")).rejects.toThrow("no address in DNS");
    const plain = await serve(() => {});
    await expect((await net()).fetch(`https://localhost:${plain.port}`)).rejects.toThrow(
      "does not speak TLS",
    );
    const secure = await serve(() => {}, { tls: true });
    const distrustful = kept(createNet({ allowHosts: ["127.0.0.1"] }));
    await expect(distrustful.fetch(secure.origin)).rejects.toThrow(
      /failed the TLS check: self.signed.*NODE_EXTRA_CA_CERTS/,
    );
  });
});

test("a connection is used again, even if the last body was not read", async () => {
  const { origin, seen } = await serve((_request, response) => response.writeHead(202).end());
  const client = await net();
  (await client.fetch(origin, { method: "POST", body: "é" })).discard();
  await new Promise(setImmediate);
  await (await client.fetch(origin)).text();
  expect([seen.connections, seen.requests[0].headers["content-length"]]).toEqual([1, "2"]);
});

test("the certificate is recorded, on a reused connection too", async () => {
  const { origin } = await serve((_request, response) => response.end(), { tls: true });
  const client = await net();
  await (await client.fetch(origin)).text();
  expect((await client.fetch(origin)).tls).toMatchObject({
    subject: "localhost",
    protocol: "TLSv1.3",
    subjectAltNames: ["DNS:localhost", "IP Address:127.0.0.1"],
    fingerprintSha256: expect.stringMatching(/^[\da-f]{64}$/),
  });
});
