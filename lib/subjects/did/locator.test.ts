import fc from "fast-check";
import { expect, it } from "vitest";
import { isProblem } from "@/lib/core/problem";
import { hosting } from "@/testing/did/hosting";
import { addressOf, locate } from "./locator";

it.each([
  [' "did:web:example.com"\n', "did:web:example.com"],
  ["DID:WEB:example.com#key-1", "did:web:example.com"],
  ["did%3Aweb%3Aexample.com%253A8443", "did:web:example.com%3A8443"],
  ["Example.COM", "did:web:example.com"],
  ["https://example.com/", "did:web:example.com"],
  ["https://example.com/.well-known/did.json", "did:web:example.com"],
  ["example.com:8443/u/bob/did.json", "did:web:example.com%3A8443:u:bob"],
  ["localhost:8443", "did:web:localhost%3A8443"],
  ["bücher.example", "did:web:xn--bcher-kva.example"],
])("reads %j as %s", (typed, did) => {
  expect(addressOf(typed)).toBe(did);
});

it.each([
  ["", "INVALID_DID"],
  ["my agent", "INVALID_DID"],
  ["bob@example.com", "INVALID_DID"],
  ["192.0.2.1", "INVALID_DID"],
  ["did:web:", "INVALID_DID"],
  ["did:key:zNotAKey0", "INVALID_DID"],
  ["https://example.com/?token=secret", "INVALID_DID"],
  ["did:ion:abc", "METHOD_NOT_SUPPORTED"],
])("refuses %j", (typed, code) => {
  expect(() => addressOf(typed)).toThrow(expect.objectContaining({ code }));
});

it("explains a CAIP-10 account, and contacts nothing", async () => {
  const options = hosting();
  await expect(locate(addressOf(`eip155:1:0x${"Ab".repeat(20)}`), options)).rejects.toMatchObject({
    code: "CAIP10_HAS_NO_INGRESS",
  });
  expect(options.requests).toEqual([]);
});

it("names an unescaped port as the likely cause", async () => {
  await expect(locate("did:web:example.com:8443", hosting())).rejects.toThrow("%3A");
});

it("gives a stable address or a problem, whatever is typed", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "did:",
      "web:",
      "key:z",
      "jwk:",
      "https://",
      "a.example",
      ":",
      "/",
      "%3A",
      "%",
      "#",
      "..",
    ),
    fc.string({ maxLength: 3 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
    let address: string;
    try {
      address = addressOf(pieces.join(""));
    } catch (error) {
      return isProblem(error);
    }
    return addressOf(address) === address;
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
