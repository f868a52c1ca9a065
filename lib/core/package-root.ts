import { createRequire } from "node:module";
import path from "node:path";

/** Found through the package's own name, so it holds for the source and the bundle alike. */
export const PACKAGE_ROOT: string = path.dirname(
  createRequire(import.meta.url).resolve("agentprint/package.json"),
);
