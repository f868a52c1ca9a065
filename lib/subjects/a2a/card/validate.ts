import { isObject, type JsonObject, ownMember } from "@/lib/json/value";
import type { Fault } from "../checks/rules";
import { child, entries, type Field, foldName, isSet, items, text, typedChoice } from "./field";
import { CURRENT_CARD, FLAT_SCHEME, OLDER_CARD, SCHEME, SCOPE_LIST } from "./schemas";
import { fits, type Member, type MessageShape, type Shape } from "./shape";
import { versionOf } from "./version";

/** Required members that real cards often lack, and that a client can do without. */
const FORGIVABLE = new Set([
  "capabilities",
  "defaultInputModes",
  "defaultOutputModes",
  "tags",
  "scopes",
  "protocolVersion",
]);
/** Required members that are of no use when empty. */
const VITAL = new Set(["name", "id", "url", "supportedInterfaces", "protocolBinding"]);

const FLAT_SCHEME_NEEDS: Record<string, string[]> = {
  apiKey: ["name", "in"],
  http: ["scheme"],
  oauth2: ["flows"],
  openIdConnect: ["openIdConnectUrl"],
  mutualTLS: [],
};

const TYPE_NAMES: Record<Shape["kind"], string> = {
  string: "a string",
  boolean: "true or false",
  list: "an array",
  map: "an object",
  message: "an object",
  free: "an object",
};

/** Where a card departs from the schema of its version. Unknown members are allowed. */
export function* schemaFaults(value: JsonObject): Iterable<Fault> {
  const card = { value, pointer: "" };
  const isOlder = isSet(child(card, "url")) && versionOf(card).specVersion !== "1.0";
  yield* faultsIn(card, isOlder ? OLDER_CARD : CURRENT_CARD);
  yield* repeatedSkillIds(card);
}

function* faultsIn(field: Field, shape: Shape): Iterable<Fault> {
  if (shape === SCOPE_LIST && Array.isArray(field.value)) yield { rule: "bare-scope-list", ...field };
  else if (!fits(field.value ?? null, shape))
    yield { rule: "wrong-type", ...field, about: TYPE_NAMES[shape.kind] };
  else if (shape === SCHEME || shape === FLAT_SCHEME) yield* schemeFaults(field, shape);
  else if (shape.kind === "message") yield* messageFaults(field, shape);
  else if (shape.kind === "list") for (const item of items(field)) yield* faultsIn(item, shape.of);
  else if (shape.kind === "map") for (const [, entry] of entries(field)) yield* faultsIn(entry, shape.of);
}

function* messageFaults(field: Field, shape: MessageShape): Iterable<Fault> {
  const typed = shape.oneOf ? typedChoice(field) : undefined;
  const chosen = typed && ownMember(shape.members, typed[0]);
  if (typed && chosen) {
    yield { rule: "typed-object-form", ...field, about: typed[0] };
    yield* faultsIn(typed[1], chosen.shape);
    return;
  }
  const names = Object.keys(shape.members);
  if (shape.oneOf && names.filter((name) => isSet(child(field, name))).length !== 1) {
    yield { rule: "not-one-choice", ...field, about: names.join(", ") };
  }
  yield* spellingFaults(field, names);
  for (const [name, member] of Object.entries(shape.members))
    yield* memberFaults(child(field, name), name, member);
}

function* spellingFaults(field: Field, names: string[]): Iterable<Fault> {
  const known = new Map(names.map((name) => [foldName(name), name]));
  for (const [spelling, member] of entries(field)) {
    const name = known.get(foldName(spelling));
    if (name === undefined || name === spelling) continue;
    const read = child(field, name);
    const isTwin = read.value !== undefined && read.pointer !== member.pointer;
    yield { rule: isTwin ? "member-spelled-twice" : "member-misspelled", ...member, about: name };
  }
}

function* memberFaults(field: Field, name: string, { shape, presence }: Member): Iterable<Fault> {
  const isEmpty = field.value === "" || (Array.isArray(field.value) && field.value.length === 0);
  if (presence === "required" && !isSet(field)) {
    yield { rule: FORGIVABLE.has(name) ? "missing-detail" : "missing-member", ...field, about: name };
  } else if (presence === "required" && isEmpty && fits(field.value ?? null, shape)) {
    yield { rule: VITAL.has(name) ? "missing-member" : "empty-member", ...field, about: name };
  } else if (isSet(field)) yield* faultsIn(field, shape);
}

/** Cards of each version borrow the other's form of scheme, and a hybrid has both at once. */
function* schemeFaults(scheme: Field, expected: Shape): Iterable<Fault> {
  const isFlat = isSet(child(scheme, "type"));
  const isWrapped =
    typedChoice(scheme) !== undefined ||
    Object.keys(SCHEME.members).some((name) => isSet(child(scheme, name)));
  const isExpectedForm = expected === SCHEME ? isWrapped : isFlat;
  if (!isExpectedForm && (isFlat || isWrapped)) yield { rule: "scheme-of-other-version", ...scheme };
  if (isWrapped || (expected === SCHEME && !isFlat)) yield* messageFaults(scheme, SCHEME);
  if (isFlat || (expected === FLAT_SCHEME && !isWrapped)) yield* flatSchemeFaults(scheme);
}

function* flatSchemeFaults(scheme: Field): Iterable<Fault> {
  yield* messageFaults(scheme, FLAT_SCHEME);
  const type = text(scheme, "type");
  if (type === null) return;
  const needs = ownMember(FLAT_SCHEME_NEEDS, type);
  const types = Object.keys(FLAT_SCHEME_NEEDS).join(", ");
  if (!needs) yield { rule: "not-one-choice", ...child(scheme, "type"), about: types };
  for (const name of needs ?? []) {
    if (!isSet(child(scheme, name))) yield { rule: "missing-member", ...child(scheme, name), about: name };
  }
}

function* repeatedSkillIds(card: Field): Iterable<Fault> {
  const seen = new Set<string>();
  for (const skill of items(child(card, "skills")).filter(({ value }) => isObject(value))) {
    const id = text(skill, "id");
    if (id !== null && seen.has(id)) yield { rule: "repeated-skill-id", ...child(skill, "id") };
    if (id !== null) seen.add(id);
  }
}
