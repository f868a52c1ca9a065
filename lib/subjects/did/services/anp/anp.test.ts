import { describe, expect, it } from "vitest";
import type { Json, JsonObject } from "@/lib/json/value";
import {
  answering,
  faultsIn,
  inspectAgent,
  refusingConnections,
  serviceOf,
} from "@/testing/identity/inspect";
import { capabilitiesOf, type ExampleAgent, type Page } from "../../examples/agent";

const DID = "did:web:ledger.example";
const ENDPOINT = "https://ledger.example/anp";
const WELL_KNOWN = "https://ledger.example/.well-known/anp-message-service.json";
const BASE = ["anp.core.binding.v1", "anp.identity.discovery.v1", "anp.direct.base.v1"];

/** Changes the entry, and makes the service agree with it, so that only the rule under test breaks. */
function withEntry({ services: { messages }, pages }: ExampleAgent, changes: JsonObject) {
  Object.assign(messages, changes);
  pages.delete(WELL_KNOWN);
  const live = {
    supported_profiles: [messages.profiles].flat().map(String),
    supported_security_profiles: messages.securityProfiles ?? [],
  };
  pages.set(ENDPOINT, capabilitiesOf(DID, live));
}

const faultsOf = async (alter: (agent: ExampleAgent) => unknown) =>
  faultsIn((await inspectAgent(alter)).result).map((fault) => fault.replace("#messages ", ""));

describe("the entry", () => {
  it("says where a message would go, and sends nothing but the capability call", async () => {
    const { result, requests } = await inspectAgent();
    expect(result.messaging).toMatchObject({
      endpoint: ENDPOINT,
      serviceDid: DID,
      statement: expect.stringContaining(ENDPOINT),
    });
    const sent = await Promise.all(
      requests.filter(({ url }) => url === ENDPOINT).map((request) => request.json()),
    );
    expect(sent.map(({ method }) => method)).toEqual(["anp.get_capabilities"]);
  });

  it.each<[JsonObject, string]>([
    [{ serviceEndpoint: "http://ledger.example/anp" }, "endpoint FAIL"],
    [{ serviceEndpoint: "ws://ledger.example/anp" }, "endpoint FAIL"],
    [{ serviceEndpoint: "/anp" }, "endpoint FAIL"],
    [{ serviceDid: `${DID}:services:anp` }, "service-did FAIL"],
    [{ serviceDid: `${DID}#key-1` }, "service-did FAIL"],
    [{ serviceDid: `${DID}/path` }, "service-did FAIL"],
    [{ serviceDid: "ledger.example" }, "service-did FAIL"],
    [{ serviceDid: 7 }, "service-did FAIL"],
    [{ serviceDid: "did:wba:gone.example" }, "service-did-resolves FAIL"],
  ])("with %j breaks a MUST", async (changes, fault) => {
    expect(await faultsOf((agent) => withEntry(agent, changes))).toContain(fault);
  });

  it.each<[JsonObject, string[]]>([
    [{ serviceDid: null }, ["service-did WARN"]],
    [{ profiles: "anp.core.binding.v1" }, ["profiles WARN"]],
    [{ profiles: [...BASE, "anp.direct.base.v1.2"] }, ["profiles WARN"]],
    [{ profiles: [...BASE, "anp.group.base.v1"] }, ["profiles WARN"]],
    [{ profiles: [...BASE, "com.example.private.v1"], priority: 1 }, []],
    [{ securityProfiles: ["tls"] }, ["security-profiles WARN"]],
    [{ securityProfiles: ["direct-e2ee"] }, ["agent-keys WARN"]],
    [{ serviceEndpoint: "wss://ledger.example/anp" }, []],
  ])("with %j gives %j", async (changes, faults) => {
    expect(await faultsOf((agent) => withEntry(agent, changes))).toEqual(faults);
  });

  it.each([
    [DID, ["FAIL", "FAIL"], null],
    [null, ["WARN", "WARN"], ENDPOINT],
  ])("must be the only one that is callable across domains (%s)", async (serviceDid, statuses, endpoint) => {
    const { result } = await inspectAgent(({ document, services }) =>
      document.service.unshift({ ...services.messages, id: "#second", serviceDid }),
    );
    const ingress = ["#second", "#messages"].map(
      (id) => serviceOf(result, id).checks.find((check) => check.id === "one-ingress")?.status,
    );
    expect([ingress, result.messaging.endpoint]).toEqual([statuses, endpoint]);
  });
});

it.each<[JsonObject, string[], string]>([
  [{ controller: "did:web:boss.example", assertionMethod: [] }, [...BASE, "anp.group.base.v2"], "agent-keys"],
  [{ controller: "did:web:boss.example", authentication: [] }, BASE, "agent-keys"],
  [{ members: [DID] }, [...BASE, "anp.group.base.v2"], "group"],
  [{ authentication: [] }, ["anp.group.base.v2"], "group"],
])("tells a group from an agent without a hint in its DID (%#)", async (changes, profiles, check) => {
  const { result } = await inspectAgent((agent) => [
    withEntry(agent, { profiles }),
    Object.assign(agent.document, changes),
  ]);
  expect(serviceOf(result, "#messages").checks.map(({ id }) => id)).toContain(check);
});

