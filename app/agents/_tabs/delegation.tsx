import { Link2 } from "lucide-react";
import type { Tab } from "./tab";

export const delegationTab: Tab = {
  id: "delegation",
  label: "Delegation",
  icon: Link2,
  summary: "Who allowed this agent to do what, and until when.",
  fields: { document: "chain" },
  Panel: () => null,
};
