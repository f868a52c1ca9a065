import { expect, test } from "vitest";
import { dats, decide, party, receipts, T } from "@/testing/delegation/chains";
import { authorizationSchema } from "./result";

test.each([
  ["*", "anything:at:all", true],
  ["mail:send", "mail:send", true],
  ["Mail:SEND", "mAIL:send", true],
  ["mail:*", "mail:draft:list", true],
  ["mail.send", "mail.send", true],
  ["mail:send", "send", false],
  ["mail:send", "mail:send:bulk", false],
  ["mail:*", "mail", false],
  ["mail:*", "mail.send", false],
  ["mail:*", "mailbox:send", false],
  ["mail*", "mailbox", false],
  ["*:send", "mail:send", false],
  ["mail:*:list", "mail:draft:list", false],
  ["mail::send", "mail::send", false],
  ["bank:pay", "ban\u212a:pay", false],
  ["ban\u212a:pay", "bank:pay", false],
  ["mail:send", "mail:\u017fend", false],
  ["mail:send", "ma\u0130l:send", false],
  ["mail:*", "mail:draft:*", true],
  ["mail:*", "*", false],
  ["mail:send", "mail:*", false],
  ["mail:*", "mail:s*", false],
  ["mail:*", "mail:", false],
  ["mail:*", `mail${":a".repeat(31)}`, true],
  ["mail:*", `mail${":a".repeat(32)}`, false],
  ["mail:*", "mail::send", false],
  ["mail:*", "mail:send ", false],
  ["mail:*", "mail:send\nadmin", false],
  ["mail:*", "mail:se\u200bnd", false],
])("the receipt capability %j for the tool %j: %s", async (granted, tool, authorized) => {
  const answer = await decide(receipts({ cap: [granted] }), { tool });
  expect(answer).toMatchObject({ authorized, matchedCapability: authorized ? granted : null });
});

test.each([
  ["mcp:tool:*:*", "mcp:tool:files:read", true],
  ["mcp:tool:*:read", "mcp:tool:files:read", true],
  ["mcp:tool:read", "mcp:tool:read", true],
  ["*:*:*", "mcp:tool:files:sub:read", true],
  ["mcp:tool:read", "mcp:tool:files:read", false],
  ["mcp:tool:*", "mcp:tool:files:read", false],
  ["mcp:tool:files:*", "mcp:tool:files:sub:read", false],
  ["mcp:tool:*:*", "mcp:tool:read", false],
  ["mcp:tool:files:read", "mcp:tool:FILES:read", false],
  ["mcp:tool:file*:read", "mcp:tool:files:read", false],
  ["mcp:tool:*:*", "mcp:tool:*:read", true],
  ["mcp:tool:files:read", "mcp:tool:*:read", false],
  ["*:*:*:*", "*:*:*", false],
  ["mcp:tool:*:*", "mcp:tool::read", false],
  ["*:*:*", "read", false],
  ["*", "mcp:tool:read", false],
])("the IDProva scope %j for %j: %s", async (granted, tool, authorized) => {
  expect((await decide(dats({ scope: [granted] }), { tool })).authorized).toBe(authorized);
});

test("an ambiguous match says so, and a plain one beside it wins", async () => {
  const tool = "mcp:tool:files:read";
  expect((await decide(dats({ scope: ["mcp:tool:read"] }), { tool })).reason).toContain("ambiguous");
  expect((await decide(dats({ scope: ["mcp:tool:read", tool] }), { tool })).matchedCapability).toBe(tool);
});

test("only the leaf's capabilities count", async () => {
  const chain = receipts({ cap: ["mail:*"] }, {});
  expect((await decide(chain, { tool: "mail:delete" })).decision).toBe("DENY");
  expect(authorizationSchema.parse(await decide(chain, { tool: "mail:send" }))).toMatchObject({
    decision: "ALLOW",
    agent: party(2).did,
    root: party(0).did,
    expires: "2026-11-11T11:30:00Z",
  });
});

test("the agent must be the leaf", async () => {
  const ask = async (agent) => (await decide(receipts({}, {}), { tool: "mail:send", agent })).decision;
  expect([await ask(party(2).did), await ask(party(1).did)]).toEqual(["ALLOW", "DENY"]);
});

test("a chain that is not valid denies, with its reason", async () => {
  const answer = await decide(receipts({ exp: T - 1 }), { tool: "mail:send" });
  expect(answer).toMatchObject({ decision: "DENY", reason: expect.stringContaining("expired") });
});

test.each([[receipts({})], [["junk"]]])("it is advisory exactly when no root is given", async (chain) => {
  expect((await decide(chain, { tool: "mail:send" })).advisory).toBe(true);
  expect((await decide(chain, { tool: "mail:send", trustedRoots: [party(0).did] })).advisory).toBe(false);
});
