import type { ReactNode } from "react";
import type { Tls } from "@/lib/net/types";
import { Hash } from "./copyable";
import { TagsFact } from "./mark";
import { RemoteText } from "./remote-text";
import { Disclosure, Fact, Facts } from "./section";
import { Time } from "./time";

export function Certificate({ tls }: { tls: Tls }): ReactNode {
  return (
    <Disclosure title="TLS certificate" note={tls.protocol}>
      <Facts>
        <Fact label="Subject">{tls.subject && <RemoteText>{tls.subject}</RemoteText>}</Fact>
        <Fact label="Issuer">{tls.issuer && <RemoteText>{tls.issuer}</RemoteText>}</Fact>
        <TagsFact label="Names" values={tls.subjectAltNames} />
        <Fact label="Valid">
          <Time iso={tls.validFrom} /> to <Time iso={tls.validTo} />
        </Fact>
        <Fact label="SHA-256">
          <Hash value={tls.fingerprintSha256} label="the certificate's fingerprint" />
        </Fact>
      </Facts>
    </Disclosure>
  );
}
