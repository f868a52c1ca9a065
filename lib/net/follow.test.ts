import { expect, it } from "vitest";
import { createMemoryNet } from "./memory";

async function textOf(status: number, encoding: BufferEncoding) {
  const net = createMemoryNet(() => new Response(Buffer.from("café", encoding), { status }));
  return (await net.fetch("https://example.com/")).text();
}

it("reads a document only as UTF-8, and a refusal's page whatever it is in", async () => {
  expect(await textOf(200, "utf8")).toBe("café");
  await expect(textOf(200, "latin1")).rejects.toMatchObject({ code: "INVALID_DOCUMENT" });
  expect(await textOf(404, "latin1")).toBe("caf\ufffd");
});
