import { Send } from "lucide-react";
import type { ReactNode } from "react";
import { weigh } from "@/components/ui/budget";
import { Mark } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import { Rows } from "@/components/ui/rows";
import { Time } from "@/components/ui/time";
import { CHANGE_LOOKS, DRIFT_LOOKS, type Look, toneOfDrift } from "@/components/ui/tone";
import { Sentence } from "@/components/ui/verdict";
import { plural } from "@/lib/core/wording";
import type { WatchView } from "@/lib/operations/watch/view";

type Delivery = WatchView["deliveries"][number];

const EVENT_LOOKS: Record<Delivery["type"], Look> = {
  "watch.created": { tone: "info", word: "Started" },
  "target.changed": DRIFT_LOOKS.CHANGED,
  "target.not_comparable": { tone: "warn", word: "Not comparable" },
  "target.recovered": { tone: "info", word: "Recovered" },
};

/** A delivery is never green, which would read as good news about the target. */
const DELIVERY_LOOKS: Record<Delivery["status"], Look> = {
  DELIVERED: { tone: "neutral", word: "Delivered" },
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
            <Mark {...EVENT_LOOKS[type]} {...(data.drift && { tone: toneOfDrift(data.drift) })} />
            {data.drift?.severity && <Mark {...CHANGE_LOOKS[data.drift.severity]} />}
            <a href={data.url} className="link font-mono font-semibold">
              {type}
            </a>
            <span className="text-muted sm:ml-auto">
              <Time iso={timestamp} />
            </span>
          </div>
          <p>
            <Sentence>{data.summary}</Sentence>
          </p>
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs">
            <Mark {...DELIVERY_LOOKS[status]} icon={status === "DELIVERED" ? Send : undefined} />
            {outcome && (
              <span className="min-w-0">
                {plural(attempts, "attempt")}. <RemoteText>{outcome}</RemoteText>{" "}
                {nextAttemptAt && (
                  <>
                    Next at <Time iso={nextAttemptAt} />.
                  </>
                )}
              </span>
            )}
          </p>
        </div>
      )}
    </Rows>
  );
}
