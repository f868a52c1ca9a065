import { clip } from "@/lib/core/wording";
import { valueAt } from "@/lib/json/pointer";
import { asString, type JsonObject } from "@/lib/json/value";
import type { AgentInterface } from "../result";
import { child, children, type Field, items, text } from "./field";

type Listed = Omit<AgentInterface, "https" | "sameOrigin">;

/** Every address at which a client of any version might call the agent, the preferred one first. */
export function interfacesOf(card: Field, origin: string | null): AgentInterface[] {
  const protocolVersion = label(card, "protocolVersion");
  const listed = (name: string): Field[] => children(card, name).flatMap(items);
  const current = listed("supportedInterfaces").flatMap((entry) =>
    addressesOf(entry, {
      protocolBinding: label(entry, "protocolBinding") ?? label(entry, "transport"),
      protocolVersion: label(entry, "protocolVersion"),
    }),
  );
  const older = [
    ...addressesOf(card, {
      protocolBinding: label(card, "preferredTransport") ?? "JSONRPC",
      protocolVersion,
    }),
    ...listed("additionalInterfaces").flatMap((entry) =>
      addressesOf(entry, { protocolBinding: label(entry, "transport"), protocolVersion }),
    ),
  ];
  // The older members are meant to repeat each other, and on a hybrid card the newer ones too.
  const seen = new Set(current.map(identityOf));
  const novel = older.filter((entry) => !seen.has(identityOf(entry)) && seen.add(identityOf(entry)));
  return [...current, ...novel].map((entry) => ({
    ...entry,
    https: URL.parse(entry.url)?.protocol === "https:",
    sameOrigin: origin === null ? null : locate(entry)?.origin === origin,
  }));
}

/** Where an interface is, or null when its address is not absolute. gRPC writes `host:port`. */
export function locate({ url, protocolBinding }: Pick<Listed, "url" | "protocolBinding">): URL | null {
  const isHostAndPort = protocolBinding?.toUpperCase() === "GRPC" && !url.includes("/");
  const parsed = URL.parse(isHostAndPort ? `https://${url}` : url);
  return parsed?.host ? parsed : null;
}

/** Where the card gives the first of these members that stands beside an interface's URL. */
export function pointerBeside(card: JsonObject, { pointer }: AgentInterface, names: string[]): string {
  const holderPointer = pointer.slice(0, pointer.lastIndexOf("/"));
  const holder = { value: valueAt(card, holderPointer), pointer: holderPointer };
  const name = names.find((each) => text(holder, each) !== null);
  return name ? child(holder, name).pointer : pointer;
}

function addressesOf(entry: Field, protocol: Pick<Listed, "protocolBinding" | "protocolVersion">): Listed[] {
  return children(entry, "url").flatMap(({ value, pointer }) => {
    const url = asString(value);
    return url ? [{ url, ...protocol, tenant: label(entry, "tenant"), pointer }] : [];
  });
}

function identityOf({ url, protocolBinding }: Listed): string {
  return JSON.stringify([url, protocolBinding]);
}

/** Bounded, since one such value can be repeated in every interface. */
function label(field: Field, name: string): string | null {
  const value = text(field, name);
  return value && clip(value);
}
