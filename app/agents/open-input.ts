"use server";

import { refresh } from "next/cache";
import { fieldText } from "@/app/_shared/form";
import { isScripted } from "@/app/_shared/respond";
import { keepSubmission } from "@/app/_shared/submission";
import { anonymousCaller, call } from "@/app/service";
import type { OmniboxState } from "@/components/ui/omnibox";
import { describesServers } from "@/lib/clients/pasted/recognise";
import { tabById } from "./_tabs";
import type { TabId } from "./_tabs/tab";
import { type Destination, destinationOf, NEEDS_JAVASCRIPT } from "./destination";

const NO_TAB =
  "That does not look like a URL, DID, domain, signed token, tool list, agent card, DID document or client configuration. Choose a tab and enter it there.";

/** Hands the input above the tabs to its tab, as if it had been entered and submitted there. */
export async function openInput(_previous: OmniboxState, form: FormData): Promise<OmniboxState> {
  const typed = fieldText(form, "anything");
  if (describesServers(typed)) return { error: NEEDS_JAVASCRIPT };
  const destination = destinationOf(typed);
  if (!destination) return { typed, error: NO_TAB };
  const { field, text } = destination;
  const tab = destination.isGuess ? await tabThatAnswers(destination) : destination.tab;
  const { fields, action } = tabById(tab);
  const name = fields[field] ?? fields.document;
  if (await isScripted()) {
    // The tab's own form sends it, and so can show each stage.
    await keepSubmission({ tab, values: { [name]: text }, view: null, submitAtOnce: true });
    refresh();
  } else {
    const handed = new FormData();
    handed.set("tab", tab);
    handed.set(name, text);
    await action(handed);
  }
  return {};
}

/** Looks for a card at a URL, storing nothing. Where there is none, it is taken for an MCP server. */
async function tabThatAnswers({ text, tab }: Destination): Promise<TabId> {
  const answer = await call("inspectA2aPrivately", { url: text }, { caller: await anonymousCaller() });
  if (!answer.ok) return answer.problem.code === "NOT_FOUND" ? "mcp" : tab;
  const { attempts, interfaces, target } = answer.value;
  // The search ends with the host's own card, which may be about another of its paths.
  const address = (target ?? text).replace(/\/?(\?.*)?$/, "");
  const isOwn = attempts.at(-1)?.url.startsWith(address) || interfaces.some(({ url }) => url === target);
  return isOwn ? "a2a" : "mcp";
}
