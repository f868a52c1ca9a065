import fc from "fast-check";
import { expect, test } from "vitest";
import { printableJson } from "@/lib/json/printable";
import { changeRow } from "./changes";
import { renderMarkdown } from "./markdown";
import { renderTerminal, screenOf } from "./terminal";

const PIECES = [
  "\n",
  "\r",
  " ",
  "\t",
  "::",
  "##[",
  "##vso[",
  "\x1b[2J",
  "\x9b",
  "\u202e",
  "`",
  "``",
  "\\",
  "|",
  "a",
  "1",
];
const MARKUP = ["<img>", "![a](b)", "@ana", "#1", "https://a.b", "www.a.b", "*", "&amp;", "$x$", ":x:"];
const remote = fc
  .array(fc.constantFrom(...PIECES, ...MARKUP), { maxLength: 30 })
  .map((parts) => parts.join(""));
const STEERING = /[^\P{Cc}\n]|\p{Cf}|^\s*::|##(vso)?\[/mu;

function pagesOf(text: string) {
  const row = {
    tag: "WARN",
    tone: "warn",
    name: text,
    text,
    notes: [
      { label: "was:", quote: text },
      { label: "fix:", text },
    ],
  };
  return [{ heading: row, sections: [{ title: "Findings", rows: [row, { tag: "", tone: "quiet", text }] }] }];
}

test("remote text steers neither a terminal nor a CI runner, in any format", () => {
  const property = fc.property(remote, (text) => {
    expect(renderTerminal(pagesOf(text), { colour: false, width: 40 })).not.toMatch(STEERING);
    expect(renderMarkdown(pagesOf(text))).not.toMatch(STEERING);
    expect(printableJson({ [text]: text })).not.toMatch(STEERING);
    expect(JSON.parse(printableJson({ [text]: text }))).toEqual({ [text]: text });
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

test("in Markdown, all but plain words stand in code spans", () => {
  const property = fc.property(remote, (text) => {
    const outsideCode = renderMarkdown(pagesOf(text))
      .replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, "")
      .replace(/^#+ |\*\*(WARN|Note|Result:)\*\*|_(was|fix):_|^ *- /gm, "");
    expect(outsideCode).toMatch(/^[\sA-Za-z\d]*$/);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

test("colour is for a terminal, unless NO_COLOR is set", () => {
  expect(screenOf({ isTTY: true }, {}).colour).toBe(true);
  expect(screenOf({ isTTY: true }, { NO_COLOR: "1" }).colour).toBe(false);
  expect(screenOf({}, {}).colour).toBe(false);
});

test("a change deep in a long text is in view", () => {
  const padding = "word ".repeat(2000);
  const change = { subject: "t", pointer: "", severity: "review", summary: "" };
  const { notes } = changeRow({
    ...change,
    before: `${padding}keep${padding}`,
    after: `${padding}send${padding}`,
  });
  expect(notes.map(({ quote }) => /keep|send/.exec(quote)?.[0])).toEqual(["keep", "send"]);
});
