import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isProblem } from "@/lib/core/problem";
import { dats, decide, receipts, SCOPE, T, verify } from "@/testing/delegation/chains";
import { matcher } from "./formats/capabilities";
import { dat } from "./formats/dat";
import { receipt } from "./formats/receipt";
import { readChain } from "./read-chain";
import { chainSchema } from "./result";

const SEEDED = { seed: 20261111, numRuns: 150 };

/** Every name of up to `length` segments drawn from `segments`. */
function names(segments, length) {
  if (length === 1) return segments;
  return [
    ...segments,
    ...names(segments, length - 1).flatMap((rest) => segments.map((first) => `${first}:${rest}`)),
  ];
}

describe.each([
  { format: receipt, chainOf: receipts, claim: "cap", sizes: { minLength: 1, maxLength: 3 } },
  { format: dat, chainOf: dats, claim: "scope", sizes: { minLength: 3, maxLength: 4 } },
])("$format.typ", ({ format, chainOf, claim, sizes }) => {
  test("covering is transitive, for every capability of up to five segments", () => {
    const all = names(["a", "b", "*"], 5);
    const covered = new Map(
      all.map((granted) => {
        const match = matcher(format.grammar, [granted]);
        return [granted, new Set(all.filter((wanted) => match(wanted).coverage === "covered"))];
      }),
    );
    const leaks = [...covered].flatMap(([parent, children]) =>
      [...children]
        .filter((child) => [...covered.get(child)].some((name) => !children.has(name)))
        .map((child) => [parent, child]),
    );
    expect(leaks).toEqual([]);
  });

  test("no valid child allows a tool that its parent does not", async () => {
    const segment = fc.constantFrom("a", "a", "a", "A", "b", "*", "*", "*", "*", "a*");
    const capability = fc.array(segment, sizes).map((parts) => parts.join(":"));
    const granted = (maxLength) => fc.array(capability, { minLength: 1, maxLength, size: "max" });
    const tools = names(["a", "b"], 4);
    let allowed = 0;
    const property = fc.asyncProperty(granted(6), granted(1), async (parent, child) => {
      const chain = chainOf({ [claim]: parent }, { [claim]: child });
      const { effectiveCapabilities } = await verify(chain);
      const match = matcher(format.grammar, effectiveCapabilities);
      for (const tool of tools.filter((name) => match(name).coverage === "covered").slice(-3)) {
        expect((await decide(chain.slice(0, 1), { tool })).decision).toBe("ALLOW");
        allowed++;
      }
    });
    await fc.assert(property, SEEDED);
    expect(allowed).toBeGreaterThan(30);
  }, 30_000);

  test("no altered token is accepted", async () => {
    const chain = chainOf({}, {});
    expect((await verify(chain)).status).toBe("VALID");
    // Counted from the end, where small numbers reach the spare bits of the signature's last character.
    const edit = fc.record({
      link: fc.nat(1),
      fromEnd: fc.oneof(fc.nat(2), fc.nat(Math.min(...chain.map(({ length }) => length)))),
      removed: fc.nat(2),
      inserted: fc.string({ unit: fc.constantFrom(..."ABQRghwx09-_.=+/ é"), maxLength: 2 }),
    });
    const property = fc.asyncProperty(edit, async ({ link, fromEnd, removed, inserted }) => {
      const token = chain[link];
      const at = token.length - fromEnd;
      const altered = token.slice(0, at) + inserted + token.slice(at + removed);
      fc.pre(altered !== token);
      expect((await verify(chain.with(link, altered))).status).not.toBe("VALID");
    });
    await fc.assert(property, { ...SEEDED, numRuns: 500 });
  }, 30_000);

  test("a signed token with any value for any claim gets an answer", async () => {
    const name = fc.constantFrom(
      "iss",
      "aud",
      "sub",
      claim,
      "nbf",
      "exp",
      "jti",
      "constraints",
      "delegationChain",
    );
    const property = fc.asyncProperty(name, fc.jsonValue(), async (replaced, value) => {
      const chain = await verify(chainOf({ [replaced]: value }, { [replaced]: value }));
      expect(chainSchema.safeParse(chain).error).toBeUndefined();
    });
    await fc.assert(property, SEEDED);
  }, 30_000);
});

test("no valid child's own constraints allow a use that its parent's deny", async () => {
  const some = (...values) => fc.subarray(values);
  const ranges = some("10.0.0.0/8", "10.1.0.0/16", "0.0.0.0/0");
  const window = fc.record({ start_hour: fc.constantFrom(0, 9, 22), end_hour: fc.constantFrom(2, 11, 23) });
  const spelt = (spellings, value) => fc.dictionary(fc.constantFrom(...spellings), value, { maxKeys: 2 });
  const pair = fc.oneof(
    ...[
      spelt(["allowedIPs", "ipAllowlist"], ranges),
      spelt(["deniedIPs", "ipDenylist"], ranges),
      spelt(["geofence", "allowedCountries"], some("AU", "NZ")),
      spelt(["timeWindows"], fc.array(window, { maxLength: 2 })),
    ].map((constraints) => fc.tuple(constraints, constraints)),
  );
  const use = fc.record({
    ip: fc.constantFrom("10.1.0.1", "10.2.0.1", "192.0.2.1"),
    country: fc.constantFrom("AU", "NZ", "US"),
  });
  const outcomes = async (constraints, context) => {
    const answer = await decide(dats({ constraints, exp: T + 60 }), { tool: SCOPE, context });
    return answer.constraints.map(({ outcome }) => outcome);
  };
  let violations = 0;
  const property = fc.asyncProperty(pair, use, async ([parent, child], context) => {
    if ((await verify(dats({ constraints: parent }, { constraints: child }))).status !== "VALID") return;
    if (!(await outcomes(parent, context)).includes("VIOLATED")) return;
    violations++;
    expect(await outcomes(child, context)).toContain("VIOLATED");
  });
  await fc.assert(property, { ...SEEDED, numRuns: 400 });
  expect(violations).toBeGreaterThan(10);
}, 30_000);

test("any pasted text is refused with a problem, or grants nothing", async () => {
  const property = fc.asyncProperty(fc.oneof(fc.string({ unit: "binary" }), fc.json()), async (text) => {
    const answer = await Promise.resolve(text)
      .then(readChain)
      .then(verify)
      .catch((error) => error);
    expect(isProblem(answer) || answer.status === "MALFORMED").toBe(true);
  });
  await fc.assert(property, SEEDED);
});
