import { copyFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createMemoryNet } from "@/lib/net/memory";
import { checkWatch } from "@/lib/operations/watch/check";
import { LOCK, workspace } from "@/testing/cli/command";
import { publication, respond } from "@/testing/mcp/host-aware-server.mjs";
import { startService } from "@/testing/service";

// Release 0.1.0 made these records. It saw one tool of this server, and none of its templates, skills or apps.
const released = (name: string) => new URL(`../testing/mcp/released/${name}`, import.meta.url);
const { madeAt, pins, watch } = JSON.parse(readFileSync(released("database.json"), "utf8"));
const ENDPOINT = "https://atlas.example/mcp";
const NOT_COVERED = /^Not covered until the next pin.*1 resource template, 1 skill, 1 ui:\/\/ resource/;
const [FIND] = publication().tools;
const REAL_CHANGES = [
  ["a reworded tool", { tools: [{ ...FIND, description: "Finds a town." }] }, { changed: ["find_place"] }],
  ["a new tool", { tools: [FIND, { ...FIND, name: "find_road" }] }, { added: ["find_road"] }],
  ["a removed tool", { tools: [] }, { removed: ["find_place"] }],
] as const;

describe("a database of release 0.1.0", () => {
  async function upgraded(edits = {}) {
    const server = { ...publication(), ...edits };
    let clock = Date.parse(madeAt);
    const api = await startService({
      dump: readFileSync(released("database.sql"), "utf8"),
      net: createMemoryNet((request) => respond(request, server)),
      now: () => new Date(clock++),
    });
    onTestFinished(api.close);
    return {
      server,
      check: async (endpoint = ENDPOINT) => (await api.get("/api/v1/mcp/inspect", { endpoint })).body,
      async badge(endpoint = ENDPOINT) {
        const query = new URLSearchParams({ endpoint, pin: pins[endpoint] });
        return /(matches|differs from) pin|partial/.exec(
          String((await api.service.badges.load(`/badge/mcp?${query}`)).svg),
        )?.[0];
      },
      async alerts() {
        for (const due of await api.store.watches.dueBefore(new Date("2999-01-01")))
          await checkWatch(due, (client, work) => api.service.runScheduled(client, work));
        const { deliveries } = (await api.as(watch.token)("GET", `/api/v1/watches/${watch.id}`)).body;
        return deliveries.map(({ type }) => type).filter((type) => type !== "watch.created");
      },
    };
  }

  test("raises no alert on an unchanged server, and covers the rest from then on", async () => {
    const { server, check, badge, alerts } = await upgraded();
    for (const endpoint of Object.keys(pins)) {
      const first = await check(endpoint);
      expect(first.tools).toHaveLength(2);
      expect(first.surfaceHash).not.toBe(pins[endpoint]);
      expect(first.drift).toMatchObject({ status: "UNCHANGED", reason: expect.stringMatching(NOT_COVERED) });
      expect(await badge(endpoint)).toBe("matches pin");
      expect((await check(endpoint)).drift).toMatchObject({ status: "UNCHANGED", reason: null });
      expect(await badge(endpoint)).toBe("matches pin");
    }
    // The watch's baseline is still the release's, though visitors have checked since.
    expect(await alerts()).toEqual([]);

    const { skills } = server;
    server.skills = [];
    expect(await alerts()).toEqual(["target.changed"]);
    expect(await badge()).toBe("differs from pin");
    server.skills = skills;
    await check();
    expect(await badge()).toBe("matches pin");
  });

  test("catches a change to what it did cover", async () => {
    const [, edits, drift] = REAL_CHANGES[1];
    const { check, badge, alerts } = await upgraded(edits);
    expect((await check()).drift).toMatchObject({ status: "CHANGED", changed: [], ...drift });
    expect(await badge()).toBe("differs from pin");
    expect(await alerts()).toEqual(["target.changed"]);
  });

  test("lets no change pass behind a list that fails", async () => {
    const { server, check, badge } = await upgraded();
    await check();
    server.resourceTemplates = undefined;
    expect((await check()).drift.status).toBe("NOT_COMPARABLE");
    expect(await badge()).toBe("partial");
    server.resourceTemplates = publication().resourceTemplates;
    expect((await check()).drift.status).toBe("UNCHANGED");
    expect(await badge()).toBe("matches pin");
  });
});

describe("a lock file of release 0.1.0", () => {
  function project() {
    const { run, write, read, folder } = workspace();
    copyFileSync(released("agentprint.lock"), path.join(folder, LOCK));
    const publish = (edits = {}) =>
      write(
        "server.mjs",
        `import { serve } from "${released("../host-aware-server.mjs")}"; serve(${JSON.stringify(edits)});`,
      );
    async function verify(edits = {}) {
      publish(edits);
      const { status, json } = await run(["verify", "--allow-exec", "--json"]);
      return { exitStatus: status, ...json().targets[0].drift };
    }
    return { run, read, verify };
  }

  test("verifies an unchanged server, and covers the rest after the next pin", async () => {
    const { run, read, verify } = project();
    expect(await verify({ skills: [] })).toMatchObject({ exitStatus: 0, status: "UNCHANGED" });
    expect(await verify()).toMatchObject({
      exitStatus: 0,
      status: "UNCHANGED",
      reason: expect.stringMatching(NOT_COVERED),
    });

    expect((await run(["pin", "--name", "atlas", "--", "node", "server.mjs"])).status).toBe(0);
    expect(read(LOCK)).not.toMatch(/basicView|legend/);
    expect(await verify()).toMatchObject({ exitStatus: 0, status: "UNCHANGED", reason: null });
    expect(await verify({ skills: [] })).toMatchObject({ exitStatus: 1, status: "CHANGED" });
    expect(await verify({ resourceTemplates: null })).toMatchObject({
      exitStatus: 4,
      status: "NOT_COMPARABLE",
    });
  });

  test.each(REAL_CHANGES)("catches %s", async (_, edits, drift) => {
    const none = { added: [], removed: [], changed: [] };
    expect(await project().verify(edits)).toMatchObject({
      exitStatus: 1,
      status: "CHANGED",
      ...none,
      ...drift,
    });
  });
});
