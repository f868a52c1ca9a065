import { describe, expect, test, vi } from "vitest";
import { dats, party, principal, verify } from "@/testing/delegation/chains";
import { LIMITATIONS } from "./wording";

const DID = "did:aid:bank.example:ops";
const LIST = "https://bank.example/revocations.json";
const failing = (status) => () => new Response(null, { status });

function withList(list, { serviceEndpoint = LIST, type = "IDProvaRevocationList", link = {} } = {}) {
  const by = principal(DID, "capabilityDelegation", { service: [{ id: "#list", type, serviceEndpoint }] });
  const sites = { "https://bank.example/.well-known/did/idprova/ops/did.json": by.document, [LIST]: list };
  return verify(dats({ by, ...link }, {}), { sites });
}

describe("the issuer's list", () => {
  test.each([
    ["names another token", { issuer: DID, revocations: [{ jti: "other" }] }, "VALID"],
    ["names the parent", { issuer: DID, revocations: [{ jti: "link-0", reason: "superseded" }] }, "INVALID"],
    ["is another issuer's", { issuer: "did:idprova:bank.example:ops", revocations: [] }, "INDETERMINATE"],
    ["names no issuer", { revocations: [] }, "INDETERMINATE"],
    ["has no revocations member", { issuer: DID }, "INDETERMINATE"],
    ["has an unreadable entry", { issuer: DID, revocations: ["link-0"] }, "INDETERMINATE"],
    [
      "repeats a member",
      () => new Response(`{"issuer":"${DID}","revocations":[1],"revocations":[]}`),
      "INDETERMINATE",
    ],
    ["is a web page", () => new Response("<html>"), "INDETERMINATE"],
    ["is missing", failing(404), "INDETERMINATE"],
    ["fails", failing(503), "INDETERMINATE"],
    ["cannot be reached", () => Promise.reject(new Error("reset")), "INDETERMINATE"],
  ])("that %s", async (_what, list, status) => {
    expect((await withList(list)).status).toBe(status);
  });

  test.each([[{ uri: LIST }], [[]], ["revocations.json"], [Array(5).fill(LIST)]])(
    "at %j cannot be checked",
    async (serviceEndpoint) => {
      const chain = await withList({ issuer: DID, revocations: [] }, { serviceEndpoint });
      expect(chain.status).toBe("INDETERMINATE");
    },
  );

  test.each([[["IdprovaRevocationList"]], ["https://idprova.dev/ns/v1#IDProvaRevocationList"]])(
    "is found under the type %j",
    async (type) => {
      expect((await withList({ issuer: DID, revocations: [{ jti: "link-0" }] }, { type })).status).toBe(
        "INVALID",
      );
    },
  );

  test("is not fetched for a forged token", async () => {
    const list = vi.fn(failing(500));
    const link = { by: party(0), iss: DID, header: { kid: `${DID}#key-1` } };
    expect((await withList(list, { link })).status).toBe("INVALID");
    expect(list).not.toHaveBeenCalled();
  });
});

describe("the registry", () => {
  const idprovaRegistry = "https://registry.example";
  const [CODE, SPEC] = [
    `${idprovaRegistry}/v1/dat/revoked/a%2Fb`,
    `${idprovaRegistry}/v1/delegations/a%2Fb/status`,
  ];

  test.each([
    [{ [CODE]: { jti: "a/b", revoked: false } }, "VALID"],
    [{ [SPEC]: { jti: "a/b", active: true } }, "VALID"],
    [{ [CODE]: { jti: "a/b", revoked: true } }, "INVALID"],
    [{ [SPEC]: { jti: "a/b", active: false } }, "INVALID"],
    [{ [CODE]: { jti: "other", revoked: false } }, "INDETERMINATE"],
    [{ [CODE]: { jti: "a/b", revoked: "false" } }, "INDETERMINATE"],
    [{ [CODE]: { jti: "a/b" } }, "INDETERMINATE"],
    [{ [CODE]: failing(500), [SPEC]: { jti: "a/b", active: true } }, "INDETERMINATE"],
    [{}, "INDETERMINATE"],
  ])("answering %j: %s", async (sites, status) => {
    const chain = await verify(dats({ jti: "a/b" }), { sites, idprovaRegistry });
    expect(chain.status).toBe(status);
    expect(chain.limitations).not.toContain(LIMITATIONS.revocation);
  });
});

test("having no source is a stated limit", async () => {
  const chain = await verify(dats({}));
  expect(chain.status).toBe("VALID");
  expect(chain.limitations).toContain(LIMITATIONS.revocation);
});
