import { maskCommand } from "@/lib/check/targets/secrets";
import { CONFIG_SUBJECT } from "@/lib/check/targets/target";
import type { Finding } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { autoApprovedWrite } from "./auto-approved-write";
import { headersHelper } from "./headers-helper";
import { ignoredOffSwitch } from "./ignored-off-switch";
import { plainHttp } from "./plain-http";
import { plaintextSecret } from "./plaintext-secret";
import { privilegedContainer } from "./privileged-container";
import type { ConfigRule, JudgedEntry } from "./rule";
import { unexpandedVariable } from "./unexpanded-variable";
import { unpinnedPackage } from "./unpinned-package";
import { wholeDiskMount } from "./whole-disk-mount";

const MAX_FINDINGS_PER_RULE = 20;

export const CONFIG_RULES: readonly ConfigRule[] = [
  privilegedContainer,
  wholeDiskMount,
  plaintextSecret,
  plainHttp,
  autoApprovedWrite,
  unpinnedPackage,
  headersHelper,
  unexpandedVariable,
  ignoredOffSwitch,
];

/** The findings about one entry. A server that is off does no harm, but its secret is still in the file. */
export function judgeEntry(judged: JudgedEntry): Finding[] {
  const rules = judged.entry.disabled === true ? [plaintextSecret] : CONFIG_RULES;
  return rules.flatMap(({ id, severity, why, fix, find }) =>
    find(judged)
      .slice(0, MAX_FINDINGS_PER_RULE)
      .map(({ pointer = "", excerpt }) => ({
        rule: id,
        category: "risk" as const,
        severity,
        subject: CONFIG_SUBJECT,
        pointer: clip(pointer),
        excerpt: clip(maskCommand([excerpt]).masked.join(""), 400),
        why,
        fix,
      })),
  );
}
