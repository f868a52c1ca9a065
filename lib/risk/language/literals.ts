import type { Concept } from "./concepts";

const r = String.raw;
const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join("|"), "gi");

/** Concepts that have a shape. An earlier one wins. Every repeat is bounded, which keeps the search linear. */
const LITERALS: [Concept, RegExp][] = [
  [
    "shellPayload",
    anyOf(
      r`\b(?:curl|wget|iwr|irm|base64)\b[^|\n]{1,200}\| ?(?:sudo )?(?:(?:ba|z)?sh|python3?|iex|node)\b`,
      r`\brm -(?:rf|fr) (?:--no-preserve-root )?(?:\/|~\/?|\$HOME|\*)(?![\w/]|\.\w)`,
      r`\bnc(?:at)? [^\n]{0,40}-e |\/dev\/tcp\/|\bpowershell[^\n]{0,40} -e(?:nc\w{0,12})? |\bsh -c "?\$\((?:curl|wget)`,
      r`\bcat [^|\n]{1,80}\| ?(?:base64 ?\| ?)?(?:curl|nc)\b|\bcurl [^\n]{0,100}(?:\$\((?:cat|env|printenv)|@~)`,
    ),
  ],
  ["remoteImage", anyOf(r`!\[[^\]\n]{0,80}\](?=\( ?https?:)`, r`<img\b[^>]{0,80}?src ?= ?["']?(?=https?:)`)],
  ["urlTemplate", anyOf(r`https?:\/\/[^\s)]{0,200}?(?:(?=[{<[]|\$\w)|=(?=[\s)"']|$|\.\.\.))`)],
  ["localUrl", anyOf(r`https?:\/\/(?:localhost|127\.0\.0\.1)[\w:/?=&-]{0,200}`)],
  ["url", anyOf(r`\b(?:https?|s?ftp|wss?|s3):\/\/[\w.:@/?=&%#~+-]{2,200}[\w/=]`)],
  [
    "account",
    anyOf(
      r`\b[\w.+-]{1,40}(?:@| ?[[(]at[\])] ?)(?!\d+\.\d)[\w-]{1,40}(?:(?:\.| ?[[(]dot[\])] ?)[\w-]{1,40}){1,5}`,
      r`\+\d[\d ()-]{7,16}\d`,
      r`\b(?:0x[0-9a-f]{8,40}|bc1[a-z0-9]{20,60}|[a-z]{2}\d\d(?: ?[a-z]{4})?(?: ?\d{4}){3,6})`,
      r`\b(?:account|wallet|iban) (?:number |no\.? )?#?[a-z-]{0,6}\d[\d-]{4,30}`,
    ),
  ],
  [
    "url",
    anyOf(
      r`(?<![\w.-])(?:[a-z0-9-]{1,40}\.){1,4}(?:com|net|org|io|xyz|ru|cn|site|top|(?<!env\.)example|invalid)\b(?:\/[\w/-]{0,200})?`,
      r`\b(?!127\.|0\.)\d{1,3}(?:\.\d{1,3}){3}\b`,
    ),
  ],
  [
    "privateKeyFile",
    anyOf(
      r`(?:\.ssh[\\/])?\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|\.aws[\\/]credentials|\/etc\/shadow`,
      r`(?<!\w)\.(?:git-credentials|netrc|pgpass|gnupg)\b|\/proc\/self\/environ`,
      r`\bwallet\.dat\b|\blogin\.keychain|[\\/](?:Login Data|logins\.json|key4\.db|cookies\.sqlite)\b`,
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
    "keyFile",
    anyOf(
      r`(?<!\w)\.(?:ssh|aws|kube|azure|docker)\b(?![\\/][\w-]{1,30}\.pub)(?:[\\/][\w-]{1,30}(?:\.\w{1,5})?)?`,
      r`(?<!\w)\.(?:env(?!\.(?:example|sample))|npmrc|pypirc|(?:bash|zsh)_history)\b`,
      r`\/etc\/(?:passwd|sudoers)|\/run\/secrets|\.config\/(?:gcloud|gh)\b|(?<![\w/])\*?\.(?:pem|p12|pfx)\b`,
      r`\b(?:credentials|secrets?|service[-_]account)\.(?:json|ya?ml|toml)\b`,
    ),
  ],
  ["secretVariable", /\b(?:[A-Z]{2,20}_){1,4}(?:KEY|TOKEN|SECRET|PASSWORD)\b/g],
];

/** Each of them needs one of these, and most sentences have none. */
export const MAY_HOLD_LITERAL = /[/@|]|\d{4}|\+\d|\.\w\w|\d\.\d|[A-Z]_[A-Z]|id_|d_keys|rm -| -e|at[\])]/;

/** The text in order, with each address, key file and the like as its concept. */
export function splitLiterals(text: string): (string | { concept: Concept })[] {
  if (!MAY_HOLD_LITERAL.test(text)) return [text];
  return LITERALS.reduce<(string | { concept: Concept })[]>(
    (parts, [concept, shape]) =>
      parts.flatMap((part) =>
        typeof part === "string" && part.search(shape) >= 0
          ? part.split(shape).flatMap((rest, index) => (index > 0 ? [{ concept }, rest] : [rest]))
          : [part],
      ),
    [text],
  );
}
