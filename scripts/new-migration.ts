import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { MIGRATIONS_DIR } from "@/lib/store/migrate";
import { pendingSchemaSql } from "./schema-diff";

const name = process.argv[2];
if (!name || !/^\w+$/.test(name)) {
  console.error("Usage: npm run migration -- name_in_snake_case");
  process.exit(2);
}
const sql = await pendingSchemaSql();
if (sql === null) {
  console.log("The migrations already match prisma/schema.prisma.");
} else {
  const folder = path.join(
    MIGRATIONS_DIR,
    `${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`,
  );
  mkdirSync(folder);
  writeFileSync(path.join(folder, "migration.sql"), sql);
  console.log(`Wrote ${path.relative(process.cwd(), folder)}/migration.sql`);
}
