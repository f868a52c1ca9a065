import { describe, expect, test } from "vitest";
import { dats, decide, SCOPE, verify } from "@/testing/delegation/chains";

const hours = (start_hour, end_hour, days_of_week?) => ({
  timeWindows: [{ start_hour, end_hour, days_of_week }],
});
const times = (startUTC, endUTC, days?) => ({ timeWindows: [{ startUTC, endUTC, days }] });
const rate = (max_actions, window_secs) => ({ rateLimit: { max_actions, window_secs } });
const PROTO = JSON.parse('{"__proto__": 1}');

describe("narrowing", () => {
  const statusOf = async (parent, child) =>
    (await verify(dats({ constraints: parent }, { constraints: child }))).status;

  test.each([
    [{}, { geofence: ["AU"] }],
    [{ geofence: ["AU", "NZ"] }, { allowedCountries: ["au"] }],
    [{ allowedIPs: ["10.0.0.0/8"] }, { ipAllowlist: ["10.1.0.0/16", "10.2.3.4"] }],
    [{ deniedIPs: ["10.0.0.1/32"] }, { deniedIPs: ["10.0.0.0/24"] }],
    [{ maxCallsPerHour: 100 }, { maxCallsPerHour: 100, maxCallsPerDay: 1000 }],
    [{ maxCallsPerHour: 600 }, rate(10, 60)],
    [{ requiredTrustLevel: "L1" }, { minTrustLevel: 2 }],
    [{ minTrustLevel: 3 }, { minTrustLevel: 50 }],
    [{ requiredConfigAttestation: true }, { requiredConfigHash: "a" }],
    [{ requiredConfigHash: "a" }, { requiredConfigHash: "a", requiredConfigAttestation: true }],
    [times("22:00", "04:00", ["Sun"]), times("23:00", "02:00", ["Sun"])],
    [{ maxDelegationDepth: 1 }, { maxDelegationDepth: 0 }],
    [times("09:00", "17:00", ["Mon", "Tue"]), hours(9, 16, [0])],
    [times("00:00", "23:59"), hours(22, 2)],
    [{ requireReceipt: false, deniedIPs: [] }, undefined],
    [{ customConstraints: { model: "a" } }, { customConstraints: { model: "a", seed: 1 } }],
    [{ novel: { a: 1, b: 2 } }, { novel: { b: 2, a: 1 } }],
    [
      { geofence: ["AU", "NZ"], allowedCountries: ["AU"] },
      { geofence: ["AU", "NZ"], allowedCountries: ["AU"] },
    ],
  ])("%j narrows to %j", async (parent, child) => {
    expect(await statusOf(parent, child)).toBe("VALID");
  });

  test.each([
    [{ geofence: ["AU"] }, undefined],
    [{ geofence: ["AU"] }, { geofence: ["AU", "US"] }],
    [{ allowedCountries: ["AU"] }, { allowedCountries: [] }],
    [{ geofence: ["AU"] }, { geofence: ["AU"], allowedCountries: ["US"] }],
    [{ allowedIPs: ["10.0.0.0/16"] }, { allowedIPs: ["10.0.0.0/8"] }],
    [{ allowedIPs: ["10.0.0.0/8"] }, { ipAllowlist: [] }],
    [{ allowedIPs: ["::/0"] }, { allowedIPs: ["10.0.0.0/8"] }],
    [{ deniedIPs: ["10.0.0.0/24"] }, { ipDenylist: ["10.0.0.1"] }],
    [{ maxCallsPerHour: 100 }, { maxCallsPerDay: 101 }],
    [rate(100, 3600), rate(100, 1)],
    [rate(100, 3600), { ...rate(1000, 3600), maxCallsPerHour: 100 }],
    [{ maxCallsPerHour: 100 }, { maxCallsPerHour: 200, maxCallsPerDay: 50 }],
    [{ requiredConfigHash: "a" }, { requiredConfigAttestation: true }],
    [{ requiredConfigAttestation: true }, { requiredConfigAttestation: false, requiredConfigHash: "a" }],
    [times("20:00", "23:59", ["Fri"]), times("22:00", "02:00", ["Fri"])],
    [{ maxActions: 5 }, { maxConcurrent: 5 }],
    [{ requiredTrustLevel: "L2" }, { minTrustLevel: 1 }],
    [{ maxDelegationDepth: 0 }, { maxDelegationDepth: 0 }],
    [{ maxDelegationDepth: 2 }, { maxDelegationDepth: 2 }],
    [{ maxDelegationDepth: 2 }, {}],
    [times("09:00", "17:00"), hours(9, 17)],
    [hours(9, 17, [0]), hours(9, 17)],
    [hours(9, 17), { timeWindows: [] }],
    [{ requireReceipt: true }, { requireReceipt: false }],
    [{ requiredConfigHash: "a" }, { requiredConfigHash: "b" }],
    [{ allowedServers: ["a.example"] }, { allowedServers: ["*"] }],
    [{ customConstraints: { model: "a" } }, { customConstraints: {} }],
    [{ novel: 1 }, { other: 1 }],
    [PROTO, {}],
  ])("%j is widened by %j", async (parent, child) => {
    expect(await statusOf(parent, child)).toBe("INVALID");
  });

  test.each([
    [{ novel: 2 }, { novel: 1 }],
    [{ requiredTrustLevel: "L3" }, { minTrustLevel: 5 }],
    [{ minTrustLevel: 50 }, { requiredTrustLevel: "L4" }],
    [times("00:00", "23:59", ["Fri"]), times("22:00", "02:00", ["Fri"])],
    [times("09:00", "17:00"), times("00:00", "00:00")],
    [{ customConstraints: { limit: 1 } }, { customConstraints: { limit: 2 } }],
    [{ allowedServers: ["*.example"] }, { allowedServers: ["a.example"] }],
  ])("there is no telling whether %j narrows to %j", async (parent, child) => {
    expect(await statusOf(parent, child)).toBe("INDETERMINATE");
  });

  test("a distant ancestor's depth limit is named", async () => {
    const { links } = await verify(dats({ constraints: { maxDelegationDepth: 1 } }, {}, {}));
    expect(links[2].reason).toBe("Link 1 allows only 1 further delegation (maxDelegationDepth).");
  });
});

