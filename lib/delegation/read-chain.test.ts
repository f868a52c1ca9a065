import { expect, test } from "vitest";
import { receipts } from "@/testing/delegation/chains";
import { readChain } from "./read-chain";

const chain = receipts({}, {});
const [root, leaf] = chain;

test.each([
  ["a JSON array", JSON.stringify(chain, null, 2)],
  ["an array with a trailing comma", `['${root}', '${leaf}',]`],
  ["a request body", JSON.stringify({ chain, tool: "mail:send" })],
  ["a Windows file", `\ufeff${root}\r\n\r\n${leaf}\r\n`],
  ["a Markdown fence", `\`\`\`json\n${JSON.stringify(chain)}\n\`\`\``],
  ["comment lines", `# root\n${root}\n// the agent\n${leaf}`],
  ["lines wrapped by a mail program", chain.map((token) => token.replace(/.{64}/g, "$&\r\n  ")).join("\n")],
  ["lines broken at the dots", chain.join("\n").replaceAll(".", ".\n")],
  ["one line", `${root} ${leaf}`],
  ["quoted lines", `"${root}",\n“${leaf}”`],
  ["headers", `Bearer ${root}\nAuthorization: bearer ${leaf}`],
  ["IDProva's scheme", `IDProva ${root}\nAuthorization: IDProva ${leaf}`],
  ["an array of headers", JSON.stringify(chain.map((token) => `Bearer ${token}`))],
  ["text copied from a page", `${root}\u200b\u00a0\n${leaf}`],
])("reads %s", (_what, text) => {
  expect(readChain(text)).toEqual(chain);
});

test.each([
  [" \n[]", /There is no token/],
  ['{"tokens": []}', /no "chain"/],
  ['{"chain": [', /not valid JSON/],
  ["a".repeat(2 ** 20 + 1), /at most 1 MiB/],
])("refusal %# names its cause", (text, message) => {
  expect(() => readChain(text)).toThrow(message);
});
