import { describe, expect, it } from "vitest";
import { createSigner } from "@/lib/did/signer";
import type { JsonObject } from "@/lib/json/value";
import { inspectAgent, NOW, redirectingTo, serviceOf } from "@/testing/identity/inspect";
import { type ExampleAgent, keyedDocument, linkageClaims, signedCard } from "./examples/agent";
import { outsideReason } from "./same-domain";

const CONFIGURATION = "https://toolhost.example/.well-known/did-configuration.json";
const linkAfter = async (id: string, alter: (agent: ExampleAgent) => unknown) =>
  serviceOf((await inspectAgent(alter)).result, id).link;

describe("the same domain", () => {
  const bare = (host: string) => `https://${host}/.well-known/did.json`;
  const tenant = "https://host.example/users/eve/did.json";

  it.each([
    [bare("example.com"), "https://example.com:8443/mcp", true],
    [bare("example.com"), "https://MCP.example.com./", true],
    [bare("eve.github.io"), "https://eve.github.io/mcp", true],
    [bare("localhost:1"), "https://localhost:2/mcp", true],
    [tenant, "https://host.example/users/eve/mcp", true],
    [bare("example.com"), "https://notexample.com/", false],
    [bare("example.com"), "https://example.com.evil.example/", false],
    [bare("example.com"), "https://example.com@evil.example/", false],
    [bare("eve.github.io"), "https://alice.github.io/", false],
    [bare("github.io"), "https://alice.github.io/", false],
    [bare("amazonaws.com"), "https://alice.s3.amazonaws.com/", false],
    [bare("eve.host.example"), "https://alice.host.example/", false],
    [bare("eve.host.example"), "https://host.example/", false],
    [tenant, "https://host.example/mcp", true],
    [tenant, "https://host.example/anp/message", true],
    [tenant, "https://host.example/users/alice", false],
    [tenant, "https://host.example/alice/repo/card.json", false],
    [tenant, "https://host.example/users/evelyn/mcp", false],
    [tenant, "https://host.example/users/eve/../alice/mcp", false],
    [tenant, "https://host.example/users/eve/..%2Falice/mcp", false],
    [tenant, "https://api.host.example/users/eve/mcp", false],
  ])("of %s covers %s: %s", (url, endpoint, covers) => {
    expect(outsideReason(new URL(endpoint), { url, origin: new URL(url).origin }) === null).toBe(covers);
  });

  it("is lost when the endpoint redirects elsewhere", async () => {
    const link = await linkAfter("#discovery", ({ pages }) =>
      pages.set("https://ledger.example/discovery", redirectingTo("https://other.example/d")),
    );
    expect(link).toMatchObject({ status: "CLAIMED", detail: expect.stringContaining("other.example") });
  });
});

describe("a signed card", () => {
  const CARD = "https://agents.example/ledger/agent-card.json";

  it("links the endpoint that serves it", async () => {
    expect(await linkAfter("#tasks", () => {})).toMatchObject({ status: "SIGNED_CARD" });
  });

  it.each<[string, (agent: ExampleAgent) => unknown]>([
    ["altered", ({ pages }) => Object.assign(pages.get(CARD) as JsonObject, { name: "Other" })],
    [
      "signed with another key",
      ({ pages, did }) => pages.set(CARD, signedCard(did, createSigner(), "https://agents.example")),
    ],
    [
      "signed by another DID whose public key the document copies",
      ({ pages, signer }) => {
        pages.set(
          "https://agents.example/.well-known/did.json",
          keyedDocument("did:web:agents.example", signer),
        );
        pages.set(CARD, signedCard("did:web:agents.example", signer, "https://agents.example"));
      },
    ],
    [
      "reached by a redirect",
      ({ pages }) =>
        pages
          .set("https://ledger.example/c.json", pages.get(CARD) ?? null)
          .set(CARD, redirectingTo("https://ledger.example/c.json")),
    ],
  ])("links nothing when it is %s", async (_name, alter) => {
    expect(await linkAfter("#tasks", alter)).toMatchObject({ status: "CLAIMED" });
  });
});

describe("a domain-linkage credential", () => {
  function issue(
    { did, signer, pages }: ExampleAgent,
    { claims = {}, vc = {}, header = {} }: Record<string, JsonObject>,
    by = signer,
  ) {
    const sound = linkageClaims(did, "https://toolhost.example", NOW);
    const token = by.signJws(
      { ...sound, ...claims, vc: { ...sound.vc, ...vc } },
      { kid: `${did}#key-1`, ...header },
    );
    pages.set(CONFIGURATION, { linked_dids: ["junk", token] });
  }
  const subject = (origin: string, id = "did:web:ledger.example") => ({ credentialSubject: { id, origin } });

  it.each(["https://toolhost.example", "https://toolhost.example/", "toolhost.example"])(
    "holds for %s",
    async (origin) => {
      expect(await linkAfter("#tools", (agent) => issue(agent, { vc: subject(origin) }))).toMatchObject({
        status: "DOMAIN_LINKAGE",
      });
    },
  );

  it.each<[string, Record<string, JsonObject>]>([
    ["not a DomainLinkageCredential", { vc: { type: ["VerifiableCredential"] } }],
    ["another origin", { vc: subject("https://toolhost.example.evil") }],
    ["another origin", { vc: subject("http://toolhost.example") }],
    ["not its issuer", { vc: subject("https://toolhost.example", "did:web:other.example") }],
    ["not its issuer", { claims: { sub: "did:web:other.example" } }],
    ["no credential for this DID", { claims: { iss: "did:web:other.example" } }],
    ["expired", { vc: { expirationDate: "2026-01-01T00:00:00Z" } }],
    ["expired", { claims: { exp: 1 } }],
    ["not valid yet", { vc: { issuanceDate: "2027-01-01T00:00:00Z" } }],
    ["lacks", { vc: { expirationDate: null } }],
    ["has an id", { vc: { id: "urn:x" } }],
    ["header", { header: { typ: "JWT" } }],
    ["does not belong", { header: { kid: createSigner().kid } }],
  ])("does not hold: %s (%#)", async (cause, changes) => {
    expect(await linkAfter("#tools", (agent) => issue(agent, changes))).toMatchObject({
      status: "CLAIMED",
      detail: expect.stringContaining(cause),
    });
  });

  it.each<[string, (agent: ExampleAgent) => unknown]>([
    ["does not match", (agent) => issue(agent, {}, createSigner())],
    ["assertionMethod", ({ document }) => Object.assign(document, { assertionMethod: [] })],
    [
      "JSON-LD",
      ({ pages, did }) =>
        pages.set(CONFIGURATION, { linked_dids: [linkageClaims(did, "https://toolhost.example", NOW).vc] }),
    ],
    [
      "served by another origin",
      ({ pages }) =>
        pages
          .set("https://ledger.example/c", pages.get(CONFIGURATION) ?? null)
          .set(CONFIGURATION, redirectingTo("https://ledger.example/c")),
    ],
  ])("is not taken: %s", async (cause, alter) => {
    expect(await linkAfter("#tools", alter)).toMatchObject({
      status: "CLAIMED",
      detail: expect.stringContaining(cause),
    });
  });

  it("is what a LinkedDomains service must have at each origin", async () => {
    const origins = ["https://toolhost.example", "https://ledger.example"];
    const { result } = await inspectAgent(({ document }) =>
      document.service.push({ id: "#domains", type: "LinkedDomains", serviceEndpoint: { origins } }),
    );
    expect(result.services.slice(5).map(({ status }) => status)).toEqual(["PASS", "FAIL"]);
  });
});
