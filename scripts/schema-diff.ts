import { readFileSync } from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { readMigrations } from "@/lib/store/migrate";

type Engine = typeof import("@prisma/schema-engine-wasm");

/** Prisma's schema engine as WebAssembly, which unlike the native one needs no download. */
async function loadEngine(): Promise<Engine["SchemaEngine"]> {
  const wasm = readFileSync(
    path.join(PACKAGE_ROOT, "node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm"),
  );
  const imports = { "./schema_engine_bg.js": bindings } as unknown as WebAssembly.Imports;
  const { instance } = await WebAssembly.instantiate(wasm, imports);
  const engine = bindings as unknown as Engine & { __wbg_set_wasm(exports: WebAssembly.Exports): void };
  engine.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return engine.SchemaEngine;
}

/** Its bindings hold global state, so it can be loaded only once. */
const SchemaEngine = await loadEngine();

/** The SQL that would take a fully migrated database to the schema; null when they agree. */
export async function pendingSchemaSql(
  schema: string = readFileSync(path.join(PACKAGE_ROOT, "prisma/schema.prisma"), "utf8"),
): Promise<string | null> {
  const pglite = await PGlite.create();
  try {
    for (const { script } of readMigrations()) await pglite.exec(script);
    const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(pglite));
    const engine = await SchemaEngine.new({ datamodels: [["schema.prisma", schema]] }, () => {}, adapter);
    const files = [{ path: "schema.prisma", content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? null : stdout;
  } finally {
    await pglite.close();
  }
}
