import { expect, test } from "vitest";
import { authHeader } from "./auth-header";

test.each([
  ["Authorization", "", undefined],
  ["Authorization", "Bearer abc", { Authorization: "Bearer abc" }],
  ["Authorization", "abc", { Authorization: "Bearer abc" }],
  ["", "Basic YTpi", { Authorization: "Basic YTpi" }],
  ["Authorization", "X-Api-Key: abc", { "X-Api-Key": "abc" }],
  ["Authorization", "Authorization:Bearer abc", { Authorization: "Bearer abc" }],
  ["X-Api-Key:", "id:secret", { "X-Api-Key": "id:secret" }],
])("name %j and value %j", (name, value, headers) => {
  expect(authHeader(name, value)).toEqual(headers);
});
