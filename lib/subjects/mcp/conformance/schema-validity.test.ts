import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020";
import { expect, test } from "vitest";
import { subschemasOf } from "../schema/walk";
import { validityFaults } from "./schema-validity";

const VALUES = [
  null,
  true,
  -1,
  1,
  0.5,
  "",
  "a b#c",
  "string",
  [],
  [1, 1],
  ["a"],
  [{}],
  {},
  { a: 1 },
  { a: {} },
];

test.each([
  ["https://json-schema.org/draft/2020-12/schema", new Ajv2020()],
  ["http://json-schema.org/draft-07/schema#", new Ajv()],
])("whatever the meta-schema of %s refuses is one finding", ($schema, ajv) => {
  const keywords = Object.values(ajv.schemas)
    .flatMap(({ schema }) => Object.keys(schema.properties ?? {}))
    // No tool's schema has a use for these.
    .filter((keyword) => !/^\$(vocabulary|recursive)/.test(keyword));
  const refused = keywords
    .flatMap((keyword) => VALUES.map((value) => ({ $schema, properties: { p: { [keyword]: value } } })))
    .filter((schema) => !ajv.validateSchema(schema));
  expect(refused.length).toBeGreaterThan(400);
  const faultsOf = (schema) => [...validityFaults(subschemasOf(schema, ""))];
  const missed = refused.filter((schema) => faultsOf(schema).length !== 1);
  expect(missed.map(({ properties }) => JSON.stringify(properties.p))).toEqual([]);
});
