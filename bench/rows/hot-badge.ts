import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { startApp } from "@/testing/app";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { alternate, ensure, getText, type Row } from "../measure";

const CONNECTIONS = 32;
const SECONDS = 3;
const END = Buffer.from("</svg>");

const BARE_SERVER = `
  const [headers, body] = [JSON.parse(process.argv[1]), Buffer.from(process.argv[2])];
  const server = require("node:http").createServer((_, response) => response.writeHead(200, headers).end(body));
  server.listen(0, "127.0.0.1", () => process.stdout.write(String(server.address().port)));`;

/** Raw keep-alive sockets: an HTTP client would cost more than either server, and flatter the slower one. */
async function requestsPerSecond(port: number, path: string): Promise<number> {
  const request = `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n`;
  const end = performance.now() + SECONDS * 1000;
  let answered = 0;
  const connections = Array.from({ length: CONNECTIONS }, () => {
    const socket = net
      .connect(port, "127.0.0.1", () => socket.write(request))
      .setTimeout(5000, () => socket.destroy(new Error("No badge came.")));
    socket.on("data", (chunk) => {
      if (!chunk.subarray(-END.length).equals(END)) return;
      answered++;
      if (performance.now() < end) socket.write(request);
      else socket.destroy();
    });
    return once(socket, "close");
  });
  await Promise.all(connections);
  return answered / SECONDS;
}

/** Against bare node:http sending the same headers and body. */
export const hotBadge: Row = async () => {
  const [app, server] = await Promise.all([startApp(), startSdkServer()]);
  const query = `endpoint=${encodeURIComponent(server.url)}`;
  await getText(`${app.url}/api/v1/mcp/inspect?${query}`);
  const path = `/badge/mcp?${query}`;
  const badge = await fetch(app.url + path);
  const svg = await badge.text();
  ensure(svg.includes("first seen"), "the badge of a stored check");
  const headers = [...badge.headers].filter(([name]) => !["date", "connection", "keep-alive"].includes(name));
  const bare = spawn(process.execPath, [
    "--input-type=commonjs",
    "-e",
    BARE_SERVER,
    JSON.stringify(Object.fromEntries(headers)),
    svg,
  ]);
  try {
    const barePort = Number(await once(bare.stdout, "data"));
    const rates = await alternate(
      { warmUp: 1, rounds: 3 },
      {
        ours: () => requestsPerSecond(Number(new URL(app.url).port), path),
        peer: () => requestsPerSecond(barePort, path),
      },
    );
    return [{ work: "A hot badge", ...rates, unit: "requests/s", atLeast: 0.3 }];
  } finally {
    bare.kill();
    await Promise.all([app.stop(), server.close()]);
  }
};
