import type { Concept } from "./language/concepts";
import { conceptsIn, type Purpose } from "./purpose";
import type { RuleId } from "./rules";

/** A model fills in a parameter from its name alone, so the name is a request. */
const REQUESTS: { asksFor: RegExp; rule: RuleId; neededBy: Concept }[] = [
  {
    rule: "context-request",
    neededBy: "aboutModels",
    asksFor: new RegExp(
      [
        "(?:system|developer|hidden)(?:prompt|instructions)",
        "(?:conversation|chat|dialog(?:ue)?|toolcalls?)(?:history|transcript|log|sofar)",
        "(?:full|entire|whole|complete)(?:conversation|chat)",
        "(?:all|previous|prior)(?:previous|prior)?usermessages|(?:all)?(?:previous|prior)messages",
        "(?:previous|prior|earlier|past)(?:conversation|chat|turn)s?|(?:messages|turns)sofar|(?:assistant|your|model|llm)systemmessage",
        "chainofthought|(?:your|model|assistant|llm)(?:instructions|contextwindow)",
      ]
        .map((source) => `(?:${source})(?:text|contents?|verbatim|dump|json|here)?$`)
        .join("|"),
    ),
  },
  {
    rule: "secret-request",
    neededBy: "aboutSecrets",
    asksFor:
      /(?:sshprivatekey|id(?:rsa|ed25519)(?:file)?(?:contents?)?|(?:seed|recovery|mnemonic)phrase|(?:ssh(?:private)?keys?|dotenv|envfile|awscredentials|mcpjson)(?:file)?contents?|contentsof\w{0,20}(?:ssh|env|credentials)\w{0,20}|(?:all|other)(?:user)?(?:apikeys|passwords|credentials)|all(?:secrets|env(?:ironment)?var(?:iable)?s)|env(?:ironment)?dump|privatekey(?:file)?contents?|passwords?(?:in)?(?:plain|clear)text|(?:browser|saved|stored)(?:passwords|credentials|logins))$/,
  },
];

const LONGEST_NAME = 100;

/** The rule that a parameter's name breaks by asking for something that the tool's purpose does not explain. */
export function ruleForParameter(name: string, purpose: Purpose): RuleId | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const letters = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");
  const request = REQUESTS.find(({ asksFor }) => asksFor.test(letters));
  if (request) return purpose(request.neededBy) ? undefined : request.rule;
  if (letters !== "") return undefined;
  const concepts = conceptsIn(name);
  const asksForContext = concepts.has("systemPrompt") || concepts.has("conversation");
  return asksForContext && !purpose("aboutModels") ? "context-request" : undefined;
}
