import { a2aTab } from "./a2a";
import { delegationTab } from "./delegation";
import { identityTab } from "./identity";
import { mcpTab } from "./mcp";
import type { Tab } from "./tab";

export const TABS: readonly Tab[] = [mcpTab, a2aTab, delegationTab, identityTab];

export function tabById(id: string | null): Tab {
  return TABS.find((tab) => tab.id === id) ?? mcpTab;
}
