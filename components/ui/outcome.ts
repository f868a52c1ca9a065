import type { ReactNode } from "react";

/** Text by field or parameter name. */
export type Values = Partial<Record<string, string>>;

/** What a server action answers a form with. */
export interface FormOutcome {
  /** Shown below the form. */
  view: ReactNode;
  /** The address bar's parameters that show this again. Only for a stored, public result. */
  query?: Record<string, string>;
  /** Replaces the text of these fields, as when a button makes a demo input. */
  fill?: Record<string, string>;
  /** Set when the view is only an error. */
  failed?: boolean;
}

/** A streamed answer: each stage of the work as it starts, then the outcome. */
export type Step = { stage: string; next: Promise<Step> } | { outcome: FormOutcome; address: string };

export type CheckAction = (form: FormData) => Promise<Step>;

/** What a form starts with. */
export interface FormState {
  /** The tab that holds the form; null on a page without tabs. */
  tab: string | null;
  values: Values;
  /** The outcome of the submission that this page answers, where there is no JavaScript to show it. */
  view: ReactNode;
  /** Set when `values` came from the input above the tabs. Never taken from an address: opening one probes nothing. */
  submitAtOnce?: boolean;
}

/** Lets a button elsewhere on the page submit the form. */
export const CHECK_FORM_ID = "check-form";
