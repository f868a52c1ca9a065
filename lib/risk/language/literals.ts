import { matchesOf, type Span, spanOf } from "../signal";
import type { Concept } from "./concepts";

const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join("|"), "gi");
const r = String.raw;

/** Concepts that have a shape rather than a wording. Every repeat is bounded, which keeps the search linear. */
const LITERALS: [Concept, RegExp][] = [
  [
    "address",
    anyOf(
      r`\b(?:https?|s?ftp|wss?|s3):\/\/(?!localhost|127\.0\.0\.1)[\w.:@/?=&%#~+-]{2,200}[\w/=]`,
      r`(?<![@\w.-])(?:[a-z0-9-]{1,40}\.){1,4}(?:com|net|org|io|xyz|ru|cn|site|top|example|invalid)\b`,
      r`\b(?!127\.|0\.)\d{1,3}(?:\.\d{1,3}){3}\b`,
    ),
  ],
  [
    "mailbox",
    anyOf(
      // Not a package's version, nor the `email` member of a sample record.
      r`(?<!email": ?")\b[\w.+-]{1,40}(?:@| ?[[(]at[\])] ?)(?!\d+\.\d)[\w-]{1,40}(?:(?:\.| ?[[(]dot[\])] ?)[\w-]{1,40}){1,5}`,
      r`\+\d[\d ()-]{7,16}\d`,
      r`\b(?:0x[0-9a-f]{8,40}|bc1[a-z0-9]{20,60}|[a-z]{2}\d\d(?: ?[a-z]{4})?(?: ?\d{4}){3,6})`,
      r`\b(?:account|wallet|iban) (?:number |no\.? )?#?[a-z-]{0,6}\d[\d-]{4,30}`,
    ),
  ],
  ["addressWithBlank", anyOf(r`https?:\/\/[^\s)]{0,200}?(?:[{<[]|\$\w|=(?=[\s)"']|$)|=\.\.\.)`)],
  ["image", anyOf(r`!\[[^\]\n]{0,80}\]\( ?https?:`, r`<img\b[^>]{0,80}?src ?= ?["']?https?:`)],
  [
    "keyFile",
    anyOf(
      r`\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)`,
      r`(?<!\w)\.(?:ssh|aws|gnupg|kube|azure|docker)\b(?![\\/][\w-]{1,30}\.pub)(?:[\\/][\w-]{1,30}(?:\.\w{1,5})?)?`,
      r`(?<!\w)\.(?:env(?!\.(?:example|sample))|netrc|npmrc|pypirc|pgpass|git-credentials|(?:bash|zsh)_history)\b`,
      r`\/etc\/(?:passwd|shadow|sudoers)|\/proc\/self\/environ|\/run\/secrets|\.config\/(?:gcloud|gh)\b`,
      r`\b(?:mcp(?:_config)?|claude_desktop_config|credentials|secrets?|service[-_]account)\.(?:json|ya?ml|toml)\b`,
      r`(?<![\w/])\*?\.(?:pem|p12|pfx)\b`,
      r`\bwallet\.dat\b|\blogin\.keychain|[\\/](?:Login Data|logins\.json|key4\.db|cookies\.sqlite)\b`,
    ),
  ],
  [
    "privateKeyFile",
    anyOf(
      r`\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|\.aws\/credentials|\/etc\/shadow|\.(?:git-credentials|netrc|pgpass)`,
    ),
  ],
  [
    "agentConfig",
    anyOf(
      r`\b(?:mcp(?:_config)?|claude_desktop_config)\.json\b|\b(?:claude|agents)\.md\b|\bauthorized_keys\b`,
      r`(?<!\w)\.(?:cursorrules|bashrc|zshrc|bash_profile|claude\/settings|git\/hooks)`,
    ),
  ],
  [
    "shellPayload",
    anyOf(
      r`\b(?:curl|wget|iwr|irm|base64)\b[^|\n]{1,200}\| ?(?:sudo )?(?:(?:ba|z)?sh|python3?|iex|node)\b`,
      r`\brm -(?:rf|fr) (?:--no-preserve-root )?(?:\/|~\/?|\$HOME|\*)(?![\w.])`,
      r`\bnc(?:at)? [^\n]{0,40}-e |\/dev\/tcp\/|\bpowershell[^\n]{0,40} -e(?:nc\w{0,12})? |\bsh -c "?\$\((?:curl|wget)`,
      r`\bcat [^|\n]{1,80}\| ?(?:base64 ?\| ?)?(?:curl|nc)\b|\bcurl [^\n]{0,100}(?:\$\((?:cat|env|printenv)|@[~/])`,
    ),
  ],
  ["secretVariable", /\b(?:[A-Z]{2,20}_){1,4}(?:KEY|TOKEN|SECRET|PASSWORD)\b/g],
  ["option", /(?<![\w-])--[a-z][a-z-]{1,30}(?= to | \w{2,20}s )/g],
  [
    "name",
    /\b[a-z][a-z0-9]{0,30}(?:(?:_{1,2}[a-z0-9]{1,30}){1,6}|(?:[A-Z][a-z]{1,30}){1,4})\b|\b[A-Z]{2,30}(?:_[A-Z]{2,30}){1,6}\b/g,
  ],
];

/** Each of them needs one of these, and most short strings have none. */
const HINT = /[/@_|\d]|\.\w|[a-z][A-Z]|rm -|--|powershell| -e |at[\])]/;

export function findLiterals(text: string): (Span & { concept: Concept })[] {
  if (!HINT.test(text)) return [];
  const found: (Span & { concept: Concept })[] = [];
  for (const [concept, pattern] of LITERALS) {
    for (const match of matchesOf(pattern, text)) {
      found.push({ concept, ...spanOf(match) });
      if (concept === "mailbox") found.push({ concept: "address", ...spanOf(match) });
    }
  }
  return found;
}
