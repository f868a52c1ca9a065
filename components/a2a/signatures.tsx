import type { ReactNode } from "react";
import { Hash } from "@/components/ui/copyable";
import { Mark, Tags } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import { Rows } from "@/components/ui/rows";
import { Fact, Facts, Section } from "@/components/ui/section";
import type { Look } from "@/components/ui/tone";
import type { JsonObject } from "@/lib/json/value";
import type { A2aResult, CardSignature } from "@/lib/subjects/a2a/result";
import { Coverage } from "./coverage";

const STATUS_LOOKS: Record<CardSignature["status"], Look> = {
  VALID: { tone: "pass", word: "Valid" },
  INVALID: { tone: "fail", word: "Invalid" },
  UNSUPPORTED: { tone: "warn", word: "Unsupported" },
  INDETERMINATE: { tone: "warn", word: "Not verified" },
};

const TIED: Look = { tone: "pass", word: "Key from the card's origin" };
const UNTIED: Look = { tone: "warn", word: "Key not tied to the origin" };

function Signature({ signature, card }: { signature: CardSignature; card: JsonObject }): ReactNode {
  const { status, kid, alg, jku, signer, detail, tiedToOrigin, matchingForms } = signature;
  const isValid = status === "VALID";
  const keySource = signer ? (signer.id ?? "The key set that you supplied") : jku;
  return (
    <div className="grid gap-3 text-[13px]">
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <Mark {...STATUS_LOOKS[status]} />
        {isValid && <Mark {...(tiedToOrigin ? TIED : UNTIED)} />}
        <span className="font-semibold text-sm">
          <RemoteText mono>{kid ?? "No key id"}</RemoteText>
        </span>
        {alg && <Tags values={[alg]} />}
      </div>
      <p>
        <RemoteText>{detail}</RemoteText>
      </p>
      <Facts>
        <Fact label={isValid ? "Signed by a key of" : "Names a key of"}>
          {keySource && <RemoteText mono={signer?.source !== "supplied"}>{keySource}</RemoteText>}
        </Fact>
        <Fact label="Key thumbprint">
          {signer && <Hash value={signer.keyThumbprint} label="the key's thumbprint" />}
        </Fact>
        <Fact label="Payload forms">{isValid && <Tags values={matchingForms} />}</Fact>
        {isValid && <Coverage signature={signature} card={card} />}
      </Facts>
    </div>
  );
}

export function Signatures({ result: { signatures, card } }: { result: A2aResult }): ReactNode {
  if (signatures.length === 0) return null;
  return (
    <Section title="Signatures" note="They show who signed the card, not how the agent behaves">
      <Rows items={signatures}>{(signature) => <Signature signature={signature} card={card} />}</Rows>
    </Section>
  );
}
