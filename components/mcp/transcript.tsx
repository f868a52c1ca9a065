import type { ReactNode } from "react";
import { fitting, SHARES } from "@/components/ui/budget";
import { Omitted } from "@/components/ui/omitted";
import { RemoteText } from "@/components/ui/remote-text";
import { Disclosure } from "@/components/ui/section";
import { plural } from "@/lib/core/wording";
import type { TranscriptEntry } from "@/lib/subjects/mcp/capture/types";

export function Transcript({ entries }: { entries: readonly TranscriptEntry[] }): ReactNode {
  const slowest = entries.reduce((most, entry) => Math.max(most, entry.latencyMs), 1);
  const shown = fitting(entries, SHARES.list);
  return (
    <Disclosure title="Transcript" note={plural(entries.length, "request")}>
      <table className="w-full text-left text-xs [&_:is(td,th)]:py-1.5 [&_:is(td,th)]:pr-3">
        <thead className="caption whitespace-nowrap">
          <tr>
            <th>Request</th>
            <th>HTTP</th>
            <th>Outcome</th>
            <th>Time</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ method, httpStatus, outcome, latencyMs }, index) => (
            <tr key={index} className="border-t">
              <td className="font-mono">{method}</td>
              <td className="font-mono">{httpStatus ?? "none"}</td>
              <td>
                <RemoteText>{outcome}</RemoteText>
              </td>
              <td>
                <span className="flex items-center gap-2 whitespace-nowrap tabular-nums">
                  <span className="sm:w-14">{latencyMs} ms</span>
                  <svg aria-hidden="true" className="h-1.5 w-28 max-sm:hidden">
                    <rect
                      width={`${(100 * latencyMs) / slowest}%`}
                      height="6"
                      rx="3"
                      className="fill-accent/60"
                    />
                  </svg>
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {entries.length > shown.length && (
        <Omitted
          what={plural(entries.length - shown.length, "more request")}
          pointer="/transcript"
          start={shown.length}
        />
      )}
    </Disclosure>
  );
}
