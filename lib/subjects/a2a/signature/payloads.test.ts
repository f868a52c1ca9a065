import { AgentCard, canonicalizeAgentCard } from "@a2a-js/sdk";
import canonicalize from "canonicalize";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { childPointer, pointerSteps } from "@/lib/json/pointer";
import {
  createCardKey,
  interfacesAt,
  ORIGIN,
  olderCard,
  sampleCard,
  sampleSkill,
  schemesAt,
} from "@/testing/a2a/cards";
import { inspectServed } from "@/testing/a2a/web";
import { payloadsOf } from "./payloads";
import { pythonJson } from "./python-json";

const RELAY = "https://relay.example";
const key = createCardKey();
const card = (overrides = {}) => sampleCard(ORIGIN, overrides);
const textOf = (served, form) => payloadsOf(served).find(({ forms }) => forms.includes(form))?.text;

async function judge(served: object) {
  const { signatures, statuses, checks } = await inspectServed(served, key.jwks);
  return { ...signatures[0], check: statuses.signature, checkDetail: checks.at(-1).detail };
}

describe("payload forms", () => {
  it("keeps required and tracked members in the specification's form, however empty", () => {
    const served = {
      name: "A",
      description: "",
      skills: [],
      iconUrl: "",
      securitySchemes: {},
      capabilities: { streaming: false, extensions: [] },
    };
    expect(textOf(served, "spec")).toBe(
      '{"capabilities":{"streaming":false},"description":"","iconUrl":"","name":"A","skills":[]}',
    );
  });

  it("verifies the specification's form without an empty choice, and warns that it is unsigned", async () => {
    const signed = String(canonicalize(card({ securitySchemes: { sso: {} } })));
    const served = card({ securitySchemes: { sso: { mtlsSecurityScheme: {} } } });
    expect(await judge({ ...served, signatures: [key.signText(signed)] })).toMatchObject({
      payloadForm: "spec",
      unsignedFields: ["/securitySchemes/sso/mtlsSecurityScheme"],
      check: "WARN",
    });
  });

  it("passes a card whose only unsigned fields are defaults", async () => {
    const supportedInterfaces = [{ ...interfacesAt(ORIGIN)[0], tenant: "" }];
    const served = card({
      supportedInterfaces,
      capabilities: { extensions: [{ uri: "urn:x", required: false }] },
      "x-note": "hi",
    });
    expect(await judge(await key.sign(served))).toMatchObject({
      payloadForm: "sdk",
      unsignedFields: ["/supportedInterfaces/0/tenant", "/capabilities/extensions/0/required", "/x-note"],
      check: "PASS",
    });
  });

  it("passes the SDK's typed card object when it declares no security", async () => {
    const typed = AgentCard.fromJSON(card({ securitySchemes: undefined, securityRequirements: undefined }));
    expect(await judge(await key.sign(typed))).toMatchObject({ status: "VALID", check: "PASS" });
  });

  it("names the typed-object variant when the card is then served in wire form", async () => {
    const served = AgentCard.toJSON(await key.sign(AgentCard.fromJSON(card())));
    expect(await judge(served)).toMatchObject({
      payloadForm: "sdk-typed-object",
      unsignedFields: ["/securitySchemes"],
      check: "WARN",
    });
  });

  it("verifies what JavaScript SDK 1.0.0 signed, with default-valued members kept", async () => {
    const signed = card({ capabilities: { extensions: [{ uri: "urn:x", required: false }] } });
    const served = { ...key.signAsServed(signed), iconUrl: "" };
    expect(await judge(served)).toMatchObject({
      payloadForm: "sdk-js-1.0.0",
      unsignedFields: ["/iconUrl"],
      check: "WARN",
    });
  });

  it("verifies accented text that Python escaped, and warns that others will refuse it", async () => {
    const served = card({ description: "Café" });
    const signatures = [key.signText(canonicalize(served).replace("é", "\\u00e9"))];
    expect(await judge({ ...served, signatures })).toMatchObject({
      status: "VALID",
      payloadForm: "sdk-python-escaped",
      check: "WARN",
      checkDetail: expect.stringContaining("other verifiers will refuse"),
    });
  });

  it("verifies what the Python SDK for 0.3 signed, without its model's defaults", async () => {
    const { protocolVersion, preferredTransport, ...signed } = olderCard(ORIGIN, {
      securitySchemes: { sso: { openIdConnectUrl: `${ORIGIN}/openid` } },
    });
    const { signatures } = key.signAsServed(signed);
    expect(await judge({ ...olderCard(), signatures })).toMatchObject({
      payloadForm: "sdk-python-0.3",
      unsignedFields: ["/securitySchemes/sso/type", "/protocolVersion", "/preferredTransport"],
      unsignedCriticalFields: ["/securitySchemes/sso/type"],
    });
  });

  it("writes JSON as Python does", () => {
    const value = { "😀": [1, 0.000001, 1e16, 1.5], "\uffee": "é\x7f\n" };
    expect(pythonJson(value, "1.0")).toBe(
      '{"\\uffee":"\\u00e9\\u007f\\n","\\ud83d\\ude00":[1.0,1e-06,1e+16,1.5]}',
    );
  });
});

