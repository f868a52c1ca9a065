import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pendingSchemaSql } from "./schema-diff";

test("the migrations give exactly the schema", async () => {
  expect(await pendingSchemaSql()).toBeNull();
});

test("a model without a migration is noticed", async () => {
  const schema = `${readFileSync("prisma/schema.prisma", "utf8")}\nmodel Extra {\n  id Int @id\n}\n`;
  expect(await pendingSchemaSql(schema)).toContain('CREATE TABLE "Extra"');
});
