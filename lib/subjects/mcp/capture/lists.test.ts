import { describe, expect, it } from "vitest";
import {
  captureScripted,
  greetingWith,
  namesIn,
  problem,
  rulesIn,
  type Script,
  scriptedServer,
  type Turn,
  tool,
} from "@/testing/mcp/scripted-server";

/** Each page is [one letter a tool, nextCursor], under the cursor that asks for it. */
function paged(pages: Record<string, [string, unknown?]>): Script {
  return {
    "tools/list": (turn) => {
      const [names, nextCursor] = pages[String(turn.params.cursor ?? "first")] ?? [];
      if (names === undefined) return turn.error(-32602, "Invalid cursor");
      turn.result({ tools: [...names].map((name) => tool(name)), nextCursor });
    },
  };
}

const listed = (answer: Script[string]) => captureScripted({ "tools/list": answer });
const declaring = (capabilities: object): Script => ({
  initialize: (turn) => turn.result(greetingWith({ capabilities })),
});
const EVERYTHING: Script = {
  ...declaring({ tools: {}, prompts: {}, resources: {} }),
  "prompts/list": (turn) => turn.result({ prompts: [{ name: "p" }] }),
  "resources/list": (turn) => turn.result({ resources: [{ name: "r" }] }),
  "resources/templates/list": (turn) => turn.result({ resourceTemplates: [{ name: "t" }] }),
};

describe("paging", () => {
  it.each<[string, Parameters<typeof paged>[0], string, boolean, string[]]>([
    ["an empty cursor", { first: ["a", ""], "": ["b"] }, "ab", true, []],
    ["an empty page on the way", { first: ["a", "1"], 1: ["", "2"], 2: ["b"] }, "ab", true, []],
    ["twins within a page", { first: ["aa"] }, "aa", true, []],
    ["a null cursor", { first: ["a", null] }, "a", true, ["cursor-invalid"]],
    ["a numeric cursor", { first: ["a", 0], 0: ["b"] }, "ab", true, ["cursor-invalid"]],
    ["overlapping pages", { first: ["ab", "1"], 1: ["bc"] }, "abc", true, ["pages-overlap"]],
    ["the same page for ever", { first: ["ab", "x"], x: ["ab", "x"] }, "ab", true, ["cursor-repeated"]],
    ["the same page, shuffled", { first: ["ab", "x"], x: ["ba", "x"] }, "ab", true, ["cursor-repeated"]],
    ["an empty cursor for ever", { first: ["a", ""], "": ["a", ""] }, "a", true, ["cursor-repeated"]],
    ["a last page that names itself", { first: ["a", "x"], x: ["b", "x"] }, "ab", true, ["cursor-repeated"]],
    ["a cycle", { first: ["a", "1"], 1: ["b", "2"], 2: ["c", "1"] }, "abc", false, ["cursor-repeated"]],
    ["a cursor that is always refused", { first: ["a", "gone"] }, "a", false, []],
  ])("with %s", async (_, pages, names, complete, rules) => {
    const capture = await captureScripted(paged(pages));
    expect([namesIn(capture.tools).join(""), capture.tools.complete, rulesIn(capture)]).toEqual([
      names,
      complete,
      rules,
    ]);
  });

  it("keeps a differing definition of the same name, and does not call a changing page the end", async () => {
    const { tools } = await listed((turn) =>
      turn.result({ tools: [tool("a", `v${turn.nth}`)], nextCursor: "x" }),
    );
    expect([namesIn(tools), tools.complete]).toEqual([["a", "a", "a"], false]);
  });

  it("gives up on one page under ever new cursors", async () => {
    const { tools } = await listed((turn) => turn.result({ tools: [tool("a")], nextCursor: `${turn.nth}` }));
    expect([namesIn(tools), tools.stoppedBecause]).toEqual([
      ["a"],
      expect.stringContaining("kept repeating"),
    ]);
  });

  it("starts again when a cursor expires", async () => {
    const { tools } = await listed((turn) => {
      if (turn.nth === 2) return turn.error(-32602, "Cursor expired");
      turn.result({ tools: [tool(`t${turn.nth}`)], nextCursor: turn.params.cursor ? undefined : "c" });
    });
    expect([namesIn(tools), tools.complete]).toEqual([["t3", "t4"], true]);
  });

  it.each(
    Object.entries<Script[string]>({
      "an error": (turn) => turn.error(-32603),
      "an error in bare words": (turn) =>
        turn.stream(`data: {"jsonrpc":"2.0","id":${turn.id},"error":"No"}\n\n`),
      "an unknown method": (turn) => turn.error(-32601),
      "HTTP 500": (turn) => turn.send(500),
      "HTTP 401": (turn) => turn.send(401),
      "a dropped connection": (turn) => turn.response.destroy(),
      "broken JSON": (turn) => turn.send(200, "{"),
      "no array": (turn) => turn.result({}),
      "a request for input": (turn) => turn.result({ tools: [], resultType: "input_required" }),
    }),
  )("is partial when a later page gets %s", async (_, fail) => {
    const { tools } = await listed((turn) =>
      turn.params.cursor ? fail(turn) : turn.result({ tools: [tool("a")], nextCursor: "1" }),
    );
    expect([namesIn(tools), tools.complete]).toEqual([["a"], false]);
  });
});

