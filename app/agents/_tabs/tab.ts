import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { ResultView } from "@/app/_shared/result";
import type { CheckAction, FormState, Values } from "@/components/ui/outcome";
import type { SubjectKind } from "@/lib/subjects";

export type TabId = "mcp" | "a2a" | "delegation" | "identity";

export interface PanelProps {
  /** The address bar's parameters. Empty when the page answers a submitted form. */
  query: Values;
  /** Goes to `CheckForm`. Its `values` are what each field starts with. */
  state: FormState;
}

export interface Tab {
  id: TabId;
  label: string;
  icon: LucideIcon;
  /** One sentence, shown above the form. */
  summary: string;
  /** The fields that receive the input above the tabs: `target` a URL or DID, `document` JSON or tokens. */
  fields: { target?: string; document: string };
  /** The server action of its form. */
  action: CheckAction;
  Panel(props: PanelProps): ReactNode | Promise<ReactNode>;
  /** For a tab whose results are stored: their kind, and how a permalink draws one. */
  stored?: { kind: SubjectKind; View: ResultView<never> };
}
