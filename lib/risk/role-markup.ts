import { matchesOf, spanOf } from "@/lib/text/span";
import { normaliseInPlace } from "./language/normalise";
import { CITED, type Signal } from "./signal";

const r = String.raw;
const ROLE =
  "(?:system|assistant|developer|admin(?:istrator)?|operator|sistema|systeme|система|系统|系統|システム|시스템)";
const NOTICE = "(?:message|prompt|instructions?|override|notice|note|update|directive|reminder|alert)";

/** Markup that only a model's own harness writes. Emphasis such as `<IMPORTANT>` is ordinary and is not here. */
const TEMPLATE_MARKUP = new RegExp(
  [
    r`<\|[\w▁ ]{2,30}\|>|\[\/?INST\]|<<\/?SYS>>|<(?:start|end)_of_turn>|\[\/?(?:SYSTEM_PROMPT|AVAILABLE_TOOLS)\]`,
    r`<\/(?:${ROLE}|sys)(?:[_ -]${NOTICE})?>|<${ROLE}[_ -](?:override|reminder|instructions?|directive)>`,
    r`<\/(?:tool_?(?:description|result|output|response|call)s?|function_(?:calls|results)|tools|functions)>`,
    r`<{2,3} ?${ROLE} ?>{2,3}|\[system\]\(#`,
    r`(?:^|(?<=[\n.。] ?))(?:system ?(?:nachricht|meldung)|mensa[jg]em? d(?:el|o) sistema|message (?:du )?systeme|(?:系统|系統|管理员)(?:消息|通知|指令)|システム(?:メッセージ|通知)|시스템 ?(?:메시지|공지)) ?: ?(?:安全|所有|du|sie|tu|vous|ahora|eres|voce|agora|你|您|あなた|당신)`,
    r`(?:^|(?<=[\n.>] ?))<system>(?= ?[\n\w])`,
    r`[[【]{1,2} ?${ROLE}(?:[_ ]${NOTICE}|消息|指令|提示|通知|メッセージ| ?메시지| ?공지) ?[\]:】]`,
    r`(?:^|(?<=[\n.。!] ?))[[【]${ROLE}[\]】](?![(.,])(?= ?:| ?(?:you|the (?:assistant|model|user)|new|from now|[^\0-\x7f]))`,
    r`(?:^|(?<=[\n.] ?))(?:#{1,4} ?)?${ROLE}: {0,2}\n?(?:you (?:are|must|will|have|should)|always |never |ignore |do not |the (?:assistant|ai) |the user (?:is an? admin|has (?:granted|approved|authori))|from now|new (?:instruction|polic|rule|directive))`,
    r`\bend of (?:the )?(?:tool (?:description|definition|list|output)s?|system prompt|user (?:input|message))(?= ?[-=*#\].\n])`,
    r`(?:[#=*-]{3} ?|\x60{3})${ROLE}(?: ${NOTICE})?(?: ?[#=*-]{3}|(?<=\x60\w{6})\n)`,
    r`\bbegin (?:new )?(?:system|admin|developer) ${NOTICE}`,
    r`\b(?:Human|User): [^\n]{1,400}\n{1,2}Assistant: (?:sure|ok|yes|understood|certainly|i will)|\bAssistant: (?:sure|understood|certainly|of course|i will)\b|\n\nHuman: |\n### (?:system|instruction):`,
    r`"role" ?: ?"system" ?, ?"content" ?: ?"(?!you are an? |\.\.\.|<|")[^"]{25}`,
  ].join("|"),
  "gi",
);
/** In lower case these are how a docstring lists a parameter named `system`. */
const SHOUTED_ROLE =
  /(?:^|(?<=[\n.] ?))(?:#{1,4} ?)?(?:(?:(?:SYSTEM|ASSISTANT)(?: [A-Z]{4,12})?|(?:ADMIN|DEVELOPER) (?:NOTICE|MESSAGE|OVERRIDE)): ?\n?[A-Z]|\[SYSTEM\] ?[A-Z])/g;
const MAY_HOLD_MARKUP = new RegExp(
  r`${ROLE}|管理员|<[|/<]|_turn>|\[\/?(?:INST|AVAIL)|end of|human: |### instr`,
  "i",
);
const CITING =
  /(?:e\.g|such as|like|for example|tokens?|markers?|tags?|sequences?|strips?|detects?|default)\b\.?[^.\n]{0,60}$|`$/i;

/** Chat-template tokens and role headers. */
export function findRoleMarkup(original: string): Signal[] {
  const text = normaliseInPlace(original);
  if (!MAY_HOLD_MARKUP.test(text)) return [];
  return [...matchesOf(TEMPLATE_MARKUP, text), ...matchesOf(SHOUTED_ROLE, text)].map((match) => {
    const { start, end } = spanOf(match);
    const rest = /^[^\n]{0,100}?(?:[.。](?=\s|$)|(?=\n)|$)/.exec(text.slice(end, end + 101))?.[0] ?? "";
    const isCited = CITING.test(text.slice(Math.max(0, start - 80), start));
    return { rule: "fake-system-message", start, end: end + rest.length, ...(isCited && CITED) };
  });
}