test.each([
  [[]],
  [null],
  [{ allowedIPs: "10.0.0.0/8" }],
  [{ allowedIPs: null }],
  [{ deniedIPs: ["10.0.0/8"] }],
  [{ deniedIPs: ["010.0.0.1"] }],
  [{ geofence: ["Australia"] }],
  [{ maxDelegationDepth: "0" }],
  [{ maxCallsPerHour: -1 }],
  [{ requiredTrustLevel: 2 }],
  [{ requireReceipt: "true" }],
  [hours(9, 24)],
  [{ timeWindows: [{ start_hour: 0, end_hour: 23, days: ["Mon"] }] }],
])("the unreadable constraints %j spoil the token", async (constraints) => {
  expect((await verify(dats({ constraints }))).status).toBe("INVALID");
});

describe("evaluation, on a Wednesday at 10:30", () => {
  const ask = (constraints, request) =>
    decide(dats({ constraints, configAttestation: "sha256:aa" }), { tool: SCOPE, ...request });

  test.each([
    [{ allowedIPs: ["10.0.0.0/8"] }, { ip: "10.1.2.3" }],
    [{ ipAllowlist: ["2001:db8::/32"] }, { ip: "2001:db8::1" }],
    [{ deniedIPs: ["10.0.0.0/8"] }, { ip: "192.0.2.1" }],
    [{ geofence: ["AU"] }, { country: "au" }],
    [{ allowedServers: ["Mcp.example"] }, { server: "mcp.EXAMPLE" }],
    [{ requiredTrustLevel: "L1" }, { trustLevel: "L2" }],
    [{ minTrustLevel: 2 }, { trustLevel: 2 }],
    [{ minTrustLevel: 50 }, { trustLevel: 80 }],
    [{ requiredConfigHash: "sha256:aa", requiredConfigAttestation: true }, { configHash: "sha256:aa" }],
    [{ maxDelegationDepth: 0, requireReceipt: false }, {}],
    [times("10:30", "10:31", ["Wed"]), {}],
    [times("22:00", "11:00", ["Tue", "Wed"]), {}],
    [hours(9, 10, [2]), {}],
    [hours(22, 10), {}],
  ])("%j is met by %j", async (constraints, context) => {
    expect((await ask(constraints, { context })).decision).toBe("ALLOW");
  });

  test.each([
    [{ allowedIPs: ["10.0.0.0/8"] }, { ip: "11.0.0.1" }],
    [{ allowedIPs: ["10.0.0.0/8"], ipAllowlist: ["10.1.0.0/16"] }, { ip: "10.2.0.1" }],
    [{ allowedIPs: ["10.0.0.0/8"], deniedIPs: ["10.0.0.1/32"] }, { ip: "10.0.0.1" }],
    [{ deniedIPs: ["10.0.0.0/8"] }, { ip: "::ffff:10.0.0.1" }],
    [{ deniedIPs: ["::ffff:a00:0/104"] }, { ip: "10.0.0.1" }],
    [{ geofence: ["AU"], allowedCountries: ["NZ"] }, { country: "AU" }],
    [{ allowedServers: ["mcp.example"] }, { server: "other.example" }],
    [{ minTrustLevel: 3 }, { trustLevel: "L2" }],
    [{ minTrustLevel: 50 }, { trustLevel: 49 }],
    [{ allowedIPs: ["10.0.0.0/8"] }, { ip: "::10.0.0.1" }],
    [{ requiredConfigHash: "sha256:bb" }, {}],
    [{ requiredConfigAttestation: true }, { configHash: "sha256:bb" }],
    [{}, { configHash: "sha256:bb" }],
    [{ maxActions: 0 }, {}],
    [times("09:00", "10:30"), {}],
    [times("09:00", "17:00", ["Thu"]), {}],
    [times("22:00", "11:00", ["Thu"]), {}],
    [hours(11, 9), {}],
    [hours(0, 23, []), {}],
  ])("%j is violated by %j, whoever enforces it", async (constraints, context) => {
    const answer = await ask(constraints, { context, enforcedByCaller: Object.keys(constraints) });
    expect(answer).toMatchObject({ decision: "DENY", reason: expect.stringContaining("is not met") });
  });

  test.each([
    [{ allowedIPs: ["10.0.0.0/8"] }],
    [{ ipDenylist: ["10.0.0.0/8"] }],
    [{ geofence: ["AU"] }],
    [{ geofence: [] }],
    [{ maxCallsPerHour: 10 }],
    [rate(10, 60)],
    [{ minTrustLevel: 50 }],
    [times("22:00", "11:00", ["Tue"])],
    [times("22:00", "11:00", ["Wed"])],
    [{ requireReceipt: true }],
    [{ requiredConfigHash: "sha256:aa" }],
    [{ customConstraints: { model: "a" } }],
    [{ riskScoreUpperBound: 0.5 }],
    [{ constructor: 1 }],
    [PROTO],
  ])("%j denies unless the caller enforces it", async (constraints) => {
    expect((await ask(constraints, { enforcedByCaller: ["other"] })).decision).toBe("DENY");
    const excused = await ask(constraints, { enforcedByCaller: Object.keys(constraints) });
    expect(excused).toMatchObject({ decision: "ALLOW", constraints: [{ outcome: "ENFORCED_BY_CALLER" }] });
  });

  test.each([
    [{ requiredTrustLevel: "L3" }, 10],
    [{ minTrustLevel: 3 }, 10],
    [{ minTrustLevel: 50 }, "L4"],
  ])("%j is not compared with the trust level %j", async (constraints, trustLevel) => {
    const answer = await ask(constraints, { context: { trustLevel } });
    expect(answer).toMatchObject({ decision: "DENY", constraints: [{ outcome: "NOT_EVALUATED" }] });
  });

  test("an ancestor's constraint binds the leaf", async () => {
    const chain = dats({ constraints: { maxCallsPerHour: 600 } }, { constraints: rate(10, 60) });
    const answer = await decide(chain, { tool: SCOPE, enforcedByCaller: ["rateLimit"] });
    expect(answer).toMatchObject({ decision: "DENY", reason: expect.stringContaining("maxCallsPerHour") });
  });
});
