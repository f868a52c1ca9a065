import { randomUUID } from "node:crypto";
import { toBase64url } from "@/lib/did/encoding";
import { createSigner } from "@/lib/did/signer";
import { sha256Hex } from "@/lib/json/digest";
import type { JsonObject } from "@/lib/json/value";
import { dat } from "./formats/dat";
import type { Format } from "./formats/format";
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

interface Script {
  format: Format;
  /** What each link grants, root first. */
  grants: string[][];
  tool: string;
  /** The capability that the widened variant adds. */
  extra: string;
}

const SCRIPTS: Record<DemoFormat, Script> = {
  receipt: {
    format: receipt,
    grants: [
      ["mail:*", "calendar:*", "files:read"],
      ["mail:draft:*", "calendar:read"],
      ["mail:draft:create"],
    ],
    tool: "mail:draft:create",
    extra: "payments:send",
  },
  dat: {
    format: dat,
    grants: [
      ["mcp:tool:*:*", "mcp:resource:*:read"],
      ["mcp:tool:files:*", "mcp:resource:wiki:read"],
      ["mcp:tool:files:read"],
    ],
    tool: "mcp:tool:files:read",
    extra: "a2a:task:payments:send",
  },
};

/** Minutes from now at which each link starts and ends. */
const WINDOWS = { starts: [-240, -150, -90], ends: [480, 270, 60], endOfExpiredLeaf: -20 };

/** Three links among fresh did:key principals, so that it verifies with no network. */
export function signDemo(name: DemoFormat, variant: DemoVariant, now: Date): Demo {
  const { format, grants, tool, extra } = SCRIPTS[name];
  const time = (minutes = 0): number => Math.floor(now.getTime() / 1000) + minutes * 60;
  const root = createSigner();
  const above: { jti: string; digest: string; token: string }[] = [];
  let issuer = root;
  for (const [index, granted] of grants.entries()) {
    const subject = createSigner();
    const isLeaf = index === grants.length - 1;
    const start = time(WINDOWS.starts[index]);
    const end = time(isLeaf && variant === "expired" ? WINDOWS.endOfExpiredLeaf : WINDOWS.ends[index]);
    const shared = { iss: issuer.did, iat: start, nbf: start, exp: end, jti: `demo_${randomUUID()}` };
    const payload = (capabilities: string[]): JsonObject => ({
      ...shared,
      ...format.grantClaims(subject.did, capabilities, above),
      ...(format === dat && { constraints: { maxDelegationDepth: 2 - index } }),
    });
    const signed = issuer.signJws(
      payload(index === 1 && variant === "widened" ? [...granted, extra] : granted),
      { typ: format.typ },
    );
    // The parent covers the added capability, so only the signature check finds the tampering.
    const token =
      isLeaf && variant === "altered" ? withPayload(signed, payload(grants[index - 1] ?? [])) : signed;
    above.push({ jti: shared.jti, digest: sha256Hex(token), token });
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
