import { ArrowDown, Bot, KeyRound, Landmark } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { CheckList } from "@/components/ui/checks";
import { Hash } from "@/components/ui/copyable";
import { JsonViewer } from "@/components/ui/json-viewer";
import { Mark } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import { Disclosure, Fact, Facts } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { type Look, TONES } from "@/components/ui/tone";
import { plural } from "@/lib/core/wording";
import type { Chain, Link } from "@/lib/delegation/result";
import { Capabilities } from "./capabilities";
import { STATUS_LOOKS } from "./looks";

const ICONS = { Root: Landmark, Delegate: KeyRound, "Another issuer": KeyRound, Agent: Bot };

/** Not green: a sound link of a broken chain grants nothing. */
const BLAMELESS: Look = { tone: "neutral", word: "No fault here" };

interface PrincipalProps {
  part: keyof typeof ICONS;
  did: string | null;
  children?: ReactNode;
}

function Principal({ part, did, children }: PrincipalProps): ReactNode {
  const Icon = ICONS[part];
  return (
    <div className="flex items-center gap-3">
      <span className="grid size-8 shrink-0 place-items-center rounded-full border border-edge bg-surface">
        <Icon aria-hidden className="size-4" />
      </span>
      <div className="grid min-w-0">
        <span className="flex flex-wrap items-center gap-2 font-medium text-[13px]">
          {part}
          {children}
        </span>
        {did ? (
          <Hash value={did} label={`the DID ${did}`} />
        ) : (
          <span className="text-muted text-xs">Unreadable</span>
        )}
      </div>
    </div>
  );
}

function rootLook({ signatureValid }: Link, trusted: boolean | null): Look {
  if (!signatureValid) return { tone: "warn", word: "Only claimed" };
  if (trusted === null) return { tone: "warn", word: "Not known to be trusted" };
  return trusted ? { tone: "pass", word: "Trusted" } : { tone: "fail", word: "Not trusted" };
}

function Step({ link, parent, holds }: ComponentProps<typeof Capabilities>): ReactNode {
  const look = link.status === "VALID" && !holds ? BLAMELESS : STATUS_LOOKS[link.status];
  const { text, border } = TONES[look.tone];
  const warnings = link.checks.filter(({ status }) => status === "WARN");
  return (
    <div className="relative my-1 py-2 pl-7 sm:pl-11">
      <span
        aria-hidden
        className={`absolute inset-y-0 left-[15px] mb-1 border-l-2 ${link.reason ? `border-current border-dashed ${text}` : "border-edge"}`}
      />
      <ArrowDown
        aria-hidden
        className={`absolute -bottom-0.5 left-2 size-4 ${link.reason ? text : "text-edge"}`}
      />
      <div className={`card grid gap-2.5 p-3 sm:px-4 ${link.reason ? border : ""}`}>
        <div className="flex flex-wrap items-center gap-2">
          <h3 className="font-semibold text-[13px]">Link {link.index + 1}</h3>
          <Mark {...look} />
        </div>
        {link.reason && (
          <p className={`font-medium text-[13px] ${text}`}>
            <RemoteText>{link.reason}</RemoteText>
          </p>
        )}
        {warnings.map(({ id, label, detail }) => (
          <p key={id} className="text-[13px]">
            <Mark tone="warn" word={label} /> <RemoteText>{detail}</RemoteText>
          </p>
        ))}
        {link.expires && (
          <Facts>
            <Capabilities link={link} parent={parent} holds={holds} />
            <Fact label="Until">
              <Time iso={link.expires} />
            </Fact>
          </Facts>
        )}
        <div className="flex flex-wrap gap-x-6 gap-y-1 *:open:w-full">
          <Disclosure title={plural(link.checks.length, "check")}>
            <CheckList checks={link.checks} />
          </Disclosure>
          <JsonViewer title="Decoded claims" value={{ header: link.header, claims: link.claims }} />
        </div>
      </div>
    </div>
  );
}

/** The principals from the root down, with the link that joins each to the next. */
export function ChainDrawing({ chain: { links, status, trustedRoot } }: { chain: Chain }): ReactNode {
  return (
    <ol className="min-w-0">
      {links.map((link) => {
        const parent = links[link.index - 1];
        return (
          <li key={link.index} aria-label={`Link ${link.index + 1}`}>
            {!parent && (
              <Principal part="Root" did={link.issuer}>
                <Mark {...rootLook(link, trustedRoot)} />
              </Principal>
            )}
            {parent && link.issuer && link.issuer !== parent.audience && (
              <div className="mt-4">
                <Principal part="Another issuer" did={link.issuer}>
                  <Mark tone="fail" word="Not the delegate above" />
                </Principal>
              </div>
            )}
            <Step link={link} parent={parent} holds={status === "VALID"} />
            <Principal part={link.index === links.length - 1 ? "Agent" : "Delegate"} did={link.audience} />
          </li>
        );
      })}
    </ol>
  );
}
