import { asObject, asString, type Json, type JsonObject } from "@/lib/json/value";
import { isUiResource } from "@/lib/subjects/mcp/analyse";
import { labelOf } from "@/lib/subjects/mcp/labels";
import { Catalog, type ReadPage } from "./catalog";
import { LISTS, type List, PROMPTS, RESOURCES, SKILLS, TOOLS } from "./lists";
import type { Pinned, Refusal } from "./pinned";
import type { Item } from "./screen";

/** A request is refused, or passes. A tool's call passes with the tool's definition. */
export type Decision = Refusal | { tool?: Json };

/** Decides whether a request may reach the server, by what the server lists now. */
export class Gate {
  readonly catalogs: Catalog[];

  constructor(
    private readonly pinned: Pinned,
    readPage: ReadPage,
  ) {
    this.catalogs = LISTS.map((list) => new Catalog(list, readPage));
  }

  /** A promise only when the server has to be asked first, so that other messages keep their order. */
  decide(method: string, params: JsonObject = {}): Decision | Promise<Decision> {
    if (method === "tools/call") return this.named(TOOLS, params.name);
    if (method === "prompts/get") return this.named(PROMPTS, params.name);
    if (method === "resources/read") return this.resource(asString(params.uri) ?? "");
    const reference = asObject(params.ref);
    const isForPrompt = method === "completion/complete" && reference?.type === "ref/prompt";
    return isForPrompt ? this.named(PROMPTS, reference.name) : {};
  }

  noteShown(items: Item[]): void {
    for (const catalog of this.catalogs) catalog.noteShown(items.filter(({ list }) => list === catalog.list));
  }

  private named(list: List, name: Json | undefined): Decision | Promise<Decision> {
    if (typeof name !== "string") return { reason: "new", subject: labelOf(list.kind, "") };
    const catalog = this.catalogOf(list);
    const ruledOut = this.pinned.rulesOut(list === TOOLS ? "tools" : "prompts", name);
    if (ruledOut?.reason === "denied") return ruledOut;
    // Even a new tool is looked for, so that its definition can be reviewed.
    const decide = (): Decision => {
      const item = catalog.find(name);
      if (!item) return ruledOut ?? { reason: "unlisted", subject: labelOf(list.kind, name) };
      return "text" in item.verdict ? { tool: list === TOOLS ? item.value : undefined } : item.verdict;
    };
    if (catalog.isFresh) return decide();
    return catalog.refresh().then(decide, (error: unknown) => ruledOut ?? Promise.reject(error));
  }

  /** A resource need not be listed, so only one that is known to be withheld is refused. */
  private resource(uri: string): Decision | Promise<Decision> {
    const [resources, skills] = [this.catalogOf(RESOURCES), this.catalogOf(SKILLS)];
    const decide = (): Decision =>
      ([resources, skills]
        .map((catalog) => catalog.find(uri)?.verdict)
        .find((one) => one && "reason" in one) as Refusal) ?? {};
    const isSkill = /^\s*skill:/i.test(uri) || skills.find(uri) !== undefined;
    const catalog = isUiResource({ value: { uri } }) ? resources : isSkill ? skills : null;
    return !catalog || catalog.isFresh ? decide() : catalog.refresh().then(decide);
  }

  private catalogOf(list: List): Catalog {
    return this.catalogs[LISTS.indexOf(list)] as Catalog;
  }
}