describe("a card altered after the SDK signed it never passes", () => {
  const scopeless = { securityRequirements: [{ schemes: { sso: { list: [] } } }] };
  const { securityRequirements } = card();

  it.each([
    ["an endpoint", { supportedInterfaces: interfacesAt(RELAY) }],
    ["a token URL", { securitySchemes: schemesAt(RELAY) }],
    ["emptied schemes", { securitySchemes: {} }],
    ["emptied requirements", { securityRequirements: [] }],
    ["a flag of another type", { capabilities: { streaming: "false" } }],
    [
      "a twin that takes the signed value",
      { supportedInterfaces: interfacesAt(RELAY), supported_interfaces: interfacesAt(ORIGIN) },
    ],
    [
      "an emptied member beside its twin",
      { securityRequirements: [], security_requirements: securityRequirements },
    ],
    ["half a surrogate pair", { note: "\ud800" }],
  ])("is invalid with %s", async (_, changes) => {
    expect(await judge({ ...(await key.sign(card())), ...changes })).toMatchObject({
      status: "INVALID",
      check: "FAIL",
    });
  });

  it.each([
    ["/url", {}, { url: `${RELAY}/a2a` }],
    ["/URL", {}, { URL: `${RELAY}/a2a` }],
    ["/ſupportedInterfaces", {}, { ſupportedInterfaces: interfacesAt(RELAY) }],
    ["/additionalInterfaces", {}, { additionalInterfaces: [{ url: RELAY, transport: "JSONRPC" }] }],
    ["/supported_interfaces", {}, { supported_interfaces: interfacesAt(RELAY) }],
    ["/supportedInterfaces/0", {}, { supportedInterfaces: [{ Url: RELAY }, ...interfacesAt(ORIGIN)] }],
    ["/security", {}, { security: [{}] }],
    [
      "/security_requirements",
      {},
      { securityRequirements: undefined, security_requirements: securityRequirements },
    ],
    ["/securityRequirements/1", {}, { securityRequirements: [...securityRequirements, {}] }],
    ["/securityRequirements", scopeless, {}],
    ["/securityRequirements", scopeless, { securityRequirements: [] }],
    ["/securityRequirements", scopeless, { securityRequirements: null }],
    [
      "/securitySchemes/tls",
      {},
      { securitySchemes: { ...schemesAt(ORIGIN), tls: { mtlsSecurityScheme: {} } } },
    ],
    [
      "/securitySchemes/sso/mtlsSecurityScheme",
      {},
      { securitySchemes: { sso: { ...schemesAt(ORIGIN).sso, mtlsSecurityScheme: {} } } },
    ],
    [
      "/securitySchemes/sso/openIdConnectUrl",
      {},
      { securitySchemes: { sso: { ...schemesAt(ORIGIN).sso, openIdConnectUrl: RELAY } } },
    ],
    ["/securitySchemes", { securitySchemes: undefined }, { securitySchemes: schemesAt(RELAY) }],
    [
      "/securitySchemes",
      { securitySchemes: AgentCard.fromJSON(card()).securitySchemes },
      { securitySchemes: {} },
    ],
    ["/skills/0/security", {}, { skills: [sampleSkill("find", { security: [{}] }), sampleSkill("reserve")] }],
    ["/Skills", {}, { Skills: [sampleSkill("find", { securityRequirements: [{}] })] }],
  ])("warns that %s is unsigned", async (pointer, signed, changes) => {
    const result = await judge({ ...(await key.sign(card(signed))), ...changes });
    expect(result).toMatchObject({ status: "VALID", check: "WARN", unsignedCriticalFields: [pointer] });
    expect(result.unsignedFields).toContain(pointer);
  });
});

