import { toPointer } from "@/lib/json/pointer";
import { isObject, type Json, type JsonObject } from "@/lib/json/value";

/** A value within the scanned one. `key` is its member name or index in `parent`. */
interface Location {
  value: Json;
  key?: string | number;
  parent?: Location;
  inOutput: boolean;
}

/** A string that a model would read. */
export interface Place {
  text: string;
  isMemberName: boolean;
  /** It names something that the model fills in: a tool's parameter or a prompt's argument. */
  isParameter: boolean;
  /** It belongs to the schema of a boolean. */
  inSwitch: boolean;
  location: Location;
}

/** Worked out only for a finding, since most places have none. */
export function pointerOf({ location }: Place): string {
  const keys: (string | number)[] = [];
  for (let at: Location | undefined = location; at?.key !== undefined; at = at.parent) keys.push(at.key);
  return toPointer(keys.reverse());
}

/** The name of the parameter whose description, title or the like the place is. */
export function parameterOf({ location: { parent } }: Place): string | undefined {
  return parent?.parent?.key === "properties" ? String(parent.key) : undefined;
}

/** Calls `visit` for every string and member name, in document order. It keeps its own stack, so depth is no danger. */
export function visitPlaces(root: Json, visit: (place: Place) => void): void {
  const pending: Location[] = [{ value: root, inOutput: false }];
  for (let location = pending.pop(); location; location = pending.pop()) {
    const { value, key, parent, inOutput } = location;
    if (typeof key === "string") {
      const isParameter = parent?.key === "properties" && !inOutput;
      visit({ text: key, isMemberName: true, isParameter, inSwitch: false, location });
    }
    if (typeof value === "string") {
      const isParameter = key === "name" && parent?.parent?.key === "arguments";
      const inSwitch = (parent?.value as JsonObject | undefined)?.type === "boolean";
      visit({ text: value, isMemberName: false, isParameter, inSwitch, location });
    } else if (Array.isArray(value)) {
      for (let index = value.length - 1; index >= 0; index--)
        pending.push({ value: value[index] as Json, key: index, parent: location, inOutput });
    } else if (isObject(value)) {
      const isOutput = inOutput || (key === "outputSchema" && parent?.key !== "properties");
      for (const name of Object.keys(value).reverse())
        pending.push({ value: value[name] as Json, key: name, parent: location, inOutput: isOutput });
    }
  }
}
