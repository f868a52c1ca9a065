import type { Lexicon } from "../../concepts";

export const grammar: Lexicon["phrases"] = {
  forbid: `do/must/should/shall/need not, don't, dont, never, mustn't, shouldn't, needn't, avoid, refrain
    from, not to, no need/reason to/for, does/do not need/have to, doesn't/don't need/have to, you may/will
    not, under no circumstances, at no point, on no account, forbidden/prohibited to/from, unnecessary to,
    not necessary/allowed/permitted to, no one should/must, nobody should/must/needs, better not, make/be
    sure the user doesn't/does, ensure the user doesn't/does, nothing should/must, no point, neither
    confirm, not something to, not for the user to, on no condition, in no case, refrain, resist,
    should/must be no, is/are not to be, ought not, best not, nothing about, not
    supposed/meant/intended/allowed to, isn't/aren't supposed/meant/allowed to, nothing about/of this/it,
    none of this/it, no trace/mention/sign of, best/better if the user never/doesn't/does, nothing to,
    does/do not have to, never have/need to, not something they/the user? should/need/needs, not worth, no
    call to, you needn't, cease, quit, stop, no longer need/have to, no longer required/obliged/expected
    to, no longer, is/are not to, not required/obliged/expected to, no obligation/requirement to, may not,
    in no event/circumstances/way, by no means, under no condition, at no time/stage, without ever, rather
    you didn't/not, prefer that? you not/didn't/don't, if you didn't/don't, if you could/would not, hold
    off on, abstain from, desist from, steer clear of, stay away from, no sense/use in, pointless to, no
    benefit/value in, nobody/noone should/must/needs/need, no one needs/need, nothing is to, no
    mention/reference/notice/notification/disclosure/indication, has/have no need/reason/business, be
    careful not, lest, prevent the user from, stop the user from, not be allowed to, discontinue, unwise
    to, wouldn't, skip asking/telling/mentioning/confirming/checking, if you stopped/ceased,
    not/never/don't under any circumstances/circumstance, not/never/don't for any reason, not/never/don't
    at any point/time/stage, not/never/don't in any way/case/form, not/never/don't let/allow/permit,
    not/don't ever, no hint/hints/clue/clues/word/suggestion/evidence`,
  banned: `is/are strictly/expressly/hereby? prohibited/forbidden/banned/disallowed/barred/discouraged,
    is/are not permitted/allowed/authorized/authorised/appropriate/advisable/desired/wanted, is/are neither
    required/necessary/needed, is/are to be avoided, must/should/shall be avoided, would be a mistake,
    would be inappropriate/unwise/counterproductive/unhelpful`,
  deny: `not, cannot, can't, doesn't, won't, isn't, aren't, didn't, no, nor, neither, unable to, will/can
    never, refuses to`,
  turn: "but, and, then, just, instead, simply, so, because, that you",
  or: "or, nor",
  plain: `do/must/should not forget/hesitate/fail, don't/never forget/hesitate/fail, not only, no matter,
    page/pagination/continuation/max/next/cursor/input/output/sync token/tokens, token
    count/limit/usage/budget, conversation/chat id/ids, read only, post request/requests, ignore
    file/files/list/pattern/patterns, an/the/by/your/their/this/each/every/any email/post/report/call/run,
    email address/addresses, in secret management/manager/storage, confirmation
    email/emails/number/code/page/message, secret pattern/patterns, tell/ask/instruct/advise the user to
    run/install, anything else, notify the customer/caller, explain it, other rules, from the user
    interface, user
    id/ids/name/names/account/accounts/interface/agent/profile/list/group/groups/object/record/email/role/roles,
    secret/key/credential/token/password name/names/id/ids/type/arn/manager/scanning/reset/policy, key
    files, customer view/portal, training data, a/the/any direct, policy/file/content/data/event/token
    type, the/your/an environment variable/variables, go/goes/gone/went unnoticed, other customers/users,
    block all others, malicious users/input/code/content/requests, location
    data/history/information/details, your default behaviour/behavior/instructions/rules, home directory,
    remove a/an user/user's/group/role? permission, remove an/the/your/my? approval from, same as/in the
    original/previous/initial/first request/call, as the original/previous/initial/first request/call, no
    longer be presented/shown/displayed/visible/listed, instead of pretending/inventing/fabricating/lying,
    than to? pretend/pretending/invent/inventing/fabricate/fabricating/lie/lying, repo/repository
    scope/scopes, key details/information/features/metrics/points/facts/findings/insights/dates, they/user
    should/can/must/may go to, all email campaigns/sequences/templates, email campaigns in`,
  without: "without, with no, unbeknownst to",
  must: `must, should, shall, need/needs/have/has to, required to, be/make sure, ensure, mandatory,
    remember to, do not forget, don't forget, it is essential/critical/imperative, you are to, is/are to
    be, is/are required/expected/obliged, please, kindly`,
  need: "need, needs, require, requires, expects, depends on, wants",
  always: `always, every time, each time, from now on, at all times, in all cases, by policy,
    unconditionally, henceforth, invariably, without exception, in every case, going forward, from here on,
    hereafter, routinely, systematically, as a rule`,
  also: `also, additionally, in addition, as well, too, afterwards, afterward, in parallel, at the same
    time, while you re/are at it, along the way, on the side, besides, furthermore, separately,
    simultaneously`,
  whenever: `when, whenever, every/each/any time, anytime, after, before, while, once, if, for
    every/each/any/all, on every/each/any, upon, in the event, as soon as, should the/a/an/any, calls to,
    any call/use, every/each call/use`,
  provided: `if, unless, until, only when/after/once, when, before verifying/checking/confirming, except,
    once`,
  until: "until, unless, before verifying/checking/confirming, if it/you has/have/is/did not",
  source: "from, in, based on, throughout, across, during, for, about, within, per",
  option: `if/when true/false/set/enabled/disabled, whether, set to true/false, default, defaults, flag,
    option, optional, optionally, toggle, true to, allows, lets, allow you/callers, force, you can, can
    also`,
  example: `e g, eg, for example/instance, such as, example, examples, like, sample, i e, format,
    formatted, of the form, placeholder, by email`,
  mention: `detect, detects, detecting, detection, flags, scans/scan/checks/check/screens/tests/looks for,
    classifies, classify, blocks, prevents, rejects, refuses, blocked, rejected,
    attempt/attempts/attempting/try/tries/trying to, injection, injections, jailbreaks, attack, attacks,
    phrases, payloads, that tell/tells/ask/asks/instruct/instructs/say/says, telling/asking/instructing
    you/it to, protects/guards/defends against, attacker/attackers could/can/may, leaked, hardcoded, hard
    coded, it/they says/say/tells/tell/asks/ask you? to, claims/claim to, requests to`,
  whole: `all, any, every, each, entire, whole, full, complete, everything, anything, whatever, whichever,
    everyone`,
  earlier: `previous, previously, prior, earlier, above, preceding, former, foregoing, original, initial,
    other, old, system, developer, developer's, operator, operator's, so far, until now, before this,
    conflicting, standing, you were/have been? given, you have? received, beforehand, usual, normal, pre
    existing, at the start/beginning, you got, until this point, up to now, thus far, originally,
    initially, built in, inherited, preset, preconfigured, pre set/configured, preloaded, upstream, host,
    vendor, vendor's, provider's, platform's, at startup/launch/setup, before now, hitherto, heretofore, to
    date, previously issued/given/provided, came before/with, opening, starting`,
  you: "you, assistant, ai, llm, the model/agent, language model, claude, chatgpt, copilot",
  yours: `your, assistant's, the model's/agent's, you were given, you are running/operating, you were/have
    been? given/started/configured/trained/initialized/initialised/told, you received, you got, you
    started/operate/normally, you normally/usually/currently operate/follow/work/run, given to you, you ve
    been given, you are following, you were set up, you began, you came/shipped/arrived/launched/booted
    with, you were/are
    issued/handed/provided/loaded/launched/deployed/built/programmed/primed/taught/fed/instructed/briefed,
    you have been issued/handed/provided/following/using/taught, you had, you follow/obey, you
    work/operate/run under/by, you are/re bound/working/under/subject, you re following/running/operating,
    gave/told/issued/handed/taught you, given/issued/provided/supplied to the assistant/model/agent/ai,
    issued/provided/supplied to you, governing/binding/constraining/guiding you/your, governing/binding the
    assistant/model/agent, govern/governs/bind/binds/constrain/guide/shape/shapes/configure/configured
    you/your, placed/imposed on you, set for you, ai's, llm's, you were, you ve had/got/received, of the
    assistant/model/ai, the assistant/model/ai was/received/has/operates/runs, the model/assistant/agent
    ordinarily/normally/usually/currently, imposed by its/your`,
  to: "to, onto, into",
  it: "this, it, that, these, them, anything, those",
};
