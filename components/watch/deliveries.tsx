import type { ReactNode } from "react";
import { weigh } from "@/components/ui/budget";
import { Mark } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import { Rows } from "@/components/ui/rows";
import { Time } from "@/components/ui/time";
import type { Look } from "@/components/ui/tone";
import { plural } from "@/lib/core/wording";
import type { WatchView } from "@/lib/operations/watch/view";

type Delivery = WatchView["deliveries"][number];

const LOOKS: Record<Delivery["status"], Look> = {
  DELIVERED: { tone: "pass", word: "Delivered" },
  PENDING: { tone: "warn", word: "Pending" },
  FAILED: { tone: "fail", word: "Not delivered" },
  RECORDED: { tone: "neutral", word: "Recorded" },
};

export function Deliveries({ deliveries }: { deliveries: Delivery[] }): ReactNode {
  return (
    <Rows items={deliveries} weightOf={({ data, outcome }) => weigh([data.summary, outcome])}>
      {({ type, timestamp, data, status, attempts, outcome, nextAttemptAt }) => (
        <div className="grid gap-1.5 text-[13px]">
          <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
            <Mark {...LOOKS[status]} />
            <a href={data.url} className="link font-mono font-semibold">
              {type}
            </a>
            <span className="text-muted sm:ml-auto">
              <Time iso={timestamp} />
            </span>
          </div>
          <p>
            <RemoteText>{data.summary}</RemoteText>
          </p>
          {outcome && (
            <p className="text-muted text-xs">
              {plural(attempts, "attempt")}. <RemoteText>{outcome}</RemoteText>{" "}
              {nextAttemptAt && (
                <>
                  Next at <Time iso={nextAttemptAt} />.
                </>
              )}
            </p>
          )}
        </div>
      )}
    </Rows>
  );
}
