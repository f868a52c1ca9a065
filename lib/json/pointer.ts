import { isObject, type Json, ownMember } from "./value";

export type JsonPath = readonly (string | number)[];

export function childPointer(parent: string, step: string | number): string {
  const name = String(step);
  return `${parent}/${/[~/]/.test(name) ? name.replaceAll("~", "~0").replaceAll("/", "~1") : name}`;
}

export function toPointer(path: JsonPath): string {
  return path.reduce<string>(childPointer, "");
}

export function pointerSteps(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function valueAt(root: Json | undefined, pointer: string): Json | undefined {
  let value = root;
  for (const step of pointerSteps(pointer)) {
    if (Array.isArray(value)) value = /^(0|[1-9]\d*)$/.test(step) ? value[Number(step)] : undefined;
    else value = isObject(value) ? ownMember(value, step) : undefined;
  }
  return value;
}
