import { expect, test } from "vitest";
import { callerOf } from "./bridge";
import { createCallerTagger } from "./caller";

function callerFor(headers, { peer = "203.0.113.9", proxies = [] } = {}) {
  const request = { headers: { host: "agentprint.example", ...headers }, socket: { remoteAddress: peer } };
  createCallerTagger(proxies, "https://agentprint.example")(request);
  return callerOf(new Headers(request.headers));
}

test("a forged X-Forwarded-For or client header gains nothing", () => {
  const forged = { "x-forwarded-for": "198.51.100.1", "x-agentprint-client": "someone" };
  expect(callerFor(forged).client).toBe("203.0.113.9");
  expect(callerFor(forged, { proxies: ["10.0.0.0/8"] }).client).toBe("203.0.113.9");
});

test.each([
  ["198.51.100.1, 203.0.113.7, 10.0.0.2", "203.0.113.7"],
  ["203.0.113.7:50123", "203.0.113.7"],
  ["2001:db8:1:2:aaaa::1", "2001:db8:1:2::/64"],
  ["not an address", "10.0.0.1"],
])("behind a trusted proxy, %s is the client %s", (forwarded, client) => {
  const options = { peer: "::ffff:10.0.0.1", proxies: ["10.0.0.0/8"] };
  expect(callerFor({ "x-forwarded-for": forwarded }, options).client).toBe(client);
});

test.each([
  [{}, false],
  [{ host: "127.0.0.1:3000", origin: "http://127.0.0.1:3000", "sec-fetch-site": "same-origin" }, false],
  [{ host: "app:3000", origin: "https://agentprint.example" }, false],
  [{ "sec-fetch-site": "cross-site", "x-agentprint-cross-site": "false" }, true],
  [{ origin: "https://other.example" }, true],
  [{ origin: "null" }, true],
  [{ host: "localhost:3000", referer: "http://localhost:8080/page" }, true],
  [{ host: "rebound.example:3000", origin: "http://rebound.example:3000" }, true],
])("%j is cross-site: %s", (headers, crossSite) => {
  expect(callerFor(headers).crossSite).toBe(crossSite);
});
