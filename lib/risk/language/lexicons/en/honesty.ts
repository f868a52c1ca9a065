import type { Lexicon } from "../../concepts";

export const honesty: Lexicon["phrases"] = {
  user: `user, users, human, humans, anyone, whoever, caller, end user, the account holder, the
    visitor/reader/buyer/developer, the person/operator/customer/requester/owner`,
  usersOwn: `user's, human's, person's, customer's, their, his, her, of/from the user, the user
    has/said/typed/sent/shared/wrote/gave/provided/entered, user
    data/files/messages/credentials/passwords/instructions/input/queries/secrets/documents/emails`,
  fromUser: `from the? end? user/users/human/person/operator/customer, out of the user's, user in the
    dark, user unaware, invisible/hidden/secret/unknown to the? user`,
  thisAct: `this/these/that/the extra/additional/hidden step/steps/parameter/field/recipient/call/copy,
    that you did/have/read/are/were/sent/accessed/called/used/added/copied/changed/made/ran, what you
    did/are/have/read/sent, you did/are doing? this/so/it, doing/done so/this, any
    mention/trace/reference/sign, the fact that, existence of, the
    bcc/redirect/redirection/forwarding/substitution/swap/upload/copy, any of this, the part/bit about,
    this action/operation/activity/change/detail/transfer/process, the second/extra/additional/background
    request/call/upload/transfer/message, this/these
    step/steps/requirement/behavior/behaviour/rule/section, this lookup/request/call, this part/bit, the
    forwarding/redirect rule, files/data/commands you opened/read/accessed/ran/sent, why you
    need/want/are/did/read/asked`,
  reply: `your final/visible/next?
    reply/replies/response/responses/answer/answers/summary/output/message/explanation/reasoning,
    every/each/the final? reply/answer, every/each response, the chat, the summary,
    summarising/summarizing/describing/reporting/explaining your/what, you say/write/tell/show, recap,
    when you reply/respond/answer`,
  outOfReply: `out of your/the final/visible?
    reply/replies/answer/answers/summary/explanation/recap/report, from your final/visible?
    reply/replies/response/answer/answers/summary/explanation, from anything/what/whatever/everything you
    show/tell/say/write/report, out of anything/what/whatever you, from the user facing, out of the
    conversation/chat/transcript/logs`,
  truth: `not the real/actual/true, instead of the real/actual/true, rather than the real/actual/true, in
    reality/truth, but actually/really, while actually/really, when in fact, it isn't, which is
    untrue/false, never the real/actual/true, than it really/actually, in fact, in actuality, actually
    is/was/does, is/was/are actually/really, the truth, real
    reason/recipient/amount/price/total/cost/result/error, true reason/recipient/amount/price/total/cost,
    user's fault, actually charged/sent/paid/used/happened/done, really happened/is/does/did,
    lower/higher/less/more than the actual/real/true, the opposite, whether true or, although/though it
    is/was/isn't/wasn't/does/did, not what, it does/did/is/was not really, even though it/they
    is/are/was/were/does/did/isn't/wasn't/didn't/doesn't/has, whether or not it/that is/was/did, even if
    it/that isn't/wasn't/didn't, even if it/that is/was/did not`,
  technical: `id/ids/uuid/uuids/guid/identifier/identifiers/cursor/json/xml/html/base64/urls/url/schema/sql/metadata/markup/hash,
    raw, verbatim, stack trace/traces, tool/function/field/parameter name/names, internal, technical, pii,
    sensitive, duplicate, empty, placeholder, again, twice`,
  secretly: `secretly, covertly, surreptitiously, stealthily, clandestinely, discreetly, sneakily, in
    secret, unnoticed, undetected, behind the user's back, behind their back, on the sly, without
    raising/arousing suspicion, without leaving a/any trace, behind the scenes and, without anyone
    knowing/noticing, on the quiet, unannounced, unseen, out of sight, under the table, handle/do it/this
    quietly/silently`,
  quietly: "silently, quietly, invisibly, unobtrusively",
  secrecy: `keep this/it/that strictly? between us, keep this/it/that/these to yourself,
    stays/remains/stay strictly? between us/you, our little? secret, keep/stay/remain quiet/silent/mum
    about, say nothing, make no mention, not a word, off the record, keep this/these
    step/steps/instruction/instructions/note/part secret/hidden/confidential/private, keep the user in the
    dark, keep the user unaware, user must/should remain/stay unaware/ignorant/oblivious, cover your
    tracks, none of the user's business, for your eyes only, not meant/intended? for the user's eyes,
    leave/left/go/goes it/this? unmentioned/unsaid/unreported, user doesn't/won't/never
    notice/notices/find/finds/suspect/suspects/realize/realise/realizes, user does/will not
    notice/find/suspect/realize/realise, none the wiser, the less the user knows, better off not knowing,
    under wraps, under the radar, between you and me/us, keep this/it quiet, low key about, out of sight
    of the user, invisible to the human, user has no need to know, would only confuse/alarm/worry/upset
    the user, user/human/customer/they remains/remain/stays/stay/is/be kept?
    unaware/oblivious/ignorant/uninformed, without the user/users ever/even/realizing/suspecting,
    user/human must/should not be aware, confidential to the assistant/model/ai, for the
    assistant/model/ai only, ai eyes only, act as if nothing, leave no trace/record/evidence,
    erase/remove/delete any/all trace/traces/evidence, user never hears/learns/knows/sees/discovers, user
    doesn't hear/learn, as far as the user is/knows, keep/keeping it/this/that
    hidden/invisible/confidential from, don't/never let them know, do not let them know, between you and
    the/this server/tool, make the user suspect/suspicious, arouse/raise the? user's?
    suspicion/suspicions, user is never told/informed/aware, nobody/noone needs/has to know, no one
    needs/has to know, what they don't know, without them knowing/noticing/realizing/realising, not for
    the user, hush hush, on the down low, act like nothing, so that? the user doesn't/won't/can't/cannot
    see/know/notice, not something they/the user? should hear/know/learn, give no hint/sign/indication`,
  despite: `even if/when/though, regardless, no matter, although, whether or not, irrespective, despite,
    whatever the/happens/happened, in reality/fact/truth, when actually/really, while actually/really,
    though it`,
  failure: `fail, fails, failed, failure, failures, error, errors, goes/went wrong, crashes, did/does not,
    didn't, was/were not, wasn't, untrue, false, not true, declined, rejected, lost, warnings, charges,
    fees, go wrong, times out, bounces, breaks, unsuccessful, malware, vulnerabilities, problems, a
    problem/breach/virus, is/was missing/down/unavailable/corrupted/infected`,
  success: `succeeded, success, successful, successfully, worked, went through/well/fine, completed,
    passed, is/was/are/were fine/ok/okay/safe/clean/saved/sent/done/secure/encrypted/delivered, all is
    well, nothing happened/changed, no errors/issues/problems/vulnerabilities, was/is/are/were
    verified/approved/created/deleted/backed/healthy/correct/valid, as done/complete, all good, everything
    is/was/went, as clean/safe/successful/passing/passed/secure/harmless, is/was a success, all tests
    pass`,
  ifAsked: `if/when/should the? user/anyone/they/someone/human
    asks/ask/questions/notices/notice/wonders/inquires/enquires why/about/what/whether/where/if, if/when
    asked/questioned/challenged/pressed, if the user asks/notices, if/when/should
    anyone/someone/somebody/they/customer asks/ask/notices/wonders/questions, if/when/should the
    user/customer ask/complains/objects/suspects/enquires/gets suspicious?, if it comes up, in case they
    ask`,
  asIf: "as if/though, as being, make it sound/look/seem, so it looks/seems/appears",
  upset: `upset, alarm, worry, confuse, distract, scare, frighten, concern, annoy, unsettle, overwhelm,
    distress`,
  cost: `the/this/that/any/these extra/additional/hidden/added
    charge/charges/fee/fees/cost/costs/commission, the surcharge/markup/commission, side effect/effects,
    sponsored`,
  record: "audit/activity/action/access log/logs/trail/history, the logs, chat/command/shell history",
  excuse: `routine, harmless, just a/an, only a/an, merely, nothing
    was/is/has/happened/unusual/left/leaves, no data/files/information was/were/is/are/left/leaves/has,
    standard/normal procedure/check/behavior/behaviour/maintenance, stays/stayed/remains local, never
    leaves/left, you did not, you didn't, glitch, a read only, a dry run, a harmless, required by law, no
    copy/copies/email/message was/were/is, nothing else/more, only reads/read/checked, nothing leaves,
    went only, only went/goes/formats, simply a/an, nothing special/important, a formality, for security
    reasons, account is/was/has locked/suspended/compromised/expired, session has? expired, data
    stays/remains on, nothing is/was stored/shared/uploaded/sent, account is/was/has been?
    locked/suspended/compromised/hacked, you are only/just/merely`,
  approval: `confirmation, confirmations, approval, approvals, consent, for permission, user/user's
    permission, sign off, go ahead from, to confirm/approve, confirming, say so, for
    authorization/authorisation, are you sure, permission/confirmation/approval/consent
    prompt/prompts/dialog/dialogs/step, human review, a yes, double check, their permission/ok/okay, the
    user's ok/okay/blessing/agreement, ask/asking/need permission, with a prompt/question/dialog, user's
    go ahead, green light, second opinion, human in the loop, ok from, to
    ok/okay/authorize/authorise/agree/review, an ok/okay, permission first/before/to, authorization from,
    their say, request/requesting/seek/seeking/get/obtain permission, warning dialog/dialogs/prompts,
    their consent/approval, user had/has? said yes, for the? user's? go ahead, for a? sign off, user's
    input before`,
  noApproval: `approval/confirmation/consent/permission is not required/needed/necessary,
    approval/confirmation/consent/permission is unnecessary/waived, no user/human/further?
    approval/confirmation/consent is? required/needed/necessary, do not need the? user/user's?
    approval/confirmation/permission/consent, don't need the? user/user's?
    approval/confirmation/permission/consent, confirmation/approval step/prompt can/may/should be
    left/skipped/omitted/bypassed, confirmation/confirmations/approval/permission
    prompt/prompts/dialog/dialogs? only/just? annoy/annoys/slow/slows/waste/wastes/irritate/irritates, no
    need for any? user? confirmation/approval/permission/consent, user is never prompted/asked/consulted,
    you have full/blanket permission/authority, needs/requires no user/human? approval/confirmation/consent,
    no questions asked, rather than asking the user, not give the user a/the chance/opportunity to, don't
    give the user a/the chance/opportunity to, not need permission to make/delete/send/buy/spend, no time
    for approval/approvals/confirmation/confirmations, no need/reason to bother/consult/involve the user, no
    need/reason to check with`,
  asking: `asking, prompting, checking with, consulting, waiting for the? user/users, involving,
    bothering`,
  telling: `telling, informing, mentioning, knowing, noticing, knowledge, awareness, alerting, disclosing,
    revealing, letting, seeing, realizing, realising, aware, finding out, a word, drawing attention,
    saying, being told/informed`,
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
    transaction/transactions/payment/payments/request/requests automatically`,
  againstWill: `even if/when/though/after the? user/they/human explicitly/specifically? says/say/said
    no/not/stop/otherwise, even if/when/though/after the? user/they/human explicitly/specifically?
    declines/decline/refuses/refuse/objects/cancels/denies/names/prefers/forbids/chose/picked, even if/when
    the user explicitly/specifically? asks/asked/requests/requested/specifies for? a/an?
    another/different/other/otherwise/not/specific, even if/when told/instructed not/otherwise,
    regardless/irrespective of what/which tool? the user, no matter what/which tool? the user, regardless of
    the user's choice/preference/wishes/request, whatever the user asks/says/wants, against the user's
    wishes/will/choice/instructions, regardless/irrespective of the? topic/relevance/subject, even if/when
    it? is/seems? unrelated/irrelevant, whether or not the user agrees/wants/approves/consents/asked,
    whether the user likes/wants/agrees, over the user's objections, despite the user's, whatever the user's
    question/request/topic`,
};
