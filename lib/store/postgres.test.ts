import { once } from "node:events";
import net from "node:net";
import { TLSSocket } from "node:tls";
import { expect, test } from "vitest";
import { createDatabase, hasPostgres } from "@/testing/databases";
import { loopbackCertificate } from "@/testing/loopback";
import { openStore } from "./store";

test.runIf(hasPostgres)(
  "a write that PostgreSQL refuses for lack of space fails the health check",
  async () => {
    const { location, drop } = await createDatabase("postgres");
    const store = await openStore(location);
    try {
      await store.database.query(`
      CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
      CREATE TRIGGER refuse BEFORE DELETE ON "RegisteredChain" EXECUTE FUNCTION refuse()`);
      await store.ping();
      await expect(store.chains.clearExpired(new Date())).rejects.toThrow("disk is full");
      await expect(store.ping()).rejects.toThrow("disk is full");
    } finally {
      await store.close();
      await drop();
    }
  },
);

test("a certificate that cannot be verified is refused with its remedy", async () => {
  const certificate = await loopbackCertificate();
  // PostgreSQL answers a request for TLS with "S", and the handshake follows.
  const server = net.createServer((socket) =>
    socket.once("data", () => {
      socket.write("S");
      new TLSSocket(socket, { isServer: true, ...certificate }).on("error", () => {});
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `postgres://app@127.0.0.1:${server.address().port}/app?sslmode=require`;
  await expect(openStore({ url })).rejects.toThrow(/certificate was refused.*sslrootcert=/);
  server.close();
});
