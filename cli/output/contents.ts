import type { AnyResult } from "@/lib/check/provenance";
import { clip, plural } from "@/lib/core/wording";
import type { SubjectKind } from "@/lib/subjects";
import type { A2aResult } from "@/lib/subjects/a2a/result";
import type { IdentityResult } from "@/lib/subjects/did/result";
import type { McpResult, McpTool, ToolClass } from "@/lib/subjects/mcp/result";
import { type Row, type Section, statusRow } from "./page";

const CLASSES: Record<ToolClass, Pick<Row, "tag" | "tone">> = {
  read_only: { tag: "reads", tone: "quiet" },
  write: { tag: "writes", tone: "warn" },
  network_egress: { tag: "reaches out", tone: "warn" },
  system_execution: { tag: "runs code", tone: "bad" },
};

function toolRow({ shownClass, destructive, label, tokenEstimate }: McpTool): Row {
  const { tag, tone } = CLASSES[shownClass];
  const aside = `about ${plural(tokenEstimate, "token")}`;
  return destructive
    ? { tag: `${tag}, destructive`, tone: "bad", name: label, aside }
    : { tag, tone, name: label, aside };
}

const quiet = (tag: string, name: string | null): Row[] => (name ? [{ tag, tone: "quiet", name }] : []);

/** What each kind of target offers. */
const CONTENTS: Record<SubjectKind, (result: never) => Section[]> = {
  mcp: ({ tools, prompts, skills, tokenEstimate, surfaceHash }: McpResult) => [
    {
      title: `Tools, by what they appear to do (the list costs about ${plural(tokenEstimate, "token")})`,
      rows: tools.map(toolRow),
    },
    { title: "Prompts", rows: prompts.flatMap(({ name }) => quiet("prompt", name)) },
    {
      title: "Skills",
      rows: skills.map(({ name, label, description }) => ({
        tag: "skill",
        tone: "quiet",
        name: name || label,
        text: clip(description ?? "", 200),
      })),
    },
    { title: "Fingerprint", rows: quiet("surface", surfaceHash) },
  ],
  a2a: ({ name, interfaces, skills, signatures }: A2aResult) => [
    {
      title: "Card",
      rows: [
        ...quiet("name", name),
        ...interfaces.flatMap(({ url, protocolBinding }) =>
          quiet("interface", `${url} ${protocolBinding ?? ""}`.trim()),
        ),
        ...skills.flatMap((skill) => quiet("skill", skill.id ?? skill.name)),
      ],
    },
    {
      title: "Signatures",
      rows: signatures.map(({ status, kid, detail }) => ({
        tag: status,
        tone: status === "VALID" ? "good" : status === "INVALID" ? "bad" : "warn",
        name: kid ?? "(no key id)",
        text: detail,
      })),
    },
  ],
  did: ({ keys, services }: IdentityResult) => [
    {
      title: "Keys",
      rows: keys.map(({ status, id, detail }) => statusRow(status, { name: id, text: detail })),
    },
    {
      title: "Services",
      rows: services.map(({ status, type, endpoint, checks }) =>
        statusRow(status, {
          name: `${type} ${endpoint ?? ""}`.trim(),
          notes: checks.map((check) => ({ label: `${check.status.toLowerCase()}:`, text: check.detail })),
        }),
      ),
    },
  ],
};

export function contentsOf(result: AnyResult): Section[] {
  return CONTENTS[result.kind](result as never);
}
