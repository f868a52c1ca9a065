import type { Note, Row, Tone } from "@/lib/core/rows";
import type { Authorization, Chain, ChainStatus, Link } from "@/lib/delegation/result";
import type { OutputOptions } from "../options";
import type { Alert } from "./alerts";
import { checkRow, limitsSection, type Page, pageOf } from "./page";

const TONES: Record<ChainStatus, Tone> = {
  VALID: "good",
  INVALID: "bad",
  MALFORMED: "bad",
  INDETERMINATE: "warn",
};
const ADVISORY = "No --root was given. Anyone can sign a valid chain, so this is only advisory.";

export function chainPage(
  chain: Chain,
  authorization: Authorization | undefined,
  { verbose }: OutputOptions,
): Page {
  const notes: Note[] = chain.trustedRoot === null ? [{ label: "mind:", tone: "warn", text: ADVISORY }] : [];
  const heading: Row = authorization
    ? {
        tag: authorization.decision,
        tone: authorization.authorized ? "good" : "bad",
        name: authorization.tool,
        text: authorization.reason,
      }
    : { tag: chain.status, tone: TONES[chain.status], text: chain.headline };
  const constraints = (authorization?.constraints ?? []).map(
    ({ outcome, name, detail }): Row => ({
      tag: outcome,
      tone: outcome === "MET" ? "good" : "warn",
      name,
      text: detail,
    }),
  );
  const limits = [...new Set([...chain.limitations, ...(authorization?.limitations ?? [])])];
  const sections = [
    { title: "Links", rows: chain.links.map(linkRow) },
    { title: "Constraints", rows: constraints },
    {
      title: "Checks",
      rows: chain.checks.filter(({ status }) => verbose || status !== "SKIP").map(checkRow),
    },
    limitsSection(limits),
  ];
  return pageOf({ ...heading, notes }, sections);
}

function linkRow({ status, issuer, audience, capabilities, expires, reason }: Link): Row {
  const facts = { "to:": audience, "grants:": capabilities.join(", "), "until:": expires };
  const notes = Object.entries(facts).flatMap(([label, quote]) => (quote ? [{ label, quote }] : []));
  return {
    tag: status,
    tone: TONES[status],
    name: issuer ?? "(no issuer)",
    text: reason ?? undefined,
    notes,
  };
}

export function chainAlerts(
  chain: Chain,
  authorization: Authorization | undefined,
  file: string | undefined,
): Alert[] {
  if (authorization ? authorization.authorized : chain.status === "VALID") return [];
  const rule = authorization ? "delegation-denied" : "delegation-not-valid";
  return [
    {
      rule,
      description: authorization
        ? "The chain does not allow the tool."
        : "The chain could not be shown to be valid.",
      help: "Run agentprint delegation to see which link is at fault.",
      severity: "high",
      message: authorization?.reason ?? chain.headline,
      file,
      place: ["delegation chain"],
    },
  ];
}