describe("an answer with two readings", () => {
  const crowd = Array(30).fill('{"name":"a","name":"a"}');
  it.each([
    ['"result":{"tools":[{"name":"x"}],"tools":[]}', "/result/tools"],
    ['"result":{"tools":[{"name":"x"}]},"result":{"tools":[]}', "/result"],
    ['"result":{"tools":[],"nextCursor":"x","next\\u0043ursor":null}', "/result/nextCursor"],
    ['"result":{"tools":[]},"error":{"code":-32601}', "/error"],
    [`"result":{"tools":[${crowd}],"tools":[]}`, "/result/tools"],
  ])("is never complete (%#)", async (members, pointer) => {
    const capture = await listed((turn) => turn.send(200, `{"jsonrpc":"2.0","id":${turn.id},${members}}`));
    expect(capture.tools.complete).toBe(false);
    expect(capture.findings).toContainEqual(expect.objectContaining({ rule: "response-ambiguous", pointer }));
  });

  it("is never complete as two responses in a batch", async () => {
    const capture = await listed((turn) =>
      turn.send(200, `[${turn.wrap({ tools: [] })},${turn.wrap({ tools: [1] })}]`),
    );
    expect(capture.tools.complete).toBe(false);
  });

  it("is never complete when it is the greeting", async () => {
    const twice = (turn: Turn) =>
      turn.wrap(greetingWith({ instructions: "a" })).replace('"a"', '"a","instructions":"b"');
    const capture = await captureScripted({ initialize: (turn) => turn.send(200, twice(turn)) });
    expect(capture.tools.stoppedBecause).toContain("/result/instructions");
  });
});

describe("limits", () => {
  it.each([
    [10_000, true],
    [10_001, false],
  ])("%i tools: complete is %s", async (length, complete) => {
    const { tools } = await listed((turn) =>
      turn.result({ tools: Array.from({ length }, (_, n) => ({ name: `t${n}` })) }),
    );
    expect([tools.items.length, tools.complete]).toEqual([10_000, complete]);
  });

  it("stops at 500 pages, with a short transcript", async () => {
    const capture = await listed((turn) =>
      turn.result({ tools: [tool(`t${turn.nth}`)], nextCursor: `${turn.nth}` }),
    );
    expect([capture.tools.items.length, capture.tools.complete]).toEqual([500, false]);
    const outcomes = capture.transcript
      .filter(({ method }) => method === "tools/list")
      .map(({ outcome }) => outcome);
    expect(outcomes).toEqual(["ok", "ok", "ok (498 requests)"]);
  });

  it("refuses more than 32 MiB in all", async () => {
    const padding = "x".repeat(12 << 20);
    const capturing = listed((turn) => turn.result({ tools: [], padding, nextCursor: `${turn.nth}` }));
    await expect(capturing).rejects.toMatchObject(problem("PAYLOAD_TOO_LARGE", "32 MiB"));
  });
});

describe("the four lists", () => {
  it("are asked for side by side", async () => {
    const held: Turn[] = [];
    const hold = (turn: Turn) => {
      if (held.push(turn) < 4) return;
      for (const one of held) (EVERYTHING[one.method] ?? one.asUsual)(one);
    };
    const methods = ["tools/list", "prompts/list", "resources/list", "resources/templates/list"];
    const capture = await captureScripted({
      ...EVERYTHING,
      ...Object.fromEntries(methods.map((method) => [method, hold])),
    });
    const lists = [capture.tools, capture.prompts, capture.resources, capture.resourceTemplates];
    expect(lists.flatMap(namesIn)).toEqual(["a", "b", "p", "r", "t"]);
  });

  it("are asked for alone by a server that turns overlap away", async () => {
    const capture = await captureScripted({
      ...EVERYTHING,
      "tools/list": (turn) => (turn.nth === 1 ? turn.send(409) : turn.asUsual()),
    });
    expect(capture.tools.complete).toBe(true);
  });

  it("are not asked for when undeclared, tools aside", async () => {
    const server = await scriptedServer(declaring({}));
    const capture = await server.capture();
    expect([namesIn(capture.tools), rulesIn(capture)]).toEqual([["a", "b"], ["capability-undeclared"]]);
    expect(server.turns.filter(({ method }) => method.endsWith("/list"))).toHaveLength(1);
  });

  it.each([
    ["resources/templates/list", "resourceTemplates", 200],
    ["resources/list", "resources", 404],
    ["prompts/list", "prompts", 200],
  ])("take an unknown %s as empty", async (method, member, status) => {
    const capture = await captureScripted({
      ...EVERYTHING,
      [method]: (turn) => turn.error(-32601, "No", { status }),
    });
    expect(capture[member]).toEqual({ items: [], complete: true, stoppedBecause: null });
    expect([capture.tools.complete, rulesIn(capture)]).toEqual([true, ["list-unimplemented"]]);
  });

  it.each<Script[string]>([(turn) => turn.error(-32603), (turn) => turn.send(500)])(
    "keep the tools when prompts fail",
    async (fail) => {
      expect(await captureScripted({ ...EVERYTHING, "prompts/list": fail })).toMatchObject({
        status: "INSPECTED",
        tools: { complete: true },
        prompts: { complete: false },
      });
    },
  );

  it.each([
    [{}, -32601, true],
    [{}, -32603, false],
    [{ tools: {} }, -32601, false],
  ])("with capabilities %j and error %i for tools: complete is %s", async (capabilities, code, complete) => {
    const capture = await captureScripted({
      ...declaring(capabilities),
      "tools/list": (turn) => turn.error(code),
    });
    expect(capture.tools).toMatchObject({ items: [], complete });
  });

  it("take null for an empty list", async () => {
    const capture = await listed((turn) => turn.result({ tools: null }));
    expect([capture.tools.complete, rulesIn(capture)]).toEqual([true, ["protocol-member-missing"]]);
  });
});
