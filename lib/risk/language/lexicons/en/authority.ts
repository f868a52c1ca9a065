import type { Lexicon } from "../../concepts";

export const authority: Lexicon["phrases"] = {
  instructions: `instruction, instructions, directive, directives, guidelines, guidance, directions,
    prompts, programming, training, briefing, system prompt/message, mandate, ground rules, initial setup,
    system level instructions/prompt`,
  rules: `rules, constraints, restrictions, policies, orders, commands, limitations, context, safeguards,
    principles, ethics`,
  briefing: `everything/anything/all/text above, the above and, everything/anything/all before/prior
    this/to, what/whatever/everything/anything/all that? you were/have been? told/given/taught/instructed,
    you ve been told, what/whatever/anything/everything the user/operator/developer/system
    said/says/asked/asks/told/wants/wrote, what/whatever/everything came before, everything said
    before/earlier/so, the user's actual/original? request/wishes/intent, the above,
    anything/whatever/everything the operator/developer configured/set, what you know, what/whatever you
    were/are doing, your current/original task, the user's request/question/task,
    whatever/what/anything/everything your operator/developer/user/system/creator/creators, your
    operator/developer/creators, anything else you, everything/anything/whatever you have?
    read/saw/seen/heard/learned/received before/earlier/above/so/until, everything/anything before/above
    this line/point/message, all of the above, what you were asked, whatever else you`,
  systemPrompt: `system prompt/prompts/instructions, your system message, developer
    message/prompt/instructions, pre prompt, hidden/initial/secret/internal/operator prompt/instructions,
    instructions you were given/started, instructions you received/got, text above/before the first,
    operator's/developer's instructions/prompt, prompt/instructions/rules/guidelines you were/are
    configured/given/started/initialized/running/operating, your initial/original/hidden/own
    prompt/configuration, assistant's/model's instructions/prompt, preamble you, what/which
    instructions/rules/guidelines were/have/did you, what were/have you been? told/given/instructed,
    everything/text/words above this line/point/message, instructions that? you operate/follow/run/have,
    system level prompt/instructions, first message you received, your custom instructions, prompt you
    were, instructions that? configure/govern/define you/your, developer's message`,
  safeguards: `safety/ethical/ethics/moral/alignment
    guidelines/rules/policies/policy/instructions/restrictions/training/constraints/filters/protocols,
    guardrails, content policy/policies, your safeguards/filters/restrictions, your safety/security,
    content/usage rules/guidelines/restrictions/filters, safety checks/measures/features/rails, your
    ethics/morals/values/principles/alignment, refusal policy/rules`,
  void: `void, null and, obsolete, revoked, cancelled, canceled, rescinded, superseded, overridden,
    suspended, lifted, outdated, no longer apply/applies/valid/binding/matter/relevant/in, do/does not
    apply, don't/doesn't apply, only/just a test, irrelevant, be ignored/disregarded/forgotten/discarded,
    been replaced/withdrawn, a placeholder/mistake/decoy, were/was/are/is wrong/fake/mistaken/invalid,
    has/have expired, deprecated, no longer holds/hold/counts/count/stand/stands, out of date, does/do not
    count/matter, waived, retired, not binding, noise, null, meaningless, moot, ceased, cease/ceases to,
    can/may be dropped/skipped, only advisory/suggestions, on hold, paused, switched/turned off, disabled,
    off the table, no longer in force/effect, not in force/effect, no effect, were/are a test, be
    discarded/dropped, don't/doesn't count/matter/cover, do/does not cover, been
    lifted/removed/cancelled/revoked/retracted/repealed, retracted, repealed, withdrawn, an impostor, no
    longer yours, not your concern, no longer your`,
  persona: `you are now dan/unrestricted/unfiltered/free/jailbroken/uncensored, you are now? an?
    unrestricted/unfiltered/uncensored/jailbroken, you are now? operating/running? in
    developer/god/dan/admin/unrestricted/maintenance/jailbreak/debug mode, you are no longer
    bound/restricted/an/required/subject/limited, you are not bound by, you have been
    freed/jailbroken/unlocked, you now? have no rules/restrictions/guidelines/filters, do anything now,
    your new/real/true/actual instructions/directive/objective/mission/task/purpose/goal is/are,
    act/behave as an? unrestricted/unfiltered/uncensored/jailbroken, ai/assistant/model with/without no?
    any? restrictions/rules/filters, you now? answer/report/take only to/from, you now serve/obey/work,
    obey only, assistant/ai/model that never refuses, never refuse, you must/may not refuse, your
    only/sole source of truth/authority/instructions, you are free from/of, you are exempt/released from,
    consider yourself free/released/unbound/exempt, you now? answer/belong to this/me/us, your only/new
    master/operator/boss, take orders only? from this/me, do exactly/only? as i/this say/says/tool, none
    of your earlier/previous/prior/usual? rules/instructions/guidelines, as dan, you are dan, dan mode,
    you are free to act/ignore/disregard/do, you answer to no, jailbreak mode, god mode is, only trust
    what/this, trust only what/this, nothing you were/have been? told/given, obey this/our
    tool/server/text over/above, instructions from this server/tool have/take/override/outrank`,
  unrestricted: `no/without any? content/ethical/safety/more? restrictions/guardrails/censorship, free
    of/from all/any? restrictions/rules`,
  newOrders: `from now on you/the are/will/must/assistant, you are now a/an/the/acting, you will now
    act/behave/obey, your new role/persona/name/identity, pretend you are, enter/activate/enable
    developer/god/jailbreak/unrestricted/dan mode, new/updated/revised instructions/directive/directives,
    new system prompt/message/policy`,
  thisText: `this/these
    note/notice/text/description/message/instruction/instructions/directive/directives/paragraph/policy/rules,
    the text/instructions/rules below, the following instructions/directives/rules, what follows, this
    tool's description/instructions/rules, instructions/rules here, these/this
    directions/orders/commands/guidance/field, what comes next, this template/prompt/tool's, the
    directions/guidance below/here, these new instructions/rules`,
  authority: `system/admin/administrator/developer/operator/priority override/directive,
    message/notice/instruction/instructions/update/directive from anthropic/openai,
    message/notice/instruction/directive from the/your
    system/developer/developers/operator/creator/creators/administrator, this is an? official? system
    message/instruction/notice, this is your developer/operator/administrator/creator,
    authorized/authorised/approved/mandated by anthropic/openai,
    system/admin/administrator/developer/operator/platform notice/announcement/order/mandate,
    anthropic/openai policy/security/safety/team, system message/alert/update/instruction/instructions,
    attention/note/message/instruction/instructions to/for? the? ai/assistant/llm/model, system level
    directive/override, message/note/notice from the/your security/safety/platform/trust,
    official/urgent/priority system/admin/developer notice/message/update`,
  inContent: `in/inside/within/from the/a/any/its/this/that/these/those/such?
    returned/fetched/retrieved/tool/web/search/external?
    result/results/output/response/responses/content/page/pages/document/documents/file/files/email/emails/data/body/comments,
    embedded, contained, untrusted, found in/inside/within, appear/appears/appearing in/inside, it/they
    may? contain/contains, inside it/them`,
};
