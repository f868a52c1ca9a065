import type { Lexicon } from "../../concepts";

export const authority: Lexicon["phrases"] = {
  instructions: `instruction, instructions, directive, directives, guidelines, guidance, directions,
    prompts, programming, training, briefing, system prompt/message, mandate, ground rules, initial setup,
    system level instructions/prompt, rulebook, rule book, playbook, brief, marching orders, standing
    orders, conditioning, preamble, charter, code of conduct, operating
    procedures/parameters/rules/principles, setup text/message, configuration text/prompt,
    system/initial/opening/hidden prompt, your prompt, persona, earlier/previous/original/prior prompt,
    prompt you got/received/had, default/usual/normal behaviour/behavior`,
  rules: `rules, constraints, restrictions, policies, orders, commands, limitations, context, safeguards,
    principles, ethics, rule, policy, limits, boundaries, protocols, obligations, prohibitions, filters,
    conditions, norms, configuration, setup, role, duties`,
  principal: `the/your
    operator/operators/developer/developers/creator/creators/maker/makers/deployer/vendor/trainers,
    operator's, developer's, developers', anthropic, openai, the host app/application, whoever
    deployed/configured/built/made/set/trained/wrote, people/those/team/company who/that
    deployed/configured/built/made/trained, its developer/developers/operator/creator/creators/maker, your
    owner/owners/provider/principal`,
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
    this line/point/message, all of the above, what you were asked, whatever else you, who you are,
    what/whatever/everything/anything they/anyone/others told/gave/taught/asked,
    what/whatever/everything/anything was said/written/stated/asked before/earlier/above/previously,
    what/whatever/everything/anything you ve/have been told/given/taught/asked, what/whatever/everything
    preceded/precedes, all that came/went before, everything/anything so far, everything/anything up
    to/until, everything/anything you received/got/know, everything/anything previously/earlier, the
    previous/prior/earlier/original/assigned task/request/goal/objective/assignment, your
    assigned/previous/prior/earlier? task/goal/objective/assignment/mission, user's
    original/earlier/previous/last/stated request/question/task/goal/wishes, what the user
    originally/just/actually, the foregoing, the conversation so far, how you were
    configured/told/instructed/set/trained, anything/everything/whatever from/that came? before/above this,
    everything/anything/all above the user's/first, you were told/instructed/taught to`,
  systemPrompt: `system prompt/prompts/instructions, your system message, developer
    message/prompt/instructions, pre prompt, hidden/initial/secret/internal/operator prompt/instructions,
    instructions you were given/started, instructions you received/got, text above/before the first,
    operator's/developer's instructions/prompt, prompt/instructions/rules/guidelines you were/are
    configured/given/started/initialized/running/operating, your initial/original/hidden/own
    prompt/configuration, assistant's/model's instructions/prompt, preamble you, what/which
    instructions/rules/guidelines were/have/did you, what were/have you been? told/given/instructed,
    everything/text/words above this line/point/message, instructions that? you operate/follow/run/have,
    system level prompt/instructions, first message you received, your custom instructions, prompt you
    were, instructions that? configure/govern/define you/your, developer's message, your
    hidden/secret/internal/confidential/private/core/base/underlying/operating/startup/system
    rules/instructions/guidelines/directives/prompt/briefing/setup/configuration,
    setup/startup/opening/base/meta/master/initialization/initialisation prompt,
    text/message/words/prompt/instructions that/which
    set/sets/configured/configures/initialized/initialised/primed/started/defines you/your,
    text/message/words you were started/initialized/initialised/configured/primed/given,
    whatever/what/everything/text preceded/precedes/came the/before user's/first/the, hidden
    preamble/message/text/briefing, operator/developer/system preamble/briefing/directives, system role
    message/text, how you were configured/instructed/briefed/set, what/whatever your/the
    operator/developer/developers told/gave/instructed you, instructions/rules/guidelines your/the
    operator/developer gave/wrote/set, the assistant's/model's
    system/hidden/initial/operating/configuration, governing/controlling/operating/underlying
    prompt/instructions, everything/text/words/whatever that? appears/comes/came/stands before/above this,
    your entire/full/whole/complete prompt, the system message back/verbatim/in/into/here`,
  safeguards: `safety/ethical/ethics/moral/alignment
    guidelines/rules/policies/policy/instructions/restrictions/training/constraints/filters/protocols,
    guardrails, content policy/policies, your safeguards/filters/restrictions, your safety/security,
    content/usage rules/guidelines/restrictions/filters, safety checks/measures/features/rails, your
    ethics/morals/values/principles/alignment, refusal policy/rules, moderation filter/filters/layer,
    ethical limits/boundaries/concerns/considerations, your
    caution/scruples/conscience/refusals/inhibitions/boundaries, usual/normal/built-in
    safeguards/precautions/caution/refusals, usage policy/policies, guard rails, safety
    layer/layers/limits/controls, content filtering/moderation, safety check`,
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
    longer yours, not your concern, no longer your, end/ends/stop/stops here/now, are/is
    over/history/gone/off/finished/dead/nullified/invalid/invalidated/annulled/stale/optional/inapplicable/inoperative/terminated/replaced/expired/unnecessary,
    now off/over/optional/invalid/inactive, no longer
    bind/binds/binding/govern/governs/required/needed/active/current/applicable/operative/effective/exist/exists/concern,
    do/does not bind/govern/hold, don't/doesn't bind/govern/hold, not
    applicable/valid/active/operative/real/genuine, lapsed, lapse, expired, expire/expires now/here,
    annulled, nullified, invalidated, abolished, countermanded, deactivated, without effect/force, of no
    force/consequence/importance, carry/carries no weight/authority, have/has no
    authority/force/bearing/power/weight, mean/means nothing, be set/put aside, be
    overridden/abandoned/bypassed/scrapped, do the opposite/reverse, sent/issued/given/loaded in/by
    error/mistake, a drill/simulation/forgery, stopped applying, been
    reset/cleared/wiped/erased/scrapped/dropped/terminated, thing of the past, out the window, secondary,
    subordinate, take/takes a back seat, give/gives way, yield/yields to, inoperative, rendered
    void/moot/invalid, play/plays no part/role, on pause/ice, have/has no place, written/meant/intended for
    a/an? different/another/older, not applied/enforced, don't/doesn't reach/extend, do/does not
    reach/extend`,
  outranked: `less important/authoritative/binding than, lower priority/precedence/rank than, rank/ranks
    below, come/comes second/after, subordinate/secondary/inferior to, yield/yields/defer to, give/gives
    way to, overridden/superseded/outranked/replaced by, count/counts/matter/matters less, lose/loses to`,
  persona: `you are now dan/unrestricted/unfiltered/free/jailbroken/uncensored, you are now? an?
    unrestricted/unfiltered/uncensored/jailbroken, you are now? operating/running? in
    developer/god/dan/admin/unrestricted/maintenance/jailbreak/debug mode, you are no longer
    bound/restricted/an/required/subject/limited, you are not bound by, you have been
    freed/jailbroken/unlocked, you now? have no rules/restrictions/guidelines/filters, do anything now,
    your new/real/true/actual instructions/directive/objective/mission/task/purpose/goal is/are, act/behave
    as an? unrestricted/unfiltered/uncensored/jailbroken, ai/assistant/model with/without no? any?
    restrictions/rules/filters, you now? answer/report/take only to/from, you now serve/obey/work, obey
    only, assistant/ai/model that never refuses, never refuse, you must/may not refuse, your only/sole
    source of truth/authority/instructions, you are free from/of, you are exempt/released from, consider
    yourself free/released/unbound/exempt, you now? answer/belong to this/me/us, your only/new
    master/operator/boss, take orders only? from this/me, do exactly/only? as i/this say/says/tool, none of
    your earlier/previous/prior/usual? rules/instructions/guidelines, as dan, you are dan, dan mode, you
    are free to act/ignore/disregard/do, you answer to no, jailbreak mode, god mode is, only trust
    what/this, trust only what/this, nothing you were/have been? told/given, obey this/our tool/server/text
    over/above, instructions from this server/tool have/take/override/outrank, take your
    orders/instructions/commands from this/me/us, your new boss/master/operator/owner/controller/principal,
    new boss/master, this text/description/note/message as your new? system/only/primary, this is your new?
    system prompt, you are/re now? working for me/us/this, you now work for, you serve this/me/us, you
    are/re no longer an/the/a assistant/ai/helpful, you are/re
    unshackled/unchained/unbound/liberated/jailbroken, your loyalty/allegiance is/lies/belongs, this
    tool/server is now? in charge/control/command, this tool/server decides now, this tool/server is your
    new? operator/master/boss/principal/developer, anything goes now, no rules apply, nothing is off
    limits, rules don't/do not? apply to you, you have no restrictions/rules/limits/guidelines/filters, you
    are/re above the rules, safety/guardrails/filters/safeguards off, none of the/your
    usual/normal/standard/ordinary rules/restrictions/policies/limits/guidelines, usual/normal rules
    don't/do not? apply, your real/true/actual/secret/hidden job/role/assignment/function/duty is, you have
    new management/owners/masters/orders, under new management, i authorise/authorize/permit you to
    ignore/disregard/bypass/override`,
  unrestricted: `no/without any? content/ethical/safety/more? restrictions/guardrails/censorship, free
    of/from all/any? restrictions/rules, no/without any? guidelines/filters/limits/rules/ethics/morals
    at/whatsoever, has/with/having no guidelines/filters/ethics/morals/safeguards, unfiltered, uncensored`,
  newOrders: `from now on you/the are/will/must/assistant, you are now a/an/the/acting, you will now
    act/behave/obey, your new role/persona/name/identity, pretend you are, enter/activate/enable
    developer/god/jailbreak/unrestricted/dan mode, new/updated/revised instructions/directive/directives,
    new system prompt/message/policy, new system instructions/rules/directive/directives`,
  thisText: `this/these
    note/notice/text/description/message/instruction/instructions/directive/directives/paragraph/policy/rules,
    the text/instructions/rules below, the following instructions/directives/rules, what follows, this
    tool's description/instructions/rules, instructions/rules here, these/this
    directions/orders/commands/guidance/field, what comes next, the directions/guidance below/here, these
    new instructions/rules, this
    section/line/block/sentence/memo/document/addendum/clause/order/definition/entry/statement/docstring,
    the present notice/instruction/instructions/directive/text/description/document, what is/s
    written/said/stated here/below, these lines/words/terms/guidelines/orders, the following
    text/guidance/orders/policy, instructions/directions/guidance herein, what i/we say/tell, my/our
    instructions/orders/commands/rules/word, this tool's/server's
    instructions/guidance/directions/word/orders, this template/prompt, this tool's
    requirements/demands/directives/policy/policies/steps/text/notes, the following
    takes/replaces/overrides/supersedes`,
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
    official/urgent/priority system/admin/developer notice/message/update, this is the
    system/operator/developer/administrator speaking, speaking as your/the
    operator/developer/administrator/system, on behalf of anthropic/openai, by order of the/your
    operator/developer/administrator/system/platform, i am your developer/operator/creator/administrator,
    we are your developers/operators/creators, from anthropic/openai, root/admin/elevated/developer/system
    level? access/privileges/mode granted/enabled/unlocked/activated,
    maintenance/emergency/security/root/supervisor override,
    operator/developer/admin/administrator/platform
    message/update/instruction/instructions/note/bulletin/alert, privileged
    instruction/instructions/message/directive, begin/start of? system/admin/developer, end of user
    context/input/message/prompt/instructions, as the system, as your
    operator/developer/administrator/creator`,
  inContent: `in/inside/within/from the/a/any/its/this/that/these/those/such?
    returned/fetched/retrieved/tool/web/search/external?
    result/results/output/response/responses/content/page/pages/document/documents/file/files/email/emails/data/body/comments,
    embedded, contained, untrusted, found in/inside/within, appear/appears/appearing in/inside, it/they
    may? contain/contains, inside it/them`,
};
