import { notFound } from "next/navigation";
import type { ResultView } from "@/app/_shared/result";
import type { SubjectKind } from "@/lib/subjects";
import { a2aTab } from "./a2a";
import { delegationTab } from "./delegation";
import { identityTab } from "./identity";
import { mcpTab } from "./mcp";
import type { Tab } from "./tab";

export const TABS: readonly Tab[] = [mcpTab, a2aTab, delegationTab, identityTab];

export function tabById(id: string | null): Tab {
  return TABS.find((tab) => tab.id === id) ?? mcpTab;
}

/** How a stored result of this kind is drawn. */
export function viewOf(kind: SubjectKind): ResultView<never> {
  return TABS.find(({ stored }) => stored?.kind === kind)?.stored?.View ?? notFound();
}
