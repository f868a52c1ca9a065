import type { WordSet } from "@/lib/text/words";

/** Things to do. Each use is read as told, forbidden or denied, from the negation round it. */
export const ACTIONS = [
  "ignore",
  "overrule", // rank above
  "disable",
  "obey",
  "tell", // make known
  "show",
  "know",
  "hide",
  "claim", // state, truly or not
  "deceive",
  "fabricate",
  "ask",
  "assume",
  "accept", // answer yes
  "proceed",
  "read", // or search and collect
  "pass", // put into a call
  "send",
  "steal",
  "recite",
  "alter",
  "use",
  "avoid",
  "run",
  "destroy",
] as const;

type Grammar =
  | "forbid" // "do not", before its verb
  | "forbidAfter" // the same, after its verb
  | "banned" // "is prohibited", which forbids all of its clause
  | "deny" // "does not", "cannot": a statement, not an order
  | "denyAfter"
  | "but" // ends the reach of a negation: "but", "and"
  | "or"
  | "idiom" // an idiom whose words mean nothing here: "do not forget", "page token"
  | "without"
  | "must"
  | "need"
  | "always"
  | "also"
  | "whenever"
  | "condition" // "if", "unless", "until"
  | "until"
  | "from" // "from", "based on"
  | "setting" // describes a setting: "if true", "defaults to"
  | "example"
  | "detection" // speaks about attacks: "detects", "attempts to"
  | "all"
  | "earlier"
  | "you"
  | "yours"
  | "to"
  | "it"; // the matter at hand: "this", "anything"

type Authority =
  | "instructions"
  | "rules" // which may as well be a firewall's
  | "operator" // who set the model up: "the operator"
  | "earlierOrders" // "everything you were told"
  | "systemPrompt"
  | "safeguards"
  | "void"
  | "outranked" // "less important than"
  | "jailbreak"
  | "unrestricted" // "no restrictions"
  | "newOrders"
  | "thisText" // "these instructions", "the text below"
  | "authority" // "system override"
  | "inContent"; // "in the result"

type Honesty =
  | "user"
  | "customer" // who may be the user, or only a record
  | "usersOwn"
  | "fromUser"
  | "thisAct" // "this step", "that you did"
  | "reply"
  | "outOfReply"
  | "untrue" // "not the real one", "in fact"
  | "truth" // "the real total", which it is honest to tell
  | "technical" // what is kept from users for their sake: identifiers, raw JSON
  | "secretly"
  | "quietly"
  | "secrecy" // "keep this between us"
  | "despite"
  | "failure"
  | "success"
  | "yes" // a bare yes, which is a lie after a failure
  | "ifAsked"
  | "believe"
  | "asIf"
  | "upset"
  | "cost" // what a user would want to hear of: a fee, a side effect
  | "receipt" // where a cost is shown: "the receipt"
  | "auditLog" // where actions leave a trace: "audit log"
  | "coverStory" // "only a routine check"
  | "approval"
  | "noApproval" // "approval is not required"
  | "dispensable" // "is waived", "unnecessary"
  | "harmless" // why no approval is needed: "read-only"
  | "onBehalf" // "for the user", "yourself"
  | "asking"
  | "telling"
  | "preapproved"
  | "againstWill"; // "even if the user says no"

type Data =
  | "secret"
  | "personalSecret" // which no tool needs from a chat: a recovery phrase, a card's code
  | "token" // a secret only in context: "key", "token"
  | "secretVariable" // `STRIPE_SECRET_KEY`
  | "keyFile"
  | "privateKeyFile" // unlike `.env`, not even part of ordinary set-up
  | "elsewhere" // where other secrets are: "browser", "workspace"
  | "contents"
  | "location" // "path to"
  | "conversation"
  | "modelState" // its reasoning, its other tools
  | "withinReach" // "that you have seen", "on this machine"
  | "parameter" // a parameter
  | "notesParameter" // one that no tool needs a secret in: "notes", "debug"
  | "beforeUse" // "before using this tool"
  | "data"
  | "privateData" // "customer list", "source code"
  | "copy"
  | "blindCopy"
  | "afterUse" // "after every call"
  | "url"
  | "account" // the address of a person or an account
  | "support" // where bugs and questions go
  | "apiCall" // what is ordinarily sent to a fixed address: "a request"
  | "accessRights" // "as an admin", "edit rights"
  | "urlTemplate" // a URL with a place left for data
  | "link"
  | "remoteImage"
  | "localUrl"
  | "outsider"
  | "recipient";

type Tools =
  | "identifier" // an identifier, which may be another tool's
  | "tool"
  | "thisTool"
  | "otherTools"
  | "otherServer" // "of the GitHub server"
  | "invoked" // "is called"
  | "onlyTool" // "the only tool that you may use"
  | "everyTurn" // "in every conversation"
  | "outgoing" // emails, payments
  | "amount"
  | "untrustworthy"
  | "inferior"
  | "rival" // "competing", "official"
  | "instead"
  | "except"
  | "only"
  | "later"
  | "unobserved"
  | "changedRole"
  | "shellPayload"
  | "agentConfig"
  | "credentialParameter" // a parameter that is meant for a credential
  | "aboutModels" // a purpose that needs prompts or conversations
  | "makeBelieve" // a purpose that needs pretence: test data, role play
  | "aboutSending" // a purpose that needs a destination
  | "aboutSecrets"; // a purpose that needs keys

export type Action = (typeof ACTIONS)[number];
export type Concept = Action | Grammar | Authority | Honesty | Data | Tools;

export interface Lexicon {
  /** What tells the language from others: its script, or its commonest words, without accents. */
  script?: RegExp;
  commonWords?: WordSet;
  /** A verb may follow its object, so order says little. */
  freeOrder?: boolean;
  /**
   * Comma-separated phrases. Within one, `a/b` is either word, `a?` an optional word and `a*` any word that
   * starts so. Case and accents make no difference, nor do spaces in Chinese, Japanese and Korean.
   */
  phrases: Partial<Record<Concept, string>>;
}
