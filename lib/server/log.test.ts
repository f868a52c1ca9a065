import { expect, test } from "vitest";
import { Problem } from "@/lib/core/problem";
import { describeFault } from "./log";
import { routeName } from "./route-name";

test("a fault is logged by its place in the code, without its message", () => {
  const fault = describeFault(new TypeError("Cannot read https://a.example/?key=hunter2\n    at hunter2"));
  expect(fault).toMatchObject({ code: "INTERNAL_ERROR", error: "TypeError" });
  expect(fault.stack[0]).toContain("log.test.ts");
  expect(JSON.stringify(fault)).not.toContain("hunter2");
});

test("the database's reason is logged without the query", () => {
  const cause = new Error("Invalid invocation:\n{ token: 'hunter2' }\n\nCan't reach the server\n");
  const fault = describeFault(new Problem("STORE_UNAVAILABLE", "Away.", { cause }));
  expect(fault.reason).toBe("Can't reach the server");
  expect(JSON.stringify(fault)).not.toContain("hunter2");
});

test.each([
  ["/watches/abc?token=apw_1", "/watches/{id}"],
  ["/api/v1/mcp/inspect?endpoint=a/b", "/api/v1/mcp/inspect"],
  ["/badge/anything", "/badge"],
  ["/hunter2", "other"],
])("%s is logged as %s", (url, name) => {
  expect(routeName(url)).toBe(name);
});
