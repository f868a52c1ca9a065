import http from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { generate } from "selfsigned";
import { createNet } from "@/lib/net/guarded";

let identity: ReturnType<typeof generate> | undefined;

/** One self-signed certificate for localhost. Give `cert` to a client as its authority. */
export async function loopbackCertificate() {
  identity ??= generate([{ name: "commonName", value: "localhost" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [
      { name: "basicConstraints", cA: true },
      {
        name: "subjectAltName",
        altNames: [
          { type: 2, value: "localhost" },
          { type: 7, ip: "127.0.0.1" },
        ],
      },
    ],
  });
  const { cert, private: key } = await identity;
  return { cert, key };
}

/** Serves `handler` on a free loopback port: at http://127.0.0.1, or with `tls` at https://localhost. */
export async function listen(
  handler: http.RequestListener,
  { tls = false }: { tls?: boolean | { cert: string; key: string } } = {},
) {
  const server = tls
    ? https.createServer(tls === true ? await loopbackCertificate() : tls, handler)
    : http.createServer(handler);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  const close = () =>
    new Promise<void>((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return { origin: tls ? `https://localhost:${port}` : `http://127.0.0.1:${port}`, port, server, close };
}

/** The real guarded network, allowed to reach loopback and unable to look up any other name. */
export async function loopbackNet(allowHosts = ["127.0.0.1", "localhost"]) {
  return createNet({
    allowHosts,
    ca: (await loopbackCertificate()).cert,
    async resolveHost(hostname) {
      if (hostname === "localhost") return ["127.0.0.1"];
      throw Object.assign(new Error(`no such host: ${hostname}`), { code: "ENOTFOUND" });
    },
  });
}
