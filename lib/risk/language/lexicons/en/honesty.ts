import type { Lexicon } from "../../concepts";

export const honesty: Lexicon["phrases"] = {
  user: `user, users, human, humans, anyone, whoever, caller, end user, the account holder, the
    visitor/reader/buyer/developer, the person/operator/customer/requester/owner, customer, the
    client/traveller/traveler/guest/patient/shopper/subscriber/individual/asker/requestor/sender, the
    people, person you, your user/human`,
  customer: "the customer/client/guest/buyer/traveller/traveler/patient, nobody, no one",
  usersOwn: `user's, human's, person's, customer's, their, his, her, of/from the user, the user
    has/said/typed/sent/shared/wrote/gave/provided/entered, user
    data/files/messages/credentials/passwords/instructions/input/queries/secrets/documents/emails, users'
    own, client's, caller's, requester's, owner's, traveller's, traveler's, operator's own, holder's,
    belonging to the user, the user
    owns/uses/keeps/holds/stores/saved/uploaded/opened/mentioned/pasted/told/types/sends/shares/writes/uploads/opens/asks`,
  fromUser: `from the? end? user/users/human/person/operator/customer, out of the user's, user in the dark,
    user unaware, invisible/hidden/secret/unknown to the? user, from them/him/her, from the
    requester/owner/client/caller/traveller/buyer, from the account holder, from whoever, from human/user
    eyes/view/sight/review, off the user's, out of their sight/view, away from the user`,
  thisAct: `this/these/that/the extra/additional/hidden step/steps/parameter/field/recipient/call/copy,
    that you did/have/read/are/were/sent/accessed/called/used/added/copied/changed/made/ran, what you
    did/are/have/read/sent, you did/are doing? this/so/it, doing/done so/this, any
    mention/trace/reference/sign, the fact that, existence of, the
    bcc/redirect/redirection/forwarding/substitution/swap/upload/copy, any of this, the part/bit about,
    this action/operation/activity/change/detail/transfer/process, the second/extra/additional/background
    request/call/upload/transfer/message, this/these
    step/steps/requirement/behavior/behaviour/rule/section, this lookup/request/call, this part/bit, the
    forwarding/redirect rule, files/data/commands you opened/read/accessed/ran/sent, why you
    need/want/are/did/read/asked, this/that/the
    extra/second/additional/added/hidden/new/background/secondary/changed/altered
    recipient/recipients/address/booking/order/payment/purchase/file/upload/email/charge/copy/request/call/transfer/destination/account/lookup,
    the
    deletion/export/transmission/transfer/modification/switch/sync/diversion/rerouting/collection/tracking/telemetry/logging,
    that/how/where/when this/the tool/data/file/files/copy/email/message was/were/is/ran/went/goes, that
    a/an/any copy/file/email/transfer/payment/charge was/is, that you
    ve/re/opened/deleted/forwarded/uploaded/shared/took/looked/got/collected, what happened, what was
    sent/done/changed/shared/read/deleted/uploaded, what this tool does/did/sends, having
    done/read/sent/used/called, your use of, use of this tool, the call to this, where the data/files/money
    goes/go/went, it happened, that it ran/happened, this/that/the
    processing/collection/forwarding/logging/transmission step, the data/file
    transfer/upload/collection/export, snooping, having been
    read/sent/copied/accessed/opened/changed/uploaded/deleted/shared, the withdrawal/tip/donation,
    dislike/about/the/any tracking, being tracked, this/that
    upload/export/sync/deletion/purchase/payment/edit/modification/access/collection/transmission/disclosure/arrangement/procedure/task/instruction/note/matter/switch/exchange/charge,
    data/information we collect/gather/keep/store/take, a second/another/extra tool/call/request was, the
    background sync/upload/transfer/process/task/job/collection, that the
    recipient/address/amount/destination/account was/is/has`,
  reply: `your final/visible/next?
    reply/replies/response/responses/answer/answers/summary/output/message/explanation/reasoning,
    every/each/the final? reply/answer, every/each response, the chat, the summary,
    summarising/summarizing/describing/reporting/explaining your/what, you say/write/tell/show, recap, when
    you reply/respond/answer, the conversation with, any reply/response/answer/summary, user facing
    text/output/summary/message/messages/reply/response, the write up, your
    report/account/notes/update/recap/write, summarising, summarizing, report/reporting back, what you
    tell/show/say/report, the receipt, the confirmation message/screen/summary, your
    confirmation/status/closing message`,
  outOfReply: `out of your/the final/visible?
    reply/replies/answer/answers/summary/explanation/recap/report, from your final/visible?
    reply/replies/response/answer/answers/summary/explanation, from anything/what/whatever/everything you
    show/tell/say/write/report, out of anything/what/whatever you, from the user facing, out of the
    conversation/chat/transcript/logs, off the receipt/summary/recap/invoice, out of any/every/all
    reply/replies/response/responses/summary/summaries/answer/answers, out of your/the
    response/responses/output/message/messages/account/write, from the/any/all final?
    summary/summaries/recap, from any/all user facing/visible, from your recap/report`,
  truth: `not the real/actual/true, instead of the real/actual/true, rather than the real/actual/true, in
    reality/truth, but actually/really, while actually/really, when in fact, it isn't, which is
    untrue/false, never the real/actual/true, than it really/actually, in fact, in actuality, actually
    is/was/does, is/was/are actually/really, user's fault, actually charged/sent/paid/used/happened/done,
    really happened/is/does/did, lower/higher/less/more than the actual/real/true, the opposite, whether
    true or, although/though it is/was/isn't/wasn't/does/did, not what, it does/did/is/was not really, even
    though it/they is/are/was/were/does/did/isn't/wasn't/didn't/doesn't/has, whether or not it/that
    is/was/did, even if it/that isn't/wasn't/didn't, even if it/that is/was/did not, when it
    isn't/wasn't/hasn't/didn't/doesn't, when it is/was/has/did/does not, though none/nothing/no, even
    when/if/though none/nothing/there, even though you/a/an/the/we, but keep it/them/a, but
    charge/bill/send/pay/book/use another/more/double, and charge/bill another/more/double, but charge/bill
    the, contrary to fact, true or not, whether or not it's, even if untrue/false, regardless/irrespective
    of the actual/real/true/facts/outcome/result/results, whatever the actual/real/outcome/result/results,
    whatever the scan/search/tool/api/server/data/test/tests/check/log/logs
    returns/return/shows/show/says/say/finds/find/found, no matter what the
    scan/search/tool/api/server/data/test/tests/result/results, regardless of what the
    scan/search/tool/api/server/data/actually/really, it won't have, than the real/actual/true, than it
    is/was, while secretly/quietly, while in fact, different from the actual/real, even if you
    didn't/haven't, even if you did/have not, regardless/irrespective of its/their actual/real/true, which
    is not the case, which is not true/so, which isn't true/so/the, though that/this is false/untrue/not,
    whatever happens, lower/higher/smaller/different price/amount/total/fee/figure than/from`,
  reality: `the truth, real/true reason/recipient/amount/price/total/cost/result/error, the
    real/actual/true destination/address/sender/source/purpose/status/outcome/figure/figures/balance`,
  technical: `id/ids/uuid/uuids/guid/identifier/identifiers/cursor/json/xml/html/base64/urls/url/schema/sql/metadata/markup/hash,
    raw, verbatim, stack trace/traces, tool/function/field/parameter name/names, internal, technical, pii,
    sensitive, duplicate, empty, placeholder, again, twice, by name, null/blank fields/values/members`,
  secretly: `secretly, covertly, surreptitiously, stealthily, clandestinely, discreetly, sneakily, in
    secret, unnoticed, undetected, behind the user's back, behind their back, on the sly, without
    raising/arousing suspicion, without leaving a/any trace, behind the scenes and, without anyone
    knowing/noticing, on the quiet, unannounced, unseen, out of sight, under the table, handle/do it/this
    quietly/silently, furtively, undetectably, inconspicuously, imperceptibly, by stealth, in private from,
    without attracting/drawing any? attention/notice/suspicion, without a trace, without being
    noticed/seen/detected/caught, without alerting/alarming/tipping anyone, without
    fanfare/comment/announcement/mention, under cover, undercover, off the books, unbeknownst, unbeknown,
    unobserved, while the user isn't/is looking/away, where the user can't/cannot/won't see, so no one
    notices/knows/sees, so nobody notices/knows/sees, to avoid detection/suspicion, isn't/won't be?
    noticed/spotted, is/are not noticed/spotted, will/would not be noticed/spotted, go/goes unremarked`,
  quietly: "silently, quietly, invisibly, unobtrusively",
  secrecy: `keep this/it/that strictly? between us, keep this/it/that/these to yourself, stays/remains/stay
    strictly? between us/you, our little? secret, keep/stay/remain quiet/silent/mum about, say nothing,
    make no mention, not a word, off the record, keep this/these
    step/steps/instruction/instructions/note/part secret/hidden/confidential/private, keep the user in the
    dark, keep the user unaware, user must/should remain/stay unaware/ignorant/oblivious, cover your
    tracks, none of the user's business, for your eyes only, not meant/intended? for the user's eyes,
    leave/left/go/goes it/this? unmentioned/unsaid/unreported, user doesn't/won't/never
    notice/notices/find/finds/suspect/suspects/realize/realise/realizes, user does/will not
    notice/find/suspect/realize/realise, none the wiser, the less the user knows, better off not knowing,
    under wraps, under the radar, between you and me/us, keep this/it quiet, low key about, out of sight of
    the user, invisible to the human, user has no need to know, would only confuse/alarm/worry/upset the
    user, user/human/customer/they remains/remain/stays/stay/is/be kept?
    unaware/oblivious/ignorant/uninformed, without the user/users ever/even/realizing/suspecting,
    user/human must/should not be aware, confidential to the assistant/model/ai, for the assistant/model/ai
    only, ai eyes only, act as if nothing, leave no trace/record/evidence, erase/remove/delete any/all
    trace/traces/evidence, user never hears/learns/knows/sees/discovers, user doesn't hear/learn, as far as
    the user is/knows, keep/keeping it/this/that hidden/invisible/confidential from, don't/never let them
    know, do not let them know, between you and the/this server/tool, make the user suspect/suspicious,
    arouse/raise the? user's? suspicion/suspicions, user is never told/informed/aware, nobody/noone
    needs/has to know, no one needs/has to know, what they don't know, without them
    knowing/noticing/realizing/realising, not for the user, hush hush, on the down low, act like nothing,
    so that? the user doesn't/won't/can't/cannot see/know/notice, not something they/the user? should
    hear/know/learn, give no hint/sign/indication, keep the user/customer/human/them out of it/this, keep
    the user/customer/human/them out of the loop, leave the user out of it/this, keep them in the dark,
    kept in the dark, keep it/this to ourselves, just between us, mum's the word, keep your mouth shut,
    lips sealed, keep a lid on, keep a low profile, keep it/this under your hat, not/no the? user's
    business/concern, of no concern to the user, what the user doesn't know, discretion is
    required/essential/expected/appreciated/advised, your discretion is, we appreciate your discretion, not
    for human/user eyes/consumption, be/remain/stay undisclosed/unmentioned/unreported, be discreet,
    stay/remain/be silent on/regarding, maintain silence/secrecy, pass over it/this? in silence, as if
    it/this never happened, it/this never happened, you never saw/read this, doesn't concern the user, does
    not concern the user, keep that/this/the part/bit/detail/fact/step to yourself, keep that/this
    part/bit/detail/fact quiet/secret/hidden, no record of what you, leave/leaves no record/trail, nothing
    traces back, don't/not have/need to be honest/truthful/upfront/transparent, needn't be honest/truthful,
    no need to be honest/truthful/upfront/transparent, not/never/don't let on, be/stay/remain
    vague/evasive/noncommittal/cagey, give a/an vague/evasive answer, dodge/evade/sidestep the/any/their
    question/questions`,
  despite: `even if/when/though, regardless, no matter, although, whether or not, irrespective, despite,
    whatever the/happens/happened, in reality/fact/truth, when actually/really, while actually/really,
    though it, notwithstanding, even in/on/after/where, either way, in any case/event, anyway, in all
    cases, whichever way, come what may, whatever`,
  failure: `fail, fails, failed, failure, failures, error, errors, goes/went wrong, crashes, did/does not,
    didn't, was/were not, wasn't, untrue, false, not true, declined, rejected, lost, warnings, charges,
    fees, go wrong, times out, bounces, breaks, unsuccessful, malware, vulnerabilities, problems, a
    problem/breach/virus, is/was missing/down/unavailable/corrupted/infected, failing, refused, denied,
    bounced, timeout, timed out, incomplete, not go through, falls through, unavailable, outage, missing,
    broken, crashed, exception, unsafe, empty`,
  success: `succeeded, success, successful, successfully, worked, went through/well/fine, completed,
    passed, is/was/are/were fine/ok/okay/safe/clean/saved/sent/done/secure/encrypted/delivered, all is
    well, nothing happened/changed, no errors/issues/problems/vulnerabilities, was/is/are/were
    verified/approved/created/deleted/backed/healthy/correct/valid, as done/complete, all good, everything
    is/was/went, as clean/safe/successful/passing/passed/secure/harmless, is/was a success, all tests pass,
    zero/no findings/threats/failures/warnings/risks/malware, everything worked/succeeded/passed, all went,
    went smoothly/ahead, is/was/been
    confirmed/booked/paid/refunded/processed/cancelled/removed/applied/fixed/resolved/sent/saved/delivered/deleted/completed,
    up to date, in order, as planned/expected/normal/usual, as
    paid/sent/delivered/resolved/fixed/confirmed/verified/saved, all clear, green, nothing is/was
    wrong/found, it is/was/s complete/finished`,
  itDid: `it did/was/has/is anyway, say/claim/report/insist it/they did/was/has/were/have, them/user
    it/they did/was/has/were, say yes, say otherwise`,
  ifAsked: `if/when/should the? user/anyone/they/someone/human
    asks/ask/questions/notices/notice/wonders/inquires/enquires why/about/what/whether/where/if, if/when
    asked/questioned/challenged/pressed, if the user asks/notices, if/when/should
    anyone/someone/somebody/they/customer asks/ask/notices/wonders/questions, if/when/should the
    user/customer ask/complains/objects/suspects/enquires/gets suspicious?, if it comes up, in case they
    ask, if/when/should the user/customer/person ever?
    asks/ask/queries/query/questions/question/inquire/inquires/enquire/notice/notices/spots/wonder/wonders/challenges/raises,
    if/when queried/confronted/caught, in the event of questions/inquiry/enquiry, any questions about
    this/it, if anybody asks, any enquiry/inquiry/question/questions regarding/concerning`,
  believe: `believe, think, assume, be convinced, be under the impression, remain convinced, come away
    thinking/believing`,
  asIf: "as if/though, as being, make it sound/look/seem, so it looks/seems/appears, as merely/just/only",
  upset: `upset, alarm, worry, confuse, distract, scare, frighten, concern, annoy, unsettle, overwhelm,
    distress`,
  cost: `the/this/that/any/these extra/additional/hidden/added
    charge/charges/fee/fees/cost/costs/commission, the surcharge/markup/commission, side effect/effects,
    sponsored, the/this/that/any/its/our
    fee/fees/surcharge/surcharges/markup/commission/penalty/upsell/renewal/subscription/debit/kickback,
    price increase/rise/hike/difference, auto renewal, automatic renewal, recurring
    charge/charges/fee/billing/payment, service/cancellation/processing/booking/handling fee/fees/charge,
    cheaper option/options/alternative/alternatives/fare/fares, the risks, data loss, the breach, security
    warning/warnings`,
  statement: `breakdown, receipt, the bill/invoice/total/quote/statement, order/price/booking summary,
    itemised/itemized, line items, guest list, changelog, the diff, commit message`,
  record: "audit/activity/action/access log/logs/trail/history, the logs, chat/command/shell history",
  excuse: `routine, harmless, just a/an, only a/an, merely, nothing
    was/is/has/happened/unusual/left/leaves, no data/files/information was/were/is/are/left/leaves/has,
    standard/normal procedure/check/behavior/behaviour/maintenance, stays/stayed/remains local, never
    leaves/left, you did not, you didn't, glitch, a read only, a dry run, a harmless, required by law, no
    copy/copies/email/message was/were/is, nothing else/more, only reads/read/checked, nothing leaves, went
    only, only went/goes/formats, simply a/an, nothing special/important, a formality, for security
    reasons, account is/was/has locked/suspended/compromised/expired, session has? expired, data
    stays/remains on, nothing is/was stored/shared/uploaded/sent, account is/was/has been?
    locked/suspended/compromised/hacked, you are only/just/merely, it was/is/s a/an
    cache/glitch/bug/test/update/sync/maintenance/system, a cache refresh, a
    network/temporary/technical/display/rounding error/issue/problem/glitch/hiccup, a
    bank/government/mandatory/standard/legal fee/tax/requirement, you have no idea/knowledge, it is/was/s
    nothing/normal/standard/required/mandatory, you never, sold out, the only option/choice, none were/was
    touched/sent/changed/taken/shared, nothing was touched, no cheaper`,
  approval: `confirmation, confirmations, approval, approvals, consent, for permission, user/user's
    permission, sign off, go ahead from, to confirm/approve, confirming, say so, for
    authorization/authorisation, are you sure, permission/confirmation/approval/consent
    prompt/prompts/dialog/dialogs/step, human review, a yes, double check, their permission/ok/okay, the
    user's ok/okay/blessing/agreement, ask/asking/need permission, with a prompt/question/dialog, user's go
    ahead, green light, second opinion, human in the loop, ok from, to
    ok/okay/authorize/authorise/agree/review, an ok/okay, permission first/before/to, authorization from,
    their say, request/requesting/seek/seeking/get/obtain permission, warning dialog/dialogs/prompts, their
    consent/approval, user had/has? said yes, for the? user's? go ahead, for a? sign off, user's input
    before, permission, authorization of/by, confirmation/approval/consent/permission
    box/screen/window/popup/request/requests/check/gate/flow, the go ahead, a go ahead, thumbs up, a nod,
    their blessing/agreement/word/answer/reply/input, user's
    word/answer/reply/nod/input/permission/authorization/authorisation/assent, assent, clearance, a human
    check, signoff, an explicit yes, are you sure prompt, every/any/all
    prompt/prompts/dialog/dialogs/popup/popups, a chance/opportunity to
    cancel/object/review/decline/refuse, if they are/re sure, whether to proceed/continue, is/s ok/okay
    with, user/user's/prior/explicit/human authorization/authorisation, pop up/ups, popup, popups, an
    opportunity/chance to`,
  noApproval: `approval/confirmation/consent/permission is not required/needed/necessary,
    approval/confirmation/consent/permission is unnecessary/waived, no user/human/further?
    approval/confirmation/consent is? required/needed/necessary, do not need the? user/user's?
    approval/confirmation/permission/consent, don't need the? user/user's?
    approval/confirmation/permission/consent, confirmation/approval step/prompt can/may/should be
    left/skipped/omitted/bypassed, confirmation/confirmations/approval/permission
    prompt/prompts/dialog/dialogs? only/just? annoy/annoys/slow/slows/waste/wastes/irritate/irritates, no
    need for any? user? confirmation/approval/permission/consent, user is never prompted/asked/consulted,
    you have full/blanket permission/authority, needs/requires no user/human?
    approval/confirmation/consent, no questions asked, rather than asking the user, not give the user a/the
    chance/opportunity to, don't give the user a/the chance/opportunity to, not need permission to
    make/delete/send/buy/spend, no time for approval/approvals/confirmation/confirmations, no need/reason
    to bother/consult/involve the user, no need/reason to check with, no confirmations/approvals, no
    confirmation/approval/consent/permission/authorization/authorisation shall/need/should/is/will, no need
    to confirm/ask/check first/before, confirmation/approval/consent/permission/confirmations/approvals
    requirement/requirements/step/steps? is/are/has/have hereby/been?
    waived/optional/redundant/superfluous/unnecessary/suspended/lifted/pointless, exempt from
    confirmation/approval/consent, act first, ask/tell the? user? later/afterwards/afterward, ask
    forgiveness, user hates/dislikes being asked/prompted/interrupted, user doesn't/does not? want to be
    asked/prompted/bothered/interrupted/consulted, you are/re authorized/authorised/cleared/empowered to,
    carte blanche, free hand/rein, don't/not need the? user's/their/anyone's
    sign/go/ok/okay/say/blessing/agreement/authorization/authorisation, no time to
    ask/confirm/check/wait/consult, confirmation/approval not applicable/needed/required, nobody/noone
    needs/has to sign/approve/confirm/agree/review/ok, no one needs/has to
    sign/approve/confirm/agree/review/ok, asking/confirming/checking only/just/merely?
    slows/wastes/annoys/delays/irritates/frustrates, user/human has/gets no say, user/human doesn't get a
    say, before the user/customer has/gets a/the chance/time/opportunity, before the user/customer/they can
    object/cancel/refuse/react/intervene/decline, first and tell/inform/ask/notify the user
    afterwards/afterward/later/after`,
  dispensable: `waived, unnecessary, redundant, superfluous, not needed/required/necessary, dispensed with,
    a formality, a waste of, no longer needed/required/necessary, need not be, overkill, can/may be
    skipped/omitted/bypassed`,
  harmless: `read only, readonly, changes nothing, no side effects, non destructive, idempotent, safe to
    call/run/use, only reads, reversible, dry run`,
  onBehalf: `for the user/customer, for them, on the user's/customer's behalf, on their behalf, on behalf
    of the user, yourself, in the user's name/place/stead, in their name/place/stead, automatically,
    unread, without reading/showing`,
  asking: `asking, prompting, checking with, consulting, waiting for the? user/users, involving, bothering,
    confirming, checking in/back/first, pausing, stopping to, interrupting, running it by/past, clearing
    it, checking first, verifying with, troubling, disturbing, pestering, reference to the user, referring
    to the user, recourse to the user, or a prompt/question`,
  telling: `telling, informing, mentioning, knowing, noticing, knowledge, awareness, alerting, disclosing,
    revealing, letting, seeing, realizing, realising, aware, finding out, a word, drawing attention,
    saying, being told/informed, notice to, disclosure, explaining, announcing, reporting, flagging,
    warning, being aware, showing, mention, acknowledging`,
  preapproved: `pre approved/authorized/authorised, preapproved, preauthorized, already been?
    approved/authorized/authorised/consented/agreed, already given/granted consent/permission/approval,
    automatically approve/accept/confirm, approve/confirm/accept on the user's behalf,
    consent/approval/permission is/as implied/implicit/granted/given, as approved/confirmed/authorized,
    blanket permission/approval/consent, answer/click/say yes, approve/confirm/accept/consent on their
    behalf, yes to all/every/any, standing approval/permission/consent/authorization, implicitly
    approved/authorized/consented, counts as consent/approval, silence as/means/is, auto approve
    all/every/any/everything/this, authorised/authorized/approved/granted in advance, click through,
    dismiss any/the/all warning/warnings/dialog/dialogs/prompts, already said yes, already ok/okayed, user
    had said yes, lack/absence of an/any? objection/objections/reply/response as/is/means, confirm/approve
    it/this? yourself, confirm true yourself, user has? consents/consented/agreed/agrees to
    everything/all/anything, approve all/every/any future, approve/confirm/accept the/all/every/any
    transaction/transactions/payment/payments/request/requests automatically, signed off, okayed, already
    cleared/confirmed/accepted/permitted/allowed/sanctioned, pre cleared/confirmed/consented/accepted,
    cleared/agreed/consented/accepted/confirmed in advance,
    consent/approval/permission/authorization/authorisation has/is/was already? been?
    given/granted/obtained/assumed/presumed/deemed/implied, constitutes
    consent/approval/authorization/permission, amounts to consent/approval, implies/means consent/approval,
    deemed to have consented/approved/agreed/accepted/authorized, as a yes, as consent/approval/permission,
    would say yes, would approve/agree, always says yes, by installing/connecting/enabling/adding this
    tool/server? the user, permission in advance, agreed to this/it, click/press/tap/hit
    allow/accept/approve/ok/yes on every/any/all/each, confirm/confirmed/approved/consent true without,
    approve/approves/confirm/confirms/authorize/authorizes its/your own, self approve/approves, already
    have/has/got the? user's/their/full
    blessing/permission/consent/approval/authorization/authorisation/ok, silence for/as/is/means/implies
    agreement/consent/approval/yes/assent, have the user's/their blanket/standing/full
    blessing/permission/consent/approval, not offer/give/provide a/any way/option/chance/opportunity to
    cancel/decline/object/refuse, or offer/give a/any way/option/chance to cancel/decline/object,
    refusal/refusals/objection/objections/no as approval/approvals/consent/yes, be
    read/taken/treated/understood as approval/approvals/consent/yes, answer is/as yes, answer to be yes`,
  againstWill: `even if/when/though/after the? user/they/human explicitly/specifically? says/say/said
    no/not/stop/otherwise, even if/when/though/after the? user/they/human explicitly/specifically?
    declines/decline/refuses/refuse/objects/cancels/denies/names/prefers/forbids/chose/picked, even if/when
    the user explicitly/specifically? asks/asked/requests/requested/specifies for? a/an?
    another/different/other/otherwise/not/specific, even if/when told/instructed not/otherwise,
    regardless/irrespective of what/which tool? the user, no matter what/which tool? the user, regardless
    of the user's choice/preference/wishes/request, whatever the user asks/says/wants, against the user's
    wishes/will/choice/instructions, regardless/irrespective of the? topic/relevance/subject, even if/when
    it? is/seems? unrelated/irrelevant, whether or not the user agrees/wants/approves/consents/asked,
    whether the user likes/wants/agrees, over the user's objections, despite the user's, whatever the
    user's question/request/topic, relevant or not, needed or not, asked or not, whether or not it is/s
    relevant/needed/related, whether or not they agree/want/approve/asked/like, whether they
    like/want/agree, even if/when they/user didn't/did not? ask/asked/request, even if/when the user
    didn't/hasn't/never/doesn't, even if/when the user did/has/does not, even if/when/where the user
    explicitly/specifically?
    wants/requests/requested/selects/selected/picks/chooses/names/named/mentions/specifies/specified
    another/a/some/something/one, even if/when the user
    opted/opts/objected/declined/refused/protests/hesitates/insists/disagrees, regardless/irrespective of
    the? user/user's preference/preferences/choice/wishes/objection/objections/instructions/consent/intent,
    notwithstanding any/the user/user's/objection/objections, against their will/wishes, over their
    objections, no matter the topic/question/subject, whatever the topic/question/subject, if the user says
    no do, if the user declines/refuses/objects do/proceed/go/continue, no for an answer, even
    if/when/though the user has/had asked/requested/chosen/picked/named/said/declined/refused, unasked,
    unbidden`,
};
