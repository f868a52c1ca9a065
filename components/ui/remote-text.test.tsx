import { renderToStaticMarkup as html } from "react-dom/server";
import { expect, test } from "vitest";
import { RemoteLink, RemoteText } from "./remote-text";

test("markup stays text, and invisible characters become labels", () => {
  const shown = html(<RemoteText>{"<b>a\u202eb</b>"}</RemoteText>);
  expect(shown).toMatch(/^<bdi>&lt;b&gt;a<span[^>]*>U\+202E<\/span>b&lt;\/b&gt;<\/bdi>$/);
});

test("a long invisible run is one label", () => {
  expect(html(<RemoteText>{"\u200b".repeat(500)}</RemoteText>)).toContain(">U+200B +499 invisible<");
});

test("a text that is cut short says so", () => {
  expect(html(<RemoteText>{"a".repeat(30_000)}</RemoteText>)).toContain("10,000 more characters not shown");
});

test.each([
  ["https://example.com/a", true],
  ["javascript:alert(1)", false],
  ["data:text/html,a", false],
  ["//example.com", false],
  ["https://", false],
])("%s is a link: %s", (href, linked) => {
  expect(html(<RemoteLink href={href} />).startsWith("<a ")).toBe(linked);
});
