import { randomUUID } from "node:crypto";
import { toBase64url } from "@/lib/did/encoding";
import { createSigner } from "@/lib/did/signer";
import { sha256Hex } from "@/lib/json/digest";
import type { JsonObject } from "@/lib/json/value";
import { dat } from "./formats/dat";
import { receipt } from "./formats/receipt";

export const DEMO_FORMATS = ["receipt", "dat"] as const;
export const DEMO_VARIANTS = ["valid", "widened", "expired", "altered"] as const;
export type DemoFormat = (typeof DEMO_FORMATS)[number];
export type DemoVariant = (typeof DEMO_VARIANTS)[number];

interface Demo {
  chain: string[];
  root: string;
  /** A tool that the valid variant allows. */
  tool: string;
}

interface Step {
  index: number;
  subject: string;
  capabilities: string[];
  above: { jti: string; token: string }[];
}

interface Script {
  typ: string;
  /** What each link grants, root first. */
  grants: string[][];
  tool: string;
  /** What the widened variant slips in. */
  extra: string;
  claims(step: Step): JsonObject;
}

const SCRIPTS: Record<DemoFormat, Script> = {
  receipt: {
    typ: receipt.typ,
    grants: [
      ["mail:*", "calendar:*", "files:read"],
      ["mail:draft:*", "calendar:read"],
      ["mail:draft:create"],
    ],
    tool: "mail:draft:create",
    extra: "payments:send",
    claims({ subject, capabilities, above }) {
      const parent = above.at(-1);
      return { aud: subject, cap: capabilities, ...(parent && { prf: sha256Hex(parent.token) }) };
    },
  },
  dat: {
    typ: dat.typ,
    grants: [
      ["mcp:tool:*:*", "mcp:resource:*:read"],
      ["mcp:tool:files:*", "mcp:resource:wiki:read"],
      ["mcp:tool:files:read"],
    ],
    tool: "mcp:tool:files:read",
    extra: "a2a:task:payments:send",
    claims: ({ index, subject, capabilities, above }) => ({
      sub: subject,
      scope: capabilities,
      constraints: { maxDelegationDepth: 2 - index },
      delegationChain: above.map(({ jti }) => jti),
    }),
  },
};

/** Minutes from now at which each link starts and ends. */
const WINDOWS = { starts: [-240, -150, -90], ends: [480, 270, 60], endOfExpiredLeaf: -20 };

/** Three links among fresh did:key principals, so that it verifies with no network. */
export function signDemo(format: DemoFormat, variant: DemoVariant, now: Date): Demo {
  const { typ, grants, tool, extra, claims } = SCRIPTS[format];
  const time = (minutes = 0): number => Math.floor(now.getTime() / 1000) + minutes * 60;
  const root = createSigner();
  const above: Step["above"] = [];
  let issuer = root;
  for (const [index, granted] of grants.entries()) {
    const subject = createSigner();
    const isLeaf = index === grants.length - 1;
    const start = time(WINDOWS.starts[index]);
    const end = time(isLeaf && variant === "expired" ? WINDOWS.endOfExpiredLeaf : WINDOWS.ends[index]);
    const shared = { iss: issuer.did, iat: start, nbf: start, exp: end, jti: `demo_${randomUUID()}` };
    const payload = (capabilities: string[]): JsonObject => ({
      ...shared,
      ...claims({ index, subject: subject.did, capabilities, above }),
    });
    const signed = issuer.signJws(
      payload(index === 1 && variant === "widened" ? [...granted, extra] : granted),
      { typ },
    );
    // The parent covers what is put in, so only the signature gives it away.
    const token =
      isLeaf && variant === "altered" ? withPayload(signed, payload(grants[index - 1] ?? [])) : signed;
    above.push({ jti: shared.jti, token });
    issuer = subject;
  }
  return { chain: above.map(({ token }) => token), root: root.did, tool };
}

function withPayload(token: string, payload: JsonObject): string {
  return token
    .split(".")
    .with(1, toBase64url(JSON.stringify(payload)))
    .join(".");
}