describe("the live service", () => {
  it("does not pass over a WebSocket, where it is never called", async () => {
    const { result } = await inspectAgent((agent) =>
      withEntry(agent, { serviceEndpoint: "wss://ledger.example/anp" }),
    );
    expect(serviceOf(result, "#messages").status).toBe("SKIP");
  });

  const error = (code: number) => ({ jsonrpc: "2.0", id: "1", error: { code, message: "no" } });

  it.each<[Page, string]>([
    [refusingConnections, "FAIL"],
    [answering(200, "<html>"), "FAIL"],
    [error(-32601), "FAIL"],
    [capabilitiesOf("did:web:other.example"), "FAIL"],
    [capabilitiesOf(DID, { service_did: null }), "FAIL"],
    [capabilitiesOf(DID, { supported_profiles: null }), "FAIL"],
    [capabilitiesOf(DID, { supported_security_profiles: null }), "FAIL"],
    [capabilitiesOf(DID, { supported_profiles: BASE.slice(1) }), "WARN"],
    [capabilitiesOf(DID, { limits: { max_request_bytes: 1024 } }), "WARN"],
    [error(1005), "WARN"],
    [answering(401), "WARN"],
  ])("must offer capabilities that agree (%#)", async (page, status) => {
    expect(await faultsOf(({ pages }) => pages.set(ENDPOINT, page))).toEqual([`capabilities ${status}`]);
  });

  it.each<[(entry: JsonObject) => Page, string[]]>([
    [() => answering(404), []],
    [() => answering(200, "<html>"), []],
    [(entry) => ({ ...entry, id: "other", profiles: BASE.toReversed(), x_agentx: {} }), []],
    [(entry) => ({ ...entry, serviceEndpoint: "https://other.example/anp" }), ["well-known WARN"]],
    [(entry) => ({ ...entry, priority: 1 }), ["well-known WARN"]],
  ])("should agree with its published entry, where it has one (%#)", async (pageOf, faults) => {
    expect(await faultsOf(({ pages, services }) => pages.set(WELL_KNOWN, pageOf(services.messages)))).toEqual(
      faults,
    );
  });
});

describe("an agent that offers version 2 encryption", () => {
  const device = { device_id: "a", signing_key_id: "#key-1", e2ee_key_id: "#e2ee", profiles: BASE };
  const manifest = (...devices: Json[]) => ({ type: "ANPDeviceManifest", devices });

  it.each<[Json, boolean]>([
    [manifest(device), true],
    [null, false],
    [manifest(), false],
    [{ ...manifest(device), type: "Devices" }, false],
    [manifest(device, device), false],
    [manifest({ ...device, label: "phone" }), false],
    [manifest({ ...device, profiles: [] }), false],
    [manifest({ ...device, signing_key_id: "did:web:other.example#key-1" }), false],
    [manifest({ ...device, e2ee_key_id: "#key-1" }), false],
  ])("must have a sound device manifest (%#)", async (deviceManifest, isSound) => {
    const faults = await faultsOf((agent) => {
      withEntry(agent, { profiles: [...BASE, "anp.direct.e2ee.v2"] });
      const publicKeyJwk = { kty: "OKP", crv: "X25519", x: Buffer.alloc(32, 9).toString("base64url") };
      Object.assign(agent.document, {
        deviceManifest,
        keyAgreement: [{ id: "#e2ee", type: "JsonWebKey2020", controller: DID, publicKeyJwk }],
      });
    });
    expect(faults).toEqual(isSound ? [] : ["device-manifest FAIL"]);
  });
});

describe("a group", () => {
  it.each<[JsonObject, string]>([
    [{}, "PASS"],
    [{ controller: [] }, "FAIL"],
    [{ assertionMethod: [] }, "FAIL"],
    [{ members: [DID] }, "FAIL"],
    [{ deviceManifest: {} }, "FAIL"],
  ])("with %j gives %s, and needs no manifest", async (changes, status) => {
    const { result } = await inspectAgent((agent) => {
      withEntry(agent, { profiles: [...BASE, "anp.group.base.v2", "anp.group.e2ee.v2"] });
      const id = `${DID}:group:a`;
      const key = {
        id: "#root",
        type: "Multikey",
        controller: id,
        publicKeyMultibase: agent.signer.publicKeyMultibase,
      };
      const document = {
        id,
        controller: DID,
        assertionMethod: [key],
        service: [agent.services.messages],
        ...changes,
      };
      agent.pages.set("https://ledger.example/group/a/did.json", document);
      return id;
    });
    expect(serviceOf(result, "#messages").status).toBe(status);
  });
});
