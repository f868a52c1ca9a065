import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { ResultView } from "@/app/_shared/result";
import type { FormState, Values } from "@/components/ui/outcome";
import type { SubjectKind } from "@/lib/inspection/subject";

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
  /**
   * The names of the fields that receive the input above the tabs: `target` takes a URL or DID, and is
   * also its parameter in the address bar; `document` takes pasted JSON or tokens.
   */
  fields: { target?: string; document: string };
  Panel(props: PanelProps): ReactNode | Promise<ReactNode>;
  /** For a tab whose results are stored: their kind, and how a permalink draws one. */
  stored?: { kind: SubjectKind; View: ResultView<never> };
}
