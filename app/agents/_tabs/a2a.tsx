import { IdCard } from "lucide-react";
import type { Tab } from "./tab";

export const a2aTab: Tab = {
  id: "a2a",
  label: "A2A card",
  icon: IdCard,
  summary: "Whether an agent card is well formed, who signed it and what changed.",
  fields: { target: "url", document: "card" },
  Panel: () => null,
};
