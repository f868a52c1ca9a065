import { plural } from "@/lib/core/wording";
import type { ResolveOptions } from "@/lib/did/method";
import { createResolver } from "@/lib/did/resolve";
import type { JsonObject } from "@/lib/json/value";
import {
  type CheckResult,
  type CheckResults,
  fail,
  firstBlocker,
  pass,
  skip,
  statusOf,
  toChecks,
  undecided,
  worstOfEachCheck,
} from "./check-result";
import { decodeChain } from "./decode";
import type { Format, Grant } from "./formats/format";
import { type JudgedLink, judgeLink, type Lookups } from "./link";
import { refuseOversized } from "./read-chain";
import type { Chain, Link } from "./result";
import { createRevocationCheck } from "./revocation";
import { isoTime, LIMITATIONS, quote, quoteAll, VERDICTS } from "./wording";

export interface ChainRequest {
  /** Root first. */
  chain: string[];
  trustedRoots?: string[];
  audience?: string;
  /** The time to judge at, if not now. */
  at?: Date;
  /** Documents to use instead of resolving, keyed by DID. */
  didDocuments?: ReadonlyMap<string, JsonObject>;
}

export interface Authority {
  format: Format;
  /** Root first. */
  grants: Grant[];
}

export interface Verified {
  chain: Chain;
  /** What the chain grants. Null unless it is VALID, so nothing can be authorised from any other. */
  authority: Authority | null;
}

export async function verifyChain(request: ChainRequest, world: ResolveOptions): Promise<Verified> {
  refuseOversized(request.chain);
  const terms = { at: request.at ?? world.now(), audience: request.audience };
  const decoded = decodeChain(request.chain);
  const blank = blankChain(request, decoded.format, terms.at);
  if ("malformed" in decoded) {
    const headline = `${VERDICTS.MALFORMED} ${firstBlocker(Object.values(decoded.malformed))?.detail}`;
    return { chain: { ...blank, headline, checks: toChecks(decoded.malformed) }, authority: null };
  }

  const { format, tokens } = decoded;
  const lookups: Lookups = {
    resolver: createResolver(world, request.didDocuments),
    checkRevocation: createRevocationCheck(world),
  };
  const links = await Promise.all(
    tokens.map((token, index) => judgeLink(token, tokens.slice(0, index), terms, lookups)),
  );
  const grants = tokens.flatMap(({ grant }) => grant ?? []);
  const whole = checkWhole(format, links, request.trustedRoots);
  const ofLinks = links.map(numbered);
  const results = [whole, ...ofLinks].flatMap((checked) => Object.values(checked));
  const status = statusOf(results);
  const granted = status === "VALID" ? (grants.at(-1)?.capabilities ?? []) : [];
  const chain: Chain = {
    ...blank,
    status,
    root: tokens[0]?.grant?.issuer ?? null,
    leaf: tokens.at(-1)?.grant?.subject ?? null,
    effectiveCapabilities: granted.filter((capability) => format.grammar.split(capability)),
    notAfter: grants.length > 0 ? isoTime(Math.min(...grants.map(({ expires }) => expires))) : null,
    trustedRoot: request.trustedRoots ? whole.root?.status === "PASS" : null,
    checks: toChecks({ ...whole, ...worstOfEachCheck(ofLinks) }),
    warnings: results.filter(({ status }) => status === "WARN").map(({ detail }) => detail),
    limitations: [...blank.limitations, ...uncheckedIn(links)],
    links: links.map(({ link }) => link),
  };
  const headline = `${VERDICTS[status]} ${firstBlocker(results)?.detail ?? describeGrant(chain)}`;
  return { chain: { ...chain, headline }, authority: status === "VALID" ? { format, grants } : null };
}

/** A result that grants nothing, with all that can be said before any token is judged. */
function blankChain(request: ChainRequest, format: Format | null, at: Date): Chain {
  const overrides = (["at", "didDocuments"] as const).filter((name) => request[name] !== undefined);
  return {
    status: "MALFORMED",
    headline: VERDICTS.MALFORMED,
    format: format?.name ?? null,
    root: null,
    leaf: null,
    effectiveCapabilities: [],
    notAfter: null,
    trustedRoot: request.trustedRoots ? false : null,
    judgedAt: at.toISOString(),
    overrides,
    checks: [],
    warnings: [],
    limitations: [
      LIMITATIONS.conduct,
      LIMITATIONS.possession,
      ...(request.trustedRoots ? [] : [LIMITATIONS.advisory]),
      ...overrides.map((name) => LIMITATIONS[name]),
      ...(format ? [format.limitation] : []),
    ],
    links: [],
  };
}

function checkWhole(format: Format, links: JudgedLink[], trusted: string[] | undefined): CheckResults {
  return {
    depth: pass(`It has ${plural(links.length, "link")}, of at most ${format.maxLinks}.`),
    ...(isLeafFirst(links.map(({ link }) => link)) && {
      order: fail("The tokens are leaf first. Reverse them, so that the root is first."),
    }),
    root: checkRoot(links[0], trusted),
  };
}

function isLeafFirst(links: Link[]): boolean {
  const flows = (order: Link[]): boolean =>
    order.slice(1).every(({ issuer }, above) => issuer !== null && issuer === order[above]?.audience);
  return !flows(links) && flows(links.toReversed());
}

function checkRoot(first: JudgedLink | undefined, trusted: string[] | undefined): CheckResult {
  if (!trusted) return skip("No trusted root was given, so any root is accepted.");
  const root = first?.link.issuer;
  if (!root) return undecided("The first token cannot be read, so the root is unknown.");
  if (first.results.linkage?.status === "UNDECIDED") {
    return undecided("The root is unknown, as the first token lists ancestors that were not supplied.");
  }
  return trusted.includes(root)
    ? pass(`${quote(root)} is a trusted root.`)
    : fail(`Its root, ${quote(root)}, is not among the trusted roots.`);
}

function numbered({ link, results }: JudgedLink): CheckResults {
  return Object.fromEntries(
    Object.entries(results).map(([id, { status, detail }]) => [
      id,
      { status, detail: `Link ${link.index + 1}: ${detail}` },
    ]),
  );
}

function uncheckedIn(links: JudgedLink[]): string[] {
  return [
    ...(links.some(({ results }) => results.postQuantum) ? [LIMITATIONS.postQuantum] : []),
    ...(links.some(({ results }) => results.revocation?.status === "SKIP") ? [LIMITATIONS.revocation] : []),
  ];
}

function describeGrant({ effectiveCapabilities, notAfter }: Chain): string {
  return effectiveCapabilities.length > 0
    ? `It grants ${quoteAll(effectiveCapabilities)} until ${notAfter}.`
    : "Its last link grants no capability.";
}
