import { childPointer } from "@/lib/json/pointer";
import { isObject, type Json, type JsonObject } from "@/lib/json/value";

/** A string that a model would read. */
export interface Place {
  text: string;
  pointer: string;
  isMemberName: boolean;
  /** It names a tool's parameter or a prompt's argument. */
  isParameter: boolean;
  /** The name of the parameter or other member whose definition it is part of. */
  holder: string | undefined;
  /** It belongs to the schema of a boolean. */
  inSwitch: boolean;
}

interface Visit {
  value: Json;
  pointer: string;
  /** Its member name, the object that has it, and the name of the member that holds that object. */
  name?: string;
  owner?: JsonObject;
  section?: string;
}

function childrenOf({ value, pointer, name, section }: Visit): Visit[] {
  if (Array.isArray(value))
    return value.map((item, index) => ({ value: item, pointer: `${pointer}/${index}`, section: name }));
  if (!isObject(value)) return [];
  return Object.entries(value).map(([member, child]) => ({
    value: child,
    pointer: childPointer(pointer, member),
    name: member,
    owner: value,
    section: name ?? section,
  }));
}

/** Every string and member name, in document order. It keeps its own stack, so depth is no danger. */
export function* placesIn(root: Json, rootPointer: string): Generator<Place> {
  const pending: Visit[] = [{ value: root, pointer: rootPointer }];
  for (let visit = pending.pop(); visit; visit = pending.pop()) {
    const { value, pointer, name, owner, section } = visit;
    const inSwitch = owner?.type === "boolean";
    if (name !== undefined) {
      yield {
        text: name,
        pointer,
        isMemberName: true,
        isParameter: section === "properties",
        holder: section,
        inSwitch,
      };
    }
    if (typeof value === "string") {
      const isParameter = section === "arguments" && name === "name";
      yield { text: value, pointer, isMemberName: false, isParameter, holder: section, inSwitch };
    } else for (const child of childrenOf(visit).reverse()) pending.push(child);
  }
}
