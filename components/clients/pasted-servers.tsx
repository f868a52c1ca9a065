import type { ReactNode } from "react";
import { ProblemNotice } from "@/components/ui/notice";
import type { CheckAction } from "@/components/ui/outcome";
import { NO_ANSWER } from "@/components/ui/send-form";
import { describesServers } from "@/lib/clients/pasted/recognise";
import { LIMITS } from "@/lib/core/limits";

/**
 * The list of servers for the first value that is a client's configuration or a command, or else null.
 * A form asks this before it sends anything, since such text holds secrets. The parsers load only then.
 */
export async function listPastedServers(
  values: Iterable<FormDataEntryValue>,
  check: CheckAction,
): Promise<ReactNode> {
  for (const value of values) {
    const text = typeof value === "string" ? value : await textOf(value);
    if (!describesServers(text)) continue;
    const loaded = await import("./server-list").catch(() => null);
    return loaded ? <loaded.ServerList text={text} check={check} /> : <ProblemNotice problem={NO_ANSWER} />;
  }
  return null;
}

/** Without its NULs, a configuration that was saved as UTF-16 is recognised too. */
async function textOf(file: File): Promise<string> {
  const text = await file
    .slice(0, LIMITS.requestBodyBytes)
    .text()
    .catch(() => "");
  return text.replace(/^\ufffd+|\0/g, "");
}
