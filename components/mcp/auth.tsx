import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { Mark, Tags } from "@/components/ui/mark";
import { Notice } from "@/components/ui/notice";
import { RemoteLink, RemoteText } from "@/components/ui/remote-text";
import { Fact, Facts, Section } from "@/components/ui/section";
import type { Look } from "@/components/ui/tone";
import type { AuthorizationServer, McpAuth, OAuthReport } from "@/lib/subjects/mcp/capture/types";

const RESOURCE_LOOKS: Record<NonNullable<OAuthReport["resourceMatch"]>, Look> = {
  EXACT: { tone: "pass", word: "Matches the endpoint" },
  PARENT: { tone: "info", word: "A parent of the endpoint" },
  MISMATCH: { tone: "fail", word: "Does not match the endpoint" },
};

const ISSUER_LOOKS: Record<NonNullable<AuthorizationServer["issuerMatch"]>, Look> = {
  EXACT: { tone: "pass", word: "Matches its metadata" },
  TRAILING_SLASH: { tone: "warn", word: "Differs by a final slash" },
  MISMATCH: { tone: "fail", word: "Its metadata names another" },
};

const PKCE_LOOKS: Record<NonNullable<AuthorizationServer["pkce"]>, Look> = {
  S256: { tone: "pass", word: "S256" },
  NO_S256: { tone: "fail", word: "Without S256" },
  NOT_ADVERTISED: { tone: "fail", word: "Not advertised" },
};

const REGISTRATION_WORDS: Record<AuthorizationServer["registration"][number], string> = {
  CLIENT_ID_METADATA_DOCUMENT: "Client ID metadata document",
  DYNAMIC: "Dynamic client registration",
};

function UrlFact({ label, url, look }: { label: string; url: string | null; look?: Look | null }): ReactNode {
  if (!url) return null;
  return (
    <Fact label={label}>
      <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <RemoteLink href={url} />
        {look && <Mark {...look} />}
      </span>
    </Fact>
  );
}

function Issuer({ server }: { server: AuthorizationServer }): ReactNode {
  const look: Look = server.issuerMatch
    ? ISSUER_LOOKS[server.issuerMatch]
    : { tone: "warn", word: "Its metadata was not read" };
  const ways = server.registration.map((way) => REGISTRATION_WORDS[way]).join(", ");
  return (
    <Facts>
      <UrlFact label="Issuer" url={server.issuer} look={look} />
      <UrlFact label="Issuer metadata" url={server.metadataUrl} />
      <UrlFact label="Authorization endpoint" url={server.authorizationEndpoint} />
      <UrlFact label="Token endpoint" url={server.tokenEndpoint} />
      <Fact label="PKCE">{server.pkce && <Mark {...PKCE_LOOKS[server.pkce]} />}</Fact>
      <Fact label="Ways to register">
        {server.metadataUrl && (ways || "None advertised: a client must be registered beforehand")}
      </Fact>
    </Facts>
  );
}

export function LoginAdvice({ refused }: { refused?: boolean }): ReactNode {
  if (refused) {
    return (
      <Notice tone="warn" icon={KeyRound} title="The server refused your credentials">
        <p className="text-[13px] text-muted">
          Check that the token is right, has not expired and has the scopes that listing needs, and that it is
          in the header that the server expects.
        </p>
      </Notice>
    );
  }
  return (
    <Notice tone="neutral" icon={KeyRound} title="To see its tools">
      <p className="text-[13px] text-muted">
        Check it with a token that it accepts, under “Auth header and privacy”, or paste the tool list that
        your own client gets.
      </p>
    </Notice>
  );
}

export function hasLogin({ required, oauth, wwwAuthenticate }: McpAuth): boolean {
  return Boolean(required || oauth || wwwAuthenticate);
}

export function Auth({ auth }: { auth: McpAuth }): ReactNode {
  const { required, wwwAuthenticate, resourceMetadata, oauth } = auth;
  if (!hasLogin(auth)) return null;
  return (
    <Section title="Login" note="Discovered by GET alone">
      <div className="card divide-y *:p-4">
        <Facts>
          <Fact label="To list tools">{required ? "A login is needed" : "Listing was not refused"}</Fact>
          <Fact label="Challenge">{wwwAuthenticate && <RemoteText mono>{wwwAuthenticate}</RemoteText>}</Fact>
          <UrlFact label="Resource metadata" url={resourceMetadata} />
          {oauth ? (
            <>
              <UrlFact
                label="Resource"
                url={oauth.resource}
                look={oauth.resourceMatch && RESOURCE_LOOKS[oauth.resourceMatch]}
              />
              <Fact label="Scopes">
                {oauth.scopes.length > 0 ? <Tags values={oauth.scopes} /> : "None named"}
              </Fact>
            </>
          ) : (
            <Fact label="OAuth">No metadata was found. The server may expect an API key.</Fact>
          )}
        </Facts>
        {oauth?.authorizationServers.map((server) => (
          <Issuer key={server.issuer} server={server} />
        ))}
      </div>
    </Section>
  );
}
