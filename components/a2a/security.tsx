import type { ReactNode } from "react";
import { Mark, TagsFact } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import { Rows } from "@/components/ui/rows";
import { Fact, Facts, Section } from "@/components/ui/section";
import type { A2aResult, SecurityRequirement, SecurityScheme } from "@/lib/subjects/a2a/result";
import { unsignedTest } from "./unsigned";

const URL_LABELS: Record<string, string> = {
  openIdConnectUrl: "Discovery",
  oauth2MetadataUrl: "Metadata",
  authorizationUrl: "Authorization endpoint",
  deviceAuthorizationUrl: "Device endpoint",
  tokenUrl: "Token endpoint",
  refreshUrl: "Refresh endpoint",
};

/** "sso (read) and mtls, or no login" */
export function Requirements({ requirements }: { requirements: SecurityRequirement[] }): ReactNode {
  const ways = requirements.map(({ schemes }) => {
    const named = schemes.map(({ name, scopes }) =>
      scopes.length > 0 ? `${name} (${scopes.join(", ")})` : name,
    );
    return named.join(" and ") || "no login";
  });
  return <RemoteText>{ways.join(", or ")}</RemoteText>;
}

function Scheme({ scheme, unsigned }: { scheme: SecurityScheme; unsigned: boolean }): ReactNode {
  const { name, summary, flows, urls, scopes } = scheme;
  return (
    <div className="grid gap-2 text-[13px]">
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <span className="font-medium text-sm">
          <RemoteText mono>{name}</RemoteText>
        </span>
        <RemoteText>{summary}</RemoteText>
        <span className="sm:ml-auto">{unsigned && <Mark tone="fail" word="Unsigned" />}</span>
      </p>
      {flows.length + urls.length > 0 && (
        <Facts>
          <TagsFact label="Flows" values={flows} />
          {urls.map(({ role, url, pointer }) => (
            <Fact key={pointer} label={URL_LABELS[role] ?? role}>
              <RemoteText mono>{url}</RemoteText>
            </Fact>
          ))}
          <TagsFact label="Scopes" values={scopes} />
        </Facts>
      )}
    </div>
  );
}

export function Security({ result }: { result: A2aResult }): ReactNode {
  const { securitySchemes, securityRequirements, signatures } = result;
  if (securitySchemes.length + securityRequirements.length === 0) return null;
  const isUnsigned = unsignedTest(signatures);
  return (
    <Section title="Security" note="As declared. No login was attempted.">
      {securityRequirements.length > 0 && (
        <p className="text-[13px]">
          <span className="text-muted">A caller needs</span>{" "}
          <Requirements requirements={securityRequirements} />
        </p>
      )}
      <Rows items={securitySchemes} pointer="/securitySchemes">
        {(scheme) => <Scheme scheme={scheme} unsigned={isUnsigned(scheme.pointer)} />}
      </Rows>
    </Section>
  );
}
