import { invalidRequest } from "@/lib/core/problem";
import { plural } from "@/lib/core/wording";
import { Pinned } from "@/lib/guard/pinned";
import { type WithheldRecord, WithheldRecords } from "@/lib/guard/records";
import { printableJson } from "@/lib/json/printable";
import { LockFile } from "@/lib/lock/file";
import { findPin, type Pin } from "@/lib/lock/format";
import { readDefinition } from "@/lib/subjects/mcp/definition";
import { toEntry } from "@/lib/subjects/mcp/snapshot";
import { EXIT, type ExitStatus } from "../exit";
import { changeRow } from "../output/changes";
import type { Page } from "../output/page";
import { renderTerminal, screenOf } from "../output/terminal";
import { printLine, write } from "../output/write";

interface ReviewOptions {
  lock: string;
  approve?: string[];
  clear?: boolean;
  json?: boolean;
}

/** Shows the definitions that guards have withheld, or adds some of them to their pins. */
export async function review({ approve, clear, json, ...options }: ReviewOptions): Promise<ExitStatus> {
  const lock = new LockFile(options.lock);
  const { pins } = await lock.readSome();
  const records = new WithheldRecords(lock.folder);
  if (clear) {
    records.clear();
    await printLine("Cleared. The guard still withholds what is not pinned.");
    return EXIT.fine;
  }
  const judges = new Map(pins.filter(({ kind }) => kind === "mcp").map((pin) => [pin.name, new Pinned(pin)]));
  const open = [...records.read()].flatMap(([id, record]) => {
    const pinned = judges.get(record.pin);
    const verdict = pinned?.judge(record.part, record.text);
    if (!pinned || !verdict || "text" in verdict) return [];
    return {
      id,
      record,
      server: record.pin,
      subject: verdict.subject,
      changes: pinned.changesOf(record.part, record.text),
    };
  });
  open.sort((a, b) => `${a.server} ${a.subject}`.localeCompare(`${b.server} ${b.subject}`));

  if (approve) {
    const unknown = approve.find((id) => !open.some((one) => one.id === id));
    if (unknown !== undefined)
      throw invalidRequest(`Nothing withheld has the id ${unknown}. agentprint review lists the ids.`);
    const chosen = open.filter(({ id }) => approve.includes(id));
    await lock.update(({ pins }) => ({
      pins: chosen.reduce((all, { record }) => withApproved(all, record), pins),
    }));
    for (const { id } of chosen) records.remove(id);
    await printLine(
      `Approved ${plural(chosen.length, "definition")}. Commit ${lock.name}, and restart the client.`,
    );
    return EXIT.fine;
  }
  const withheld = open.map(({ record, ...rest }) => ({ ...rest, definition: record.text }));
  if (json) await write(process.stdout, printableJson({ withheld }));
  else {
    const pages = withheld.map(
      ({ id, server, subject, changes, definition }): Page => ({
        heading: { tag: "WITHHELD", tone: "warn", name: `${server}: ${subject}`, aside: id },
        sections: [
          { title: "Changes", rows: changes.map(changeRow) },
          // Whole, since all of it is what gets approved.
          { title: "Definition", rows: [{ tag: "", tone: "quiet", text: definition }] },
        ],
      }),
    );
    if (pages.length > 0)
      await write(process.stdout, renderTerminal(pages, screenOf(process.stdout, process.env)));
    await printLine(
      pages.length > 0
        ? "To allow one beside what is pinned, add --approve and its id."
        : "The guard has withheld nothing that is still unpinned.",
    );
  }
  return withheld.length > 0 ? EXIT.failed : EXIT.fine;
}

function withApproved(pins: Pin[], { pin: name, part, text }: WithheldRecord): Pin[] {
  const own = findPin(pins, { kind: "mcp", name });
  const entries = [...(own?.approved?.[part] ?? []), toEntry(readDefinition(text))];
  return pins.map((pin) => (pin === own ? { ...pin, approved: { ...pin.approved, [part]: entries } } : pin));
}