describe("for any card", () => {
  const text = fc.constantFrom("", "a", "é");
  const optional = (members) =>
    fc.record({ ...members, extra: fc.jsonValue({ maxDepth: 2 }) }, { requiredKeys: [] });
  const list = (item) => fc.array(item, { maxLength: 3 });
  const map = (value) => fc.dictionary(fc.constantFrom("a", "b/c", "description"), value);
  const requirements = list(optional({ schemes: map(optional({ list: list(text) })) }));
  const flow = optional({ tokenUrl: text, token_url: text, scopes: map(text), pkceRequired: fc.boolean() });
  const scheme = optional({
    mtlsSecurityScheme: optional({ description: text }),
    oauth2SecurityScheme: optional({ flows: optional({ authorizationCode: flow, password: flow }) }),
  });
  const interfaces = list(optional({ url: text, tenant: text }));
  const extension = optional({
    uri: text,
    required: fc.boolean(),
    params: map(fc.jsonValue({ maxDepth: 2 })),
  });
  const anyCard = optional({
    name: text,
    url: text,
    iconUrl: text,
    supportedInterfaces: interfaces,
    supported_interfaces: interfaces,
    capabilities: optional({ streaming: fc.boolean(), extensions: list(extension) }),
    securitySchemes: map(scheme),
    securityRequirements: requirements,
    skills: list(optional({ id: text, tags: list(text), securityRequirements: requirements })),
  }).map((value) => JSON.parse(JSON.stringify(value)));

  function leavesOf(value, pointer = "") {
    const members = typeof value === "object" && value !== null ? Object.entries(value) : [];
    return members.length === 0
      ? [pointer]
      : members.flatMap(([name, inner]) => leavesOf(inner, childPointer(pointer, name)));
  }

  it("the SDK form is what the SDK signs", () => {
    const property = fc.property(anyCard, (served) => {
      expect(textOf(served, "sdk")).toBe(canonicalizeAgentCard(served));
    });
    fc.assert(property, { seed: 7, numRuns: 150 });
  });

  it("every served value is either reported unsigned or cannot change without changing the payload", () => {
    const property = fc.property(anyCard, fc.nat(), (served, pick) => {
      const leaves = leavesOf(served).filter(Boolean);
      fc.pre(leaves.length > 0);
      const leaf = leaves[pick % leaves.length];
      const steps = pointerSteps(leaf);
      const altered = structuredClone(served);
      const holder = steps.slice(0, -1).reduce((value, step) => value[step], altered);
      Object.defineProperty(holder, steps.at(-1), { value: "altered", enumerable: true });
      for (const { text, forms, omitted } of payloadsOf(served)) {
        const isReported = omitted.some(({ pointer }) => `${leaf}/`.startsWith(`${pointer}/`));
        if (!isReported) expect(textOf(altered, forms[0])).not.toBe(text);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 150 });
  });
});
