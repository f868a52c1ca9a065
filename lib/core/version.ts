import manifest from "@/package.json" with { type: "json" };

export const VERSION: string = manifest.version;

/** Raise the last number whenever a capture could be judged differently between two releases. */
export const RULES_VERSION = `${VERSION}+rules.2`;
