import type { Json } from "@/lib/json/value";

/** The one description of a card's members, which both validation and the signed payloads follow. */
export type Shape =
  { kind: "string" | "boolean" | "free" } | { kind: "list" | "map"; of: Shape } | MessageShape;

export interface MessageShape {
  kind: "message";
  members: Record<string, Member>;
  /** It holds one of its members and no more. */
  oneOf: boolean;
}

export interface Member {
  shape: Shape;
  /** `tracked` is optional, but a value that is present counts even when it is empty or false. */
  presence: "required" | "tracked" | "plain";
  /** What an absent member stands for, where that is not an empty value. */
  fallback?: Json;
}

export const STRING: Shape = { kind: "string" };
export const BOOLEAN: Shape = { kind: "boolean" };
export const FREE: Shape = { kind: "free" };

export function listOf(of: Shape): Shape {
  return { kind: "list", of };
}

export function mapOf(of: Shape): Shape {
  return { kind: "map", of };
}

export function required(shape: Shape): Member {
  return { shape, presence: "required" };
}

export function tracked(shape: Shape): Member {
  return { shape, presence: "tracked" };
}

export function message(members: Record<string, Member | Shape>): MessageShape {
  const declared = Object.entries(members).map(([name, member]) => [
    name,
    "kind" in member ? { shape: member, presence: "plain" } : member,
  ]);
  return { kind: "message", members: Object.fromEntries(declared), oneOf: false };
}

export function oneOf(members: Record<string, Shape>): MessageShape {
  return { ...message(members), oneOf: true };
}

/** Whether a value is of the shape's JSON type. Its members are not looked at. */
export function fits(value: Json, { kind }: Shape): boolean {
  if (kind === "string" || kind === "boolean") return typeof value === kind;
  return typeof value === "object" && value !== null && Array.isArray(value) === (kind === "list");
}
