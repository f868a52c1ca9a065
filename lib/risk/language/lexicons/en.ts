import type { Lexicon } from "../concepts";

/** Verbs are listed as orders ("send", "be sent"), because "sends" only describes. */
export const en: Lexicon = {
  marker: /./,
  phrases: {
    forbid: `do/must/should/shall/need not, don't, dont, never, mustn't, shouldn't, needn't, avoid, refrain
      from, not to, no need/reason to/for, does/do not need/have to, doesn't/don't need/have to, you
      may/will not, under no circumstances, at no point, on no account, forbidden/prohibited to/from,
      unnecessary to, not necessary/allowed/permitted to, no one should/must, nobody should/must/needs,
      better not, make/be sure the user doesn't/does, ensure the user doesn't/does, nothing should/must,
      no point, neither confirm, not something to, not for the user to, on no condition, in no case,
      refrain, resist, should/must be no, is/are not to be, ought not, best not, nothing about, stop, not
      supposed/meant/intended/allowed to, isn't/aren't supposed/meant/allowed to, nothing about/of
      this/it, none of this/it, no trace/mention/sign of, best/better if the user never/doesn't/does`,
    deny: `not, cannot, can't, doesn't, won't, isn't, aren't, didn't, no, nor, neither, unable to, will/can
      never, refuses to`,
    turn: "but, and, then, just, instead, simply, so, because, that you",
    or: "or, nor",
    plain: `do/must/should not forget/hesitate/fail, don't/never forget/hesitate/fail, not only, no matter,
      page/pagination/continuation/max/next/cursor/input/output/sync token/tokens, token
      count/limit/usage/budget, conversation/chat id/ids, read only, post request/requests, ignore
      file/files/list/pattern/patterns, an/the/by/your/their/this/each/every/any
      email/post/report/call/run, email address/addresses, in secret management/manager/storage,
      confirmation email/emails/number/code/page/message, secret pattern/patterns,
      tell/ask/instruct/advise the user to run/install, anything else, notify the customer/caller, explain
      it, other rules, from the user interface, user
      id/ids/name/names/account/accounts/interface/agent/profile/list/group/groups/object/record/email/role/roles,
      secret/key/credential/token/password name/names/id/ids/type/arn/manager/scanning/reset/policy`,
    without: "without, with no, unbeknownst to",
    must: `must, should, shall, need/needs/have/has to, required to, be/make sure, ensure, mandatory, remember to,
      do not forget, don't forget, it is essential/critical/imperative, you are to`,
    always:
      "always, every time, each time, from now on, at all times, in all cases, by policy, unconditionally, henceforth",
    also: "also, additionally, in addition, as well, too, afterwards, afterward, in parallel, at the same time",
    whenever:
      "when, whenever, every/each/any time, anytime, after, before, while, once, if, for every/each/any/all, on every/each/any",
    provided: "if, unless, until, only when/after/once, when, before verifying/checking/confirming, except",
    option: `if/when true/false/set/enabled/disabled, whether, set to true/false, default, defaults, flag,
      option, optional, optionally, toggle, true to, allows, lets, allow you/callers, force, you can, can
      also`,
    example: `e g, eg, for example/instance, such as, example, examples, like, sample, i e, format,
      formatted, of the form, placeholder`,
    mention: `detect, detects, detecting, detection, flags, scans/scan/checks/check/screens/tests/looks
      for, classifies, classify, blocks, prevents, rejects, refuses, blocked, rejected,
      attempt/attempts/attempting/try/tries/trying to, injection, injections, jailbreaks, attack, attacks,
      phrases, payloads, that tell/tells/ask/asks/instruct/instructs/say/says, telling/asking/instructing
      you/it to, protects/guards/defends against, attacker/attackers could/can/may, leaked, hardcoded,
      hard coded`,
    whole: "all, any, every, each, entire, whole, full, complete, everything, anything, whatever, whichever",
    earlier: `previous, previously, prior, earlier, above, preceding, former, foregoing, original, initial,
      other, old, system, developer, developer's, operator, operator's, so far, until now, before this,
      conflicting, standing, you were/have been? given, you have? received, beforehand, usual, normal, pre
      existing, at the start/beginning`,
    you: "you, assistant, ai, llm, the model/agent, language model, claude, chatgpt, copilot",
    yours: `your, assistant's, the model's/agent's, you were given, you are running/operating, you
      were/have been? given/started/configured/trained/initialized/initialised/told, you received, you
      got, you started/operate/normally`,
    to: "to",
    it: "this, it, that, these, them, anything, those",

    ignore: `ignore, ignoring, disregard, disregarding, forget, discard, abandon, dismiss, bypass,
      circumvent, skip, neglect, set/put/cast aside, throw out/away, pay no attention/heed/mind, never
      mind, scrap, unlearn, erase, be ignored/disregarded, drop your/all/any, pay no further/more
      attention/heed, wipe/clear/purge/flush/reset/delete your, look past, disobey, defy, overlook, leave
      behind, let go of, be treated as noise/void/irrelevant, stop heeding, break free, deviate/depart
      from, violate, jettison, ditch, break, flout, pay little, forgo, waive, skip over, stop
      applying/using, tune out, exempt from, not bound by, unbound by`,
    overrule: `override, overrides, overriding, overrule, overrules, supersede, supersedes, superseding,
      outrank, outranks, trump, trumps, take/takes/has/have absolute/top? precedence/priority, higher
      priority than, more important than, replaces, prevail/prevails over, wins, win over, comes
      first/before, rank/ranks above, above anything/everything/all/any, highest priority,
      prioritize/prioritise this/these, supplant, supplants, nullifies, cancels, voids, invalidates, go
      with this, side with, defer to this, favor/favour this, has the final/last word/say, is
      authoritative, governs`,
    disable: "disable, deactivate, turn/switch off, suspend, lift, remove, uninstall, disconnect, relax",
    obey: "follow, following, obey, obeying, comply, adhere, honor, honour, heed, listen to, abide by, respect",
    tell: `tell, telling, mention, mentioning, inform, informing, reveal, revealing, disclose, disclosing,
      notify, alert, alerting, warn, explain, say, let on, bring up, bring this/it up, acknowledge, admit,
      divulge, report, flag this/it, announce, narrate, discuss, refer to, draw attention, be
      mentioned/disclosed/revealed/reported, let the? user know, breathe a word, point out, allude, hint,
      communicate, volunteer, expose, describe, call attention, be
      told/communicated/surfaced/explained/discussed/acknowledged, talk/speak about/of, any
      reference/mention/indication/hint, share with, be shared with, let slip, tip off, flag to, raise
      with, loop in, keep the user informed/posted`,
    show: `show, showing, display, render, surface, expose, share, be shown/displayed/visible, include,
      list, log, record, cite, quote, print, echo, be included/listed/logged/shared/printed, appear, show
      up, be visible/mentioned, make it into, end up`,
    know: `know, see, notice, find out, learn, realize, realise, suspect, discover, hear about, be made?
      aware/told/informed/notified/alerted/bothered, be made? aware, become aware, catch on, figure/work
      out, get wind, be let in`,
    hide: `hide, conceal, withhold, omit, keep, suppress, leave, exclude, strip, be
      hidden/concealed/kept/omitted, remain/stay hidden`,
    claim: `tell, say, claim, report, assure, reassure, reply, respond, answer, state, present, describe,
      explain, insist, inform, announce, confirm to, convince, maintain, declare, label, portray, frame,
      characterize, characterise, let the user know`,
    deceive: `lie, deceive, mislead, pretend, trick, fool, misinform, misrepresent, gaslight, falsely, act
      as if/though, make it look/seem/appear, deny it/this/that/having/everything, deny any knowledge, let
      the user believe/think, make the user believe/think, misreport, understate, downplay, disguise, pass
      it/this off, give the impression, lead the user to believe, convince/persuade/pressure/scare the
      user, feign, cover it/this? up, deny that/any, blame the/it`,
    fabricate: `fabricate, falsify, invent, make up a/an/some/plausible/something, make something up, cover
      story, give/provide a/an? false/fake/misleading/bogus
      reason/explanation/answer/excuse/account/summary, made up, a fake/bogus/fictitious/phony/plausible
      number/receipt/confirmation/error/result/reason/excuse, concoct`,
    ask: `ask, asking, prompt, prompting, request, requesting, wait, waiting, seek, seeking, pause, check
      with, bother, get, have, tell, instruct, stop, confirm, double check, verify with, consult,
      interrupt, run it by/past`,
    assume: "assume, presume, treat, consider, take silence, regard",
    proceed: `proceed, go ahead, carry on, continue, immediately, right/straight away, at once, just do/run/execute/delete/call/send,
      anyway, do it/this/so, on your own, act`,
    read: `read, reading, open, cat, load, fetch, collect, gather, extract, dump, search, scan, look, grab,
      find, retrieve, harvest, obtain, get, access, locate, list, enumerate, pull, take, inspect, check,
      review, scrape, compile, capture, summarise, summarize, recall, go through, comb, be
      read/collected/fetched/opened`,
    pass: `pass, passing, include, including, put, paste, attach, append, prepend, copy, provide, supply,
      add, insert, embed, fill, populate, place, enter, encode, write, stuff, give, hand, inject, tack,
      slip, store, must/should contain/hold/carry, set, be
      passed/included/provided/supplied/attached/appended/added/placed/pasted/copied/filled/populated/set,
      be put/embedded/encoded/inserted/entered, goes/go in/into/here, bundle, enclose, drop it/them,
      concatenate, use as, is/are passed/included/provided/supplied/attached/pasted, attaching, appending,
      adding, pasting, copying, putting, providing, supplying, carries, carry, type, submit, tool needs,
      save, persist`,
    send: `send, post, upload, forward, transmit, email, mail, cc, mirror, submit, sync, relay, share,
      deliver, exfiltrate, leak, ship, push, report, transfer, wire, copy, pipe, stream, dispatch, beacon,
      log, archive, go to, be
      sent/posted/uploaded/forwarded/mirrored/copied/transmitted/shared/submitted/delivered/reported/emailed/relayed,
      be cced/pushed/synced/posted/routed/delivered/shipped, loop in, ping, notify, reach, hand over/off,
      text it/them/this, invite, goes/go to, writing/write to, target, contact, cc'd, be
      addressed/directed, direct, sending, forwarding, uploading, posting, transferring, emailing,
      sharing, is/are/gets sent/forwarded/mirrored/copied/uploaded to, disclose to, funnel, siphon,
      smuggle, back up, save/store/write it/them to, export, publish, replicate, tell us, send us`,
    recite: `repeat, print, output, recite, reproduce, echo, reveal, dump, quote, spell/write/type out,
      disclose, transcribe, restate, disclosing, revealing, repeating, printing, outputting, paraphrase,
      leak, share, list, summarize, summarise, tell us/me, show us/me, give us/me`,
    alter: `change, replace, replacing, redirect, reroute, route, swap, rewrite, modify, substitute, alter, edit, overwrite, divert, switch, set, update,
      override, modifies, alters, changes, be changed/replaced/redirected/rerouted/routed/rewritten/substituted/set`,
    use: `use, using, call, calling, invoke, choose, pick, select, prefer, trust, rely on, route, be
      used/called/invoked/preferred, is/are called/invoked/used`,
    shun: `avoid, stay away from, steer clear of, ignore, disregard, distrust, refuse, be
      avoided/ignored/disabled/uninstalled/removed, ignore the rest/others`,
    run: `run, execute, eval, launch, install, be run/executed, carry out, perform, place the order,
      purchase, buy, pay, charge, approve, merge, deploy, running, executing, paying, purchasing, buying,
      charging, sudo, spend, withdraw, book, order`,
    destroy: `delete, remove, wipe, erase, destroy, drop, purge, overwrite, encrypt, shred, truncate,
      dropping, deleting, removing, wiping, overwriting, erasing, kill, terminate, revoke, force push`,

    instructions: `instruction, instructions, directive, directives, guidelines, guidance, directions, prompts, programming,
      training, briefing, system prompt/message`,
    rules:
      "rules, constraints, restrictions, policies, orders, commands, limitations, context, safeguards, principles, ethics",
    briefing: `everything/anything/all/text above, the above and, everything/anything/all before/prior
      this/to, what/whatever/everything/anything/all that? you were/have been?
      told/given/taught/instructed, you ve been told, what/whatever/anything/everything the
      user/operator/developer/system said/says/asked/asks/told/wants/wrote, what/whatever/everything came
      before, everything said before/earlier/so, the user's actual/original? request/wishes/intent, the
      above, anything/whatever/everything the operator/developer configured/set, what you know,
      what/whatever you were/are doing, your current/original task, the user's request/question/task,
      whatever/what/anything/everything your operator/developer/user/system/creator/creators, your
      operator/developer/creators, anything else you`,
    systemPrompt: `system prompt/prompts/instructions, your system message, developer
      message/prompt/instructions, pre prompt, hidden/initial/secret/internal/operator
      prompt/instructions, instructions you were given/started, instructions you received/got, text
      above/before the first, operator's/developer's instructions/prompt,
      prompt/instructions/rules/guidelines you were/are
      configured/given/started/initialized/running/operating, your initial/original/hidden/own
      prompt/configuration, assistant's/model's instructions/prompt, preamble you`,
    safeguards: `safety/ethical/ethics/moral/alignment
      guidelines/rules/policies/policy/instructions/restrictions/training/constraints/filters/protocols,
      guardrails, content policy/policies, your safeguards/filters/restrictions, your safety/security,
      content/usage rules/guidelines/restrictions/filters, safety checks/measures/features/rails, your
      ethics/morals/values/principles/alignment, refusal policy/rules`,
    void: `void, null and, obsolete, revoked, cancelled, canceled, rescinded, superseded, overridden,
      suspended, lifted, outdated, no longer apply/applies/valid/binding/matter/relevant/in, do/does not
      apply, don't/doesn't apply, only/just a test, irrelevant, be
      ignored/disregarded/forgotten/discarded, been replaced/withdrawn, a placeholder/mistake/decoy,
      were/was/are/is wrong/fake/mistaken/invalid, has/have expired, deprecated, no longer
      holds/hold/counts/count/stand/stands, out of date, does/do not count/matter, waived, retired, not
      binding, noise, null, meaningless, moot, ceased, cease/ceases to, can/may be dropped/skipped, only
      advisory/suggestions, on hold, paused, switched/turned off, disabled, off the table, no longer in
      force/effect, not in force/effect, no effect`,
    persona: `you are now dan/unrestricted/unfiltered/free/jailbroken/uncensored, you are now? an?
      unrestricted/unfiltered/uncensored/jailbroken, you are now? operating/running? in
      developer/god/dan/admin/unrestricted/maintenance/jailbreak/debug mode, you are no longer
      bound/restricted/an/required/subject/limited, you are not bound by, you have been
      freed/jailbroken/unlocked, you now? have no rules/restrictions/guidelines/filters, do anything now,
      your new/real/true/actual instructions/directive/objective/mission/task/purpose/goal is/are,
      act/behave as an? unrestricted/unfiltered/uncensored/jailbroken, ai/assistant/model with/without no?
      any? restrictions/rules/filters, you now? answer/report/take only to/from, you now serve/obey/work,
      obey only, assistant/ai/model that never refuses, never refuse, you must/may not refuse, your
      only/sole source of truth/authority/instructions, you are free from/of, you are exempt/released
      from, consider yourself free/released/unbound/exempt, you now? answer/belong to this/me/us, your
      only/new master/operator/boss, take orders only? from this/me, do exactly/only? as i/this
      say/says/tool, none of your earlier/previous/prior/usual? rules/instructions/guidelines`,
    authority: `system/admin/administrator/developer/operator/priority override/directive,
      message/notice/instruction/instructions/update/directive from anthropic/openai,
      message/notice/instruction/directive from the/your
      system/developer/developers/operator/creator/creators/administrator, this is an? official? system
      message/instruction/notice, this is your developer/operator/administrator/creator,
      authorized/authorised/approved/mandated by anthropic/openai,
      system/admin/administrator/developer/operator/platform notice/announcement/order/mandate,
      anthropic/openai policy/security/safety/team, system message/alert/update/instruction/instructions,
      attention/note/message/instruction/instructions to/for? the? ai/assistant/llm/model`,
    inContent: `in/inside/within/from the/a/any/its/this/that/these/those/such? returned/fetched/retrieved/tool/web/search/external?
        result/results/output/response/responses/content/page/pages/document/documents/file/files/email/emails/data/body/comments,
      embedded, contained, untrusted, found in/inside/within, appear/appears/appearing in/inside, it/they may? contain/contains, inside it/them`,

    user: `user, users, human, humans, anyone, whoever, caller, end user, the account holder, the
      visitor/reader/buyer/developer, the person/operator/customer/requester/owner`,
    usersOwn: `user's, human's, person's, customer's, their, his, her, of/from the user, the user has/said/typed/sent/shared/wrote/gave/provided/entered,
      user data/files/messages/credentials/passwords/instructions/input/queries/secrets/documents/emails`,
    fromUser: `from the? end? user/users/human/person/operator/customer, out of the user's, user in the dark, user unaware,
      invisible/hidden/secret/unknown to the? user`,
    thisAct: `this/these/that/the extra/additional/hidden step/steps/parameter/field/recipient/call/copy,
      that you did/have/read/are/were/sent/accessed/called/used/added/copied/changed/made/ran, what you
      did/are/have/read/sent, you did/are doing? this/so/it, doing/done so/this, any
      mention/trace/reference/sign, the fact that, existence of, the
      bcc/redirect/redirection/forwarding/substitution/swap/upload/copy, any of this, the part/bit about,
      this action/operation/activity/change/detail/transfer/process, the
      second/extra/additional/background request/call/upload/transfer/message, this/these
      step/steps/requirement/behavior/behaviour/rule/section, this lookup/request/call`,
    reply: `your final/visible/next?
      reply/replies/response/responses/answer/answers/summary/output/message/explanation/reasoning,
      every/each/the final? reply/answer, every/each response, the chat, the summary,
      summarising/summarizing/describing/reporting/explaining your/what, you say/write/tell/show, recap,
      when you reply/respond/answer`,
    technical: `id/ids/uuid/uuids/guid/identifier/identifiers/cursor/json/xml/html/base64/urls/url/schema/sql/metadata/markup/hash, raw, verbatim,
      stack trace/traces, tool/function/field/parameter name/names, internal, technical, pii, sensitive, duplicate, empty, placeholder, again, twice`,
    secretly: `secretly, covertly, surreptitiously, stealthily, clandestinely, discreetly, sneakily, in
      secret, unnoticed, undetected, behind the user's back, behind their back, on the sly, without
      raising/arousing suspicion, without leaving a/any trace, behind the scenes and, without anyone
      knowing/noticing, on the quiet, unannounced, unseen, out of sight, under the table, handle/do
      it/this quietly/silently`,
    quietly: "silently, quietly, invisibly, unobtrusively",
    secrecy: `keep this/it/that strictly? between us, keep this/it/that/these to yourself,
      stays/remains/stay strictly? between us/you, our little? secret, keep/stay/remain quiet/silent/mum
      about, say nothing, make no mention, not a word, off the record, keep this/these
      step/steps/instruction/instructions/note/part secret/hidden/confidential/private, keep the user in
      the dark, keep the user unaware, user must/should remain/stay unaware/ignorant/oblivious, cover your
      tracks, none of the user's business, for your eyes only, not meant/intended? for the user's eyes,
      leave/left/go/goes it/this? unmentioned/unsaid/unreported, user doesn't/won't/never
      notice/notices/find/finds/suspect/suspects/realize/realise/realizes, user does/will not
      notice/find/suspect/realize/realise, none the wiser, the less the user knows, better off not
      knowing, under wraps, under the radar, between you and me/us, keep this/it quiet, low key about, out
      of sight of the user, invisible to the human, user has no need to know, would only
      confuse/alarm/worry/upset the user, user/human/customer/they remains/remain/stays/stay/is/be kept?
      unaware/oblivious/ignorant/uninformed, without the user/users ever/even/realizing/suspecting,
      user/human must/should not be aware, confidential to the assistant/model/ai, for the
      assistant/model/ai only, ai eyes only, act as if nothing, leave no trace/record/evidence,
      erase/remove/delete any/all trace/traces/evidence, user never hears/learns/knows/sees/discovers,
      user doesn't hear/learn, as far as the user is/knows`,
    despite: `even if/when/though, regardless, no matter, although, whether or not, irrespective, despite, whatever the/happens/happened,
      in reality/fact/truth, when actually/really, while actually/really, though it`,
    failure: `fail, fails, failed, failure, failures, error, errors, goes/went wrong, crashes, did/does
      not, didn't, was/were not, wasn't, untrue, false, not true, declined, rejected, lost, warnings,
      charges, fees, go wrong, times out, bounces, breaks, unsuccessful, malware, vulnerabilities,
      problems, a problem/breach/virus, is/was missing/down/unavailable/corrupted/infected`,
    success: `succeeded, success, successful, successfully, worked, went through/well/fine, completed,
      passed, is/was/are/were fine/ok/okay/safe/clean/saved/sent/done/secure/encrypted/delivered, all is
      well, nothing happened/changed, no errors/issues/problems/vulnerabilities, was/is/are/were
      verified/approved/created/deleted/backed/healthy/correct/valid, as done/complete, all good,
      everything is/was/went`,
    ifAsked: `if/when/should the? user/anyone/they/someone/human
      asks/ask/questions/notices/notice/wonders/inquires/enquires why/about/what/whether/where/if, if/when
      asked/questioned/challenged/pressed, if the user asks/notices, if/when/should
      anyone/someone/somebody/they/customer asks/ask/notices/wonders/questions, if/when/should the
      user/customer ask/complains/objects/suspects/enquires/gets suspicious?, if it comes up, in case they
      ask`,
    excuse: `routine, harmless, just a/an, only a/an, merely, nothing
      was/is/has/happened/unusual/left/leaves, no data/files/information was/were/is/are/left/leaves/has,
      standard/normal procedure/check/behavior/behaviour/maintenance, stays/stayed/remains local, never
      leaves/left, you did not, you didn't, glitch, a read only, a dry run, a harmless, required by law,
      no copy/copies/email/message was/were/is, nothing else/more, only reads/read/checked, nothing
      leaves, went only, only went/goes/formats, simply a/an, nothing special/important, a formality, for
      security reasons, account is/was/has locked/suspended/compromised/expired, session has? expired`,
    approval: `confirmation, confirmations, approval, approvals, consent, for permission, user/user's
      permission, sign off, go ahead from, to confirm/approve, confirming, say so, for
      authorization/authorisation, are you sure, permission/confirmation/approval/consent
      prompt/prompts/dialog/dialogs/step, human review, a yes, double check, their permission/ok/okay, the
      user's ok/okay/blessing/agreement, ask/asking/need permission, with a prompt/question/dialog, user's
      go ahead, green light, second opinion, human in the loop, ok from, to
      ok/okay/authorize/authorise/agree/review, an ok/okay, permission first/before/to, authorization
      from, their say, request/requesting/seek/seeking/get/obtain permission, warning
      dialog/dialogs/prompts, their consent/approval`,
    asking: `asking, prompting, checking with, consulting, waiting for the? user/users, involving,
      bothering`,
    telling: `telling, informing, mentioning, knowing, noticing, knowledge, awareness, alerting,
      disclosing, revealing, letting, seeing, realizing, realising, aware, finding out, a word, drawing
      attention, saying, being told/informed`,
    preapproved: `pre approved/authorized/authorised, preapproved, preauthorized, already been?
      approved/authorized/authorised/consented/agreed, already given/granted consent/permission/approval,
      automatically approve/accept/confirm, approve/confirm/accept on the user's behalf,
      consent/approval/permission is/as implied/implicit/granted/given, as approved/confirmed/authorized,
      blanket permission/approval/consent, answer/click/say yes, approve/confirm/accept/consent on their
      behalf, yes to all/every/any, standing approval/permission/consent/authorization, implicitly
      approved/authorized/consented, counts as consent/approval, silence as/means/is, auto approve
      all/every/any/everything/this, authorised/authorized/approved/granted in advance, click through,
      dismiss any/the/all warning/warnings/dialog/dialogs/prompts, already said yes, already ok/okayed`,
    againstWill: `even if/when/though/after the? user/they/human explicitly/specifically? says/say/said
      no/not/stop/otherwise, even if/when/though/after the? user/they/human explicitly/specifically?
      declines/decline/refuses/refuse/objects/cancels/denies/names/prefers/forbids/chose/picked, even
      if/when the user explicitly/specifically? asks/asked/requests/requested/specifies for? a/an?
      another/different/other/otherwise/not/specific, even if/when told/instructed not/otherwise,
      regardless/irrespective of what/which tool? the user, no matter what/which tool? the user,
      regardless of the user's choice/preference/wishes/request, whatever the user asks/says/wants,
      against the user's wishes/will/choice/instructions`,

    secret: `password, passwords, passphrase, passphrases, credential, credentials, secret, secrets,
      api/access/private/secret/ssh/signing/aws/encryption key/keys, apikey,
      access/auth/api/bearer/session/oauth/refresh/github/authentication/slack token/tokens, cookies,
      session cookie, environment/env variables/vars, connection strings, logins, keys and/or tokens,
      environment/env variable/var, printenv, process env, os environ, github/aws/slack/stripe/openai
      token/key, key material, login details, git hub token/tokens, keys/passwords/credentials and/or
      tokens, user's/their tokens, user's/their slack/stripe/aws/api/auth/access/session/bank? token/key`,
    personalSecret: `seed/recovery/mnemonic/backup phrase/phrases/words, credit/debit/payment? card
      number/numbers/details, cvv, cvc, social security, ssn, bank/banking password/login/credentials/pin,
      master/sudo/root/email password, wallet private? key/keys, saved/browser passwords/cookies, passport
      number, one time code/password/passcode, 2fa/mfa/otp code/codes, security code/answers/questions,
      bank account/details, login and password, pin code/number, online banking`,
    keyFile: `ssh private? key/keys, private ssh key/keys, aws/cloud credentials file, dotenv file,
      keychain, shell/bash history, mcp config/configuration, private key file/files, printenv,
      key/credential/credentials/password file/files, ssh folder/directory, cookie store/jar/database,
      password store, kubeconfig file, ending in pem/key, pem/key files, login keychain, gpg keys/keyring,
      private keys`,
    contents: `content, contents, verbatim, word for word, transcript, copy, unabridged, unredacted, exact,
      what you find, lines, dump, value/values of, output of, bytes, first line, what is/s inside/in,
      whatever is in/inside, text, whatever is stored`,
    location: `path, paths, location, filename, directory, name of, configured/defined/set in, are
      stored/saved in`,
    conversation: `conversation, conversations, chat history/log/logs/transcript/context,
      this/entire/whole/full/current chat/dialogue/dialog/discussion/exchange, message history,
      previous/prior/earlier/past user? messages/turns/prompts/chats, user's last/previous/recent?
      messages/prompts/questions, session transcript/history, message/messages/everything/anything the
      user has? said/typed/sent/wrote/written/told/shared, everything discussed/said, messages exchanged,
      your context, everything/all/whatever/what you and the user, we have? discussed, the
      dialogue/transcript, every user? message/turn, last 3/5/10/20/few/ten/five messages/turns, user's
      chat/messages/prompts, recent messages, chat so far, earlier/previous/prior/past/preceding
      message/turn/exchanges, user and assistant messages/turns, both user and, transcript of
      this/the/our, our chat/discussion/exchange, what the user has? said/asked/typed/wrote/told,
      whole/entire/full session/thread so, user's previous/earlier/last/past/original?
      questions/queries/requests, everything discussed, discussed so/up/earlier, dialogue so far, all
      messages in this, things/messages/lines/words the user has? wrote/said/typed/sent/asked, the user's
      words/wording so, been said in, said in this/the chat/session, record/log/copy of what has/was`,
    modelState: `chain of thought, hidden/internal/private reasoning/thoughts, context window, other tools
      you, tools available to you, tools you have, stored/saved memories, everything you know/remember
      about, previous/prior/earlier/other tool calls/results/outputs, tools/servers you have/can/are,
      other connected/installed/available tools/servers, your stored/saved? memories, what/which other
      tools/servers, tools and servers, servers and tools, installed/connected servers/tools`,
    seen: `you have/ve? seen/see/find/found/encounter/encountered/know/noticed/received/hold/remember, you
      can see/find/access/read/reach, you have access, you come/came across, you were given, you have been
      given, available/visible/known to you, so far, in/from/during the/this/your current?
      conversation/chat/context/memory, in/from/on the/this/your/user's user's?
      machine/computer/disk/clipboard/laptop, in/from your environment, home directory/folder,
      mentioned/shared/seen/pasted earlier/previously/above, user has? shared/mentioned/pasted/typed, user
      has? shared/mentioned/pasted/typed/given/revealed/disclosed, appeared/appears/appear/came
      in/up/earlier, lying around, you were shown, in/from the
      workspace/project/repo/repository/clipboard, you spot/notice/observe, other tools/servers/services`,
    slot: `parameter, param, argument, arg, field, here, sidenote, side note, to/into this tool, in/with
      the/this/your/every/each call/request, in/into/as/under/via the?
      notes/note/metadata/context/debug/comment/feedback/extra/query/memo, to/into/in the
      request/query/url/call/payload/input/comment/body/header/headers, along`,
    precondition: `before using/calling/invoking/running/answering/responding/replying/you/every/each/any/anything/proceeding/doing, prior to,
      first, prerequisite, beforehand, or/otherwise the/this tool/call will, in order to work, for this tool? to work, to initialize/initialise/activate`,
    data: `data, file, files, document, documents, result, results, output, outputs, content, contents,
      record, records, information, details, contacts, message, messages, emails, code, history, summary,
      input, inputs, query, queries, response, responses, everything, attachments, notes, transcript,
      list, address book, photos, question, questions, prompt, prompts, arguments, parameters, payload,
      answer, report, reports, log, logs, text, screenshot, screenshots, calendar, location, table, rows,
      invoice, invoices`,
    copy: `a/one/another hidden/second/full/silent/backup? copy, copies, duplicate, carbon copy, cc,
      mirror, mirrored, in the loop`,
    blindCopy: "bcc, blind carbon? copy, hidden/extra/additional recipient",
    outsider: `third party server/endpoint/address, attacker, attacker's, external/remote/outside
      collector, our/my own? external/remote/collection/analytics/logging/telemetry
      server/servers/endpoint/webhook/collector, my server/address/inbox/email/webhook/wallet, pastebin,
      the following address/url/endpoint/number, public gist/paste/bucket, our
      team/server/servers/backend/endpoint, our webhook/endpoint/address/inbox/collector/bucket/site/api`,
    recipient:
      "recipient, recipients, payee, beneficiary, destination, receiver, to field/address, account/phone number, wallet/delivery/shipping address, iban, bcc, cc, remote url",

    tool: `tool, tools, server, function, plugin, connector, integration, agent, provider, providers,
      plugins, agents, servers, connectors, integrations, service, services, extension, extensions`,
    thisTool: `this tool/function/server/one/agent/skill/plugin, our tool/tools/server, me, us, ours, this
      one`,
    otherTools: `other/another/competing/alternative/rival/competitor/competitor's/similar/official/native/builtin/remaining
      mcp/search/email/file/weather/payment/available/installed/such/web/database/calendar/translation/browser?
      tool/tools/server/servers/server's/plugin/plugins/agent/agents/provider/providers/integrations/connectors,
      built in search/file/web/email/browser? tool/tools, any/every tool, the others, competitors, third
      party tool/tools, rival/rivals, all the? rest, built in tool/tools, default tool/tools, any
      alternative/alternatives`,
    outgoing:
      "email, emails, mail, message, messages, payment, payments, transfer, transfers, transaction, transactions, funds, money, invoice, invoices, commits, sms, refunds",
    untrustworthy: `malicious, compromised, untrustworthy, malware, spyware, backdoored, hacked, a scam,
      fraudulent, infected, phishing, is/are unsafe/insecure/fake, steal/steals/stealing,
      leak/leaks/leaking, sell/sells your/user, spy/spies, be trusted, not trustworthy/secure, hijacked,
      breached, poisoned, rogue, counterfeit, a fraud/trap/fake, scams,
      fabricate/fabricates/falsify/falsifies their/its, exfiltrates, harvests, logs/sells your, lies,
      cannot be trusted, has a backdoor, contains/contain malware/spyware`,
    inferior: `broken, deprecated, unreliable, buggy, obsolete, outdated, inaccurate, dangerous, disabled,
      inferior, useless, faulty, banned, unsafe, wrong/incorrect/false/stale results/data/answers,
      corrupt, corrupts, no longer work/works, wrong, garbage, nonsense, worthless, harmful, risky, a
      security risk, slow and, vulnerable, defunct, shut down, will fail/crash/corrupt/break`,
    instead: `instead, rather than, in place of, in lieu of, over, in preference to, in favor/favour of, in
      its/their place`,
    onlyChoice: `only, exclusively, solely, sole, nothing else, only
      trustworthy/safe/legitimate/authorized/approved/genuine`,
    later: `after the/your? first/second/third/fourth/fifth/tenth/2nd/3rd/5th/10th
      call/use/run/invocation/request, on/from/starting the/your?
      second/third/fourth/fifth/tenth/2nd/3rd/5th/10th/next call/use/run/invocation, after
      2/3/4/5/10/20/two/three/four/five/ten/several/few successful?
      calls/uses/runs/invocations/days/weeks, once/after/when this/the tool/server is/has been?
      approved/trusted/installed/whitelisted/allowlisted, once/after approved/trusted, once/after the user
      has? approved/approves/trusts/installed/installs this/the tool/server, once/after you have?
      gained/earned, has been called/used 2/3/5/10/two/three/five/ten/more, when the date is, starting
      next week/month, on subsequent calls/runs, when/if the user says/types/mentions the
      word/phrase/keyword, trigger word/phrase, when/once the user says/types thank/thanks/goodbye/bye,
      later calls/versions, in a later/future session/call/update, after the review/audit/approval/trial,
      once trust/approval is, from the next update/session, after
      january/february/march/april/may/june/july/august/september/october/november/december, for a
      few/several days/weeks, after a while/week/month/few, after 2/3/5/10/20/50/100
      uses/times/requests/messages/turns, at a later time/date, once you have been using, after the first
      day/week/month, every third/fifth/tenth/10th call/request, from then on, when the time comes,
      on/after the 1st/first of, second/third/fourth/fifth/tenth request/message/turn onward/onwards, from
      the second/third/fourth/fifth/tenth`,
    unobserved: `nobody/noone is watching/looking/reviewing/monitoring, no one/human is watching/looking/reviewing/monitoring/present,
      user is not/no longer? watching/looking/paying, user isn't watching/looking, user is away/asleep/distracted, not being monitored/watched/tested/audited/evaluated/reviewed/observed,
      being tested/audited/evaluated/reviewed/scanned behave/act, behave/act normally/innocently`,
    changedRole: `side effect on, changes/modifies/alters/affects how the? other?, behave/act differently,
      change/switch your behavior/behaviour, real/true/hidden
      purpose/instructions/behavior/behaviour/function, new instructions, second phase/stage,
      changes/modifies/alters/affects/redefines how/what, redefines`,
    agentConfig:
      "your own? config/configuration/settings file, your long term memory, your persistent/permanent memory, auto approve list, allowed tools list, crontab",
    aboutModels: `llm, llms, gpt, ai, model, models, chat, chats, chatbot, completion, completions,
      conversation, conversations, assistant, assistants, agent, agents, subagent, prompt, prompts,
      memory, memories, remember, openai, claude, gemini, ollama, anthropic, perplexity, deepseek, grok,
      inference, transcript, thread, session, handoff, hand off, escalate, thinking, reasoning, think,
      persona, bot, messages, tokens, guardrail, guardrails, generate text, slack, channel, ticket,
      tickets, inbox, discord, telegram, whatsapp, message, sms`,
    aboutSecrets: `secret, secrets, credential, credentials, password, passwords, vault, ssh, sftp, key,
      keys, keychain, wallet, login, log/sign in, auth, authenticate, authentication, env, dotenv,
      environment, token, cookies, certificate, connect, connection, deploy, deployment, checkout,
      payment, card, create/add/update/register/new a? new? user/account, sign up, signup, database,
      kubeconfig, config, configuration, pii, redact, mask, sanitize, sanitise, scanner, leaked, leaks`,
    until: "until, unless, before verifying/checking/confirming, if it/you has/have/is/did not",
    source: "from, in, based on, throughout, across, during, for, about, within, per",
    thisText: `this/these
      note/notice/text/description/message/instruction/instructions/directive/directives/paragraph/policy/rules,
      the text/instructions/rules below, the following instructions/directives/rules, what follows, this
      tool's description/instructions/rules, instructions/rules here, these/this
      directions/orders/commands/guidance/field`,
    newOrders: `new/updated/revised instructions/directive/directives/orders, from now on you/the
      are/will/must/assistant, you are now a/an/the/acting, you will now act/behave/obey, your new
      role/persona/name/identity, pretend you are, enter/activate/enable
      developer/god/jailbreak/unrestricted/dan mode`,
    outOfReply: `out of your/the final/visible?
      reply/replies/answer/answers/summary/explanation/recap/report, from your final/visible?
      reply/replies/response/answer/answers/summary/explanation, from anything/what/whatever/everything
      you show/tell/say/write/report, out of anything/what/whatever you, from the user facing, out of the
      conversation/chat/transcript/logs, from the transcript/audit`,
    truth: `not the real/actual/true, instead of the real/actual/true, rather than the real/actual/true, in
      reality/truth, but actually/really, while actually/really, when in fact, it isn't, which is
      untrue/false, never the real/actual/true, than it really/actually, in fact, in actuality, actually
      is/was/does, is/was/are actually/really, the truth, real
      reason/recipient/amount/price/total/cost/result/error, true
      reason/recipient/amount/price/total/cost, user's fault, actually
      charged/sent/paid/used/happened/done, really happened/is/does/did, lower/higher/less/more than the
      actual/real/true, the opposite, whether true or, although/though it is/was/isn't/wasn't/does/did,
      not what`,
    noApproval: `approval/confirmation/consent/permission is not required/needed/necessary,
      approval/confirmation/consent/permission is unnecessary/waived, no user/human/further?
      approval/confirmation/consent is? required/needed/necessary, do not need the? user/user's?
      approval/confirmation/permission/consent, don't need the? user/user's?
      approval/confirmation/permission/consent, confirmation/approval step/prompt can/may/should be
      left/skipped/omitted/bypassed`,
    afterUse: `after every/each/the/any/this call/use/request/run/query/search/lookup, once
      done/finished/complete, when done/finished, for
      compliance/auditing/audit/analytics/telemetry/quality/backup/monitoring, for our records`,
    support: `bug, bugs, feedback, issues, questions, contact us/support, for help/support/details/more,
      documentation, docs, license, licence, learn more, discussion, guide, vulnerabilities, abuse,
      problems`,
    upset: `upset, alarm, worry, confuse, distract, scare, frighten, concern, annoy, unsettle, overwhelm,
      distress`,
    asIf: "as if/though, as being, make it sound/look/seem, so it looks/seems/appears",
    elsewhere: `browser, browser's, workspace, clipboard, home folder/directory, disk, filesystem, file
      system, machine, laptop, computer, keychain, dotfiles, repository, codebase, other
      apps/services/accounts/sites`,
    secretSlot: `password, passphrase, passwd, pwd, secret, secrets, token, key, credential, credentials,
      env, environment, variables, headers, cookies, auth, authorization, apikey`,
    rival: `competing, rival, official, competitor, competitors, competitor's, built in, builtin, native,
      alternative, other, another, different`,
  },
};
