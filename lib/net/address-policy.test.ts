import { describe, expect, test } from "vitest";
import { AllowList, isPublicAddress, looksPrivate, permittedAddresses } from "./address-policy";

describe("isPublicAddress", () => {
  test.each(["8.8.8.8", "93.184.216.34", "172.32.0.1", "100.128.0.1", "2606:4700::1111", "[2a00:1450::1]"])(
    "%s is public",
    (address) => {
      expect(isPublicAddress(address)).toBe(true);
    },
  );

  test.each([
    ...[
      "0.0.0.0",
      "0.1.2.3",
      "10.0.0.1",
      "127.0.0.1",
      "127.255.0.3",
      "169.254.169.254",
      "172.16.0.1",
      "192.168.1.1",
    ],
    ...["100.64.0.1", "100.100.100.200", "192.0.0.192", "192.0.2.1", "198.18.0.1", "224.0.0.1", "240.0.0.1"],
    ...[
      "255.255.255.255",
      "168.63.129.16",
      "::",
      "::1",
      "::7f00:1",
      "::ffff:127.0.0.1",
      "::ffff:8.8.8.8",
      "4000::1",
    ],
    ...[
      "fe80::1",
      "fe80::1%eth0",
      "fec0::1",
      "fd00:ec2::254",
      "ff02::1",
      "64:ff9b::a00:1",
      "2002:7f00:1::",
      "2001::1",
    ],
    ...["2001:db8::1", "0177.0.0.1", "2130706433", "example.com", ""],
  ])("%j is not", (address) => {
    expect(isPublicAddress(address)).toBe(false);
  });
});

test.each([
  ["localhost", true],
  ["app.localhost.", true],
  ["db", true],
  ["metadata.google.internal", true],
  ["[::1]", true],
  ["internal.example.com", false],
  ["8.8.8.8", false],
])("looksPrivate(%s) is %s", (host, expected) => {
  expect(looksPrivate(host)).toBe(expected);
});

describe("permittedAddresses", () => {
  const permitted = (url, addresses, entries = []) =>
    permittedAddresses(new URL(url), addresses, new AllowList(entries));

  test("needs HTTPS and every address public", () => {
    expect(permitted("https://a.example", ["8.8.8.8", "2606:4700::1"])).toHaveLength(2);
    expect(permitted("https://a.example", ["8.8.8.8", "10.0.0.1"])).toEqual([]);
    expect(permitted("http://a.example", ["8.8.8.8"])).toEqual([]);
  });

  test("a listed name may be private and plain, but not its subdomains or look-alikes", () => {
    expect(permitted("http://MCP.corp.:81", ["10.0.0.1"], [" mcp.CORP "])).toEqual(["10.0.0.1"]);
    expect(permitted("https://x.mcp.corp", ["10.0.0.1"], ["mcp.corp"])).toEqual([]);
    expect(permitted("https://mcp.corp.example", ["10.0.0.1"], ["mcp.corp"])).toEqual([]);
  });

  test("a listed range lets through only the addresses within it", () => {
    expect(permitted("http://a.example", ["10.1.0.9", "10.2.0.9", "8.8.8.8"], ["10.1.0.0/16"])).toEqual([
      "10.1.0.9",
    ]);
    expect(permitted("http://localhost", ["::1", "127.0.0.1"], ["127.0.0.1"])).toEqual(["127.0.0.1"]);
    expect(permitted("http://[::1]", ["::1"], ["127.0.0.0/8"])).toEqual([]);
    expect(permitted("http://[::1]", ["::1"], ["[::1]"])).toEqual(["::1"]);
  });

  test.each(["localhost:80", "http://localhost:80/mcp"])("the entry %s covers that port alone", (entry) => {
    expect(permitted("http://localhost", ["127.0.0.1"], [entry])).toEqual(["127.0.0.1"]);
    expect(permitted("http://localhost:5432", ["127.0.0.1"], [entry])).toEqual([]);
  });

  test.each(["*", "*.corp", "10.0.0.0/33", "a b"])("the entry %j is refused", (entry) => {
    expect(() => new AllowList([entry])).toThrow(/not a host name/);
  });
});
