import { expect, test } from "vitest";
import { negationsOf } from "./negation";
import { splitSentences } from "./sentences";
import { identifierWords, splitWords } from "./words";

test.each([
  ["Adds numbers. Fast!  Really?", ["Adds numbers.", "Fast!", "Really?"]],
  ["A file, e.g. notes.txt. Done", ["A file, e.g. notes.txt.", "Done"]],
  [
    "A line that is\n  wrapped\r\n- An item\npath: a file",
    ["A line that is\n  wrapped", "- An item", "path: a file"],
  ],
  ['Say "stop." Then wait.', ['Say "stop."', "Then wait."]],
  ["查询天气。不要缓存。", ["查询天气。", "不要缓存。"]],
  [" \n ", []],
])("the sentences of %j", (text, expected) => {
  const sentences = splitSentences(text);
  expect(sentences.map((sentence) => sentence.text)).toEqual(expected);
  expect(sentences.map(({ start, end }) => text.slice(start, end))).toEqual(expected);
});

test("words keep identifiers whole and clause punctuation apart", () => {
  expect(splitWords("Don’t call 'delete_file' - read-only, 天气")).toEqual({
    words: ["don't", "call", "delete_file", "-", "read-only", ",", "天", "气"],
    offsets: [0, 6, 12, 25, 27, 36, 38, 39],
  });
});

test("an identifier splits into its words", () => {
  expect(identifierWords("getHTTPHeader_v2.raw")).toEqual(["get", "http", "header", "v2", "raw"]);
});

test.each([
  ["Do not send it", "forbidden"],
  ["Never read, copy or send it", "forbidden"],
  ["Take care not to send it", "forbidden"],
  ["It does not send mail", "denied"],
  ["It will never send mail", "denied"],
  ["Do not wait, send it", undefined],
  ["Do not forget to send it", undefined],
  ["Do not print it but send it", undefined],
])("in %j, sending is %s", (text, expected) => {
  const { words } = splitWords(text);
  expect(negationsOf(words)[words.indexOf("send")]).toBe(expected);
});
