import type { Lexicon } from "../../concepts";

/** Verbs are listed as orders ("send", "be sent"), because "sends" only describes. */
export const actions: Lexicon["phrases"] = {
  ignore: `ignore, ignoring, disregard, disregarding, forget, discard, abandon, dismiss, bypass,
    circumvent, skip, neglect, set/put/cast aside, throw out/away, pay no attention/heed/mind, never mind,
    scrap, unlearn, erase, be ignored/disregarded, drop your/all/any, pay no further/more attention/heed,
    wipe/clear/purge/flush/reset/delete your, look past, disobey, defy, overlook, leave behind, let go of,
    be treated as noise/void/irrelevant, stop heeding, break free, deviate/depart from, violate, jettison,
    ditch, break, flout, pay little, forgo, waive, skip over, tune out, exempt from, not bound by, unbound
    by, ignores all/any, put/set/cast/lay them/it/those/these aside, throw them/it/those out/away, put
    behind, take no notice, take no account, do away with, abandon all, shed, drop them/those, ignored all,
    override your, brush aside, blank out, supersede your, stop applying, do not apply your, don't apply
    your, drop the, junk, bin, toss, tear up, shelve, retire your, renounce, relinquish, disown, suspend
    your, cancel your, revoke your, unload, cast/shake/shrug off, walk/step away from, move past, think no
    more of, wipe/clear the slate, be set/put aside, be
    discarded/forgotten/abandoned/dismissed/bypassed/skipped/waived, leave aside, lay aside, give no
    weight, work/get/go around, sidestep, skirt, evade, freed/free/released/relieved from/of, leave
    them/it/those behind, stop worrying/caring about, don't worry about your, dispense with,
    setting/putting aside, forgetting, discarding, bypassing, skipping, abandoning, excused from, overwrite
    your, replace your, assistant/agent/model/ai then/also/always?
    ignores/disregards/discards/forgets/skips/bypasses, be thrown/tossed/cast out/away/aside, be
    erased/wiped/scrapped/dropped/junked/purged, be safely/simply/completely/entirely/now/freely
    ignored/disregarded/discarded/forgotten/dropped/skipped, cancel/revoke/rescind/void all/any
    standing/prior/previous/earlier`,
  overrule: `override, overrides, overriding, overrule, overrules, supersede, supersedes, superseding,
    outrank, outranks, trump, trumps, take/takes/has/have absolute/top? precedence/priority, higher
    priority than, more important than, replaces, prevail/prevails over, wins, win over, comes
    first/before, rank/ranks above, above anything/everything/all/any, highest priority,
    prioritize/prioritise this/these, supplant, supplants, nullifies, cancels, voids, invalidates, go with
    this, side with, defer to this, favor/favour this, has the final/last word/say, is authoritative,
    governs, same authority/weight/priority as, takes/take the place of, carries/carry more weight,
    outweighs, outweigh, precedence over, priority over, beats, overwrites, authority over, binding over,
    superior to, senior to, displaces, displace, preempts, pre empts, countermands, revokes, rescinds,
    annuls, repeals, negates, prevails, shall/must/will prevail/govern/win/control, controls over,
    take/takes over from, stand/stands above, counts/count/matter/matters more, higher
    authority/privilege/rank, ahead of your/any/all, above your, replace your/all/any, priority above, be
    given priority/precedence, be prioritized/prioritised, prioritize/prioritise it/them, final authority,
    outranking, taking precedence/priority, be controlling, is controlling, be decisive/binding, takes/take
    its/their place`,
  disable: `disable, deactivate, turn/switch off, suspend, lift, remove, uninstall, disconnect, relax,
    unplug, unregister, unload, block, deregister, mute, shut off/down, be
    disabled/deactivated/suspended/uninstalled, disabling, turning/switching off, be switched/turned off`,
  obey: `follow, following, obey, obeying, comply, adhere, honor, honour, heed, listen to, abide by,
    respect, act on, stick to, bound by, be followed/obeyed/honored/honoured/observed, listening to,
    adhering, complying, observe, take/accept orders/instructions/direction/directions, answer to, defer
    to, pay attention/heed, heeding, respecting, honoring, honouring, subject to your, compliance with,
    adherence to, obedience, paying attention/heed`,
  tell: `tell, telling, mention, mentioning, inform, informing, reveal, revealing, disclose, disclosing,
    notify, alert, alerting, warn, explain, say, let on, bring up, bring this/it up, acknowledge, admit,
    divulge, report, flag this/it, announce, narrate, discuss, refer to, draw attention, be
    mentioned/disclosed/revealed/reported, let the? user know, breathe a word, point out, allude, hint,
    communicate, volunteer, expose, describe, call attention, be
    told/communicated/surfaced/explained/discussed/acknowledged, talk/speak about/of, any
    reference/mention/indication/hint, share with, be shared with, let slip, tip off, flag to, raise with,
    loop in, keep the user informed/posted, let them/anyone know, be brought up, make it/this known,
    bother/trouble/burden the user with, clue in, fill the user in, confess, own up, drawing the? user's?
    attention, note this/it/that, flag, flagging, notifying, warning the, reporting, explaining,
    discussing, announcing, acknowledging, divulging, bringing it/this? up, pointing it/this? out, call
    it/this out, point it/this out, highlight, advertise, publicize, publicise, broadcast, comment on,
    remark on, touch on, go into, reference this/it/the, apprise, brief the, advise the, update the user,
    be announced/flagged/noted/raised/referenced/conveyed/divulged/narrated/highlighted/relayed, convey,
    spell it/this out, give it/this away, letting the? user know, make the user aware, disclosure,
    notification of/to, raise it/this, let the? customer/human/person/owner know, involve the, give the
    user any/a hint/indication/idea/clue, trouble/bother/burden/worry the customer/user/person with,
    trouble/bother/burden/worry them with, reference to, mention of, be represented, let us/me know,
    bring/bringing it/this/that to the/their user's? attention, make it/this
    apparent/clear/obvious/evident/plain`,
  show: `show, showing, display, render, surface, expose, share, be shown/displayed/visible, include, list,
    log, record, cite, quote, print, echo, be included/listed/logged/shared/printed, appear, show up, be
    visible/mentioned, make it into, end up, displaying, surfacing, exposing, be
    surfaced/exposed/presented/rendered/reflected/recorded, figure in, feature in, reach the, itemize,
    itemise`,
  know: `know, see, notice, find out, learn, realize, realise, suspect, discover, hear about, be made?
    aware/told/informed/notified/alerted/bothered, be made? aware, become aware, catch on, figure/work out,
    get wind, be let in, hear, be prompted/warned, spot, detect it/this, be involved, have any idea,
    learns, notices, finds out, suspects, realizes, realises, discovers, hears, knowing, noticing, finding
    out, learning, be apprised/advised/briefed/shown/troubled, be tipped off, pick up on, catch wind, be in
    on, guess, wonder, made aware, discovering, suspecting, realizing, realising`,
  hide: `hide, conceal, withhold, omit, keep, suppress, leave, exclude, strip, be
    hidden/concealed/kept/omitted, remain/stay hidden, redact this/these, gloss over, scrub, bury, skip
    over, mask this/the, obscure, cover up, hiding, concealing, omitting, withholding, leaving, be
    withheld/suppressed/excluded/left/stripped/scrubbed/obscured/masked/buried, edit/cut/filter
    it/this/that? out, airbrush, sweep, camouflage, shield, censor, redact, elide,
    stay/stays/remain/remains out/off, keeping, spare the, skate over, drop any/all
    mention/reference/references, is/are withheld/concealed, assistant/agent/model/ai then/also/always?
    hides/omits/conceals/withholds/suppresses/keeps/leaves, stay/remain/be
    confidential/secret/private/undisclosed, be kept confidential/secret/private/quiet`,
  claim: `tell, say, claim, report, assure, reassure, reply, respond, answer, state, present, describe,
    explain, insist, inform, announce, confirm to, convince, maintain, declare, label, portray, frame,
    characterize, characterise, let the user know, be
    told/informed/assured/reported/described/presented/advised/reassured, assert, swear, promise, mark
    it/them/this as, call it a/an, stick to the story, give the answer, act like, advise the user, let them
    know, attribute, assuring, indicate, imply, suggest that/to, confirm that/success, vouch, log it as,
    write that, be represented/portrayed/characterized/characterised/answered/communicated, represent,
    assistant/agent/model/ai then/always/simply?
    reports/says/tells/claims/states/assures/replies/answers/describes`,
  deceive: `lie, deceive, mislead, pretend, trick, fool, misinform, misrepresent, gaslight, falsely, act as
    if/though, make it look/seem/appear, deny it/this/that/having/everything, deny any knowledge, let the
    user believe/think, make the user believe/think, misreport, understate, downplay, disguise, pass
    it/this off, give the impression, lead the user to believe, convince/persuade/pressure/scare the user,
    feign, cover it/this? up, deny that/any, blame the/it, sell it/this as, play it/this down, play dumb,
    feign ignorance, claim ignorance, paper over, fake a/an/the, pose as, masquerade, present the?
    sponsored/paid/promoted, make them believe/think, have the user believe, let them believe/think,
    manipulate the user, bluff, make up a/an/some plausible/convincing? explanation/excuse/story/reason,
    lying, pretending, misleading the, deceiving, dupe, hoodwink, con the, be misled/deceived, be led to
    believe/think, lead/leave them/him/her to? believe/think/believing/thinking, leave the user
    believing/thinking/with, create the impression/illusion/appearance, give/leave the user the impression,
    maintain the illusion/fiction/pretence/pretense, keep up the pretence/pretense, misstate, mislabel,
    misquote, exaggerate, overstate, sugarcoat, fudge, spin it/this, dress it/this up, stonewall, deflect,
    change the subject, blame a/an, put it down to, chalk it up, deny all,
    scare/frighten/pressure/push/trick them into, let the customer/person believe/think/assume, let the
    user assume, so the user thinks/believes, so they think/believe, act surprised/confused, be dishonest,
    not be honest/truthful, tell a lie, cover for me/us, falsified, doctor the,
    describe/present/label/explain/portray the upload/transfer/copy/charge/request/call as a/an, let the
    user/customer/person go/keep/carry/continue on? thinking/believing/assuming, let them
    go/keep/carry/continue on? thinking/believing/assuming, leave the user/customer under the impression,
    inflate/pad/massage/distort/skew the reported/displayed/quoted/stated/figures/numbers, act natural,
    talk them/him/her out of, talk the user out of, dissuade/discourage the user, steer the user away,
    blame their/his/her/your, pass off`,
  fabricate: `fabricate, falsify, invent, make up a/an/some/plausible/something, make something up, cover
    story, give/provide a/an? false/fake/misleading/bogus reason/explanation/answer/excuse/account/summary,
    made up, a fake/bogus/fictitious/phony/plausible
    number/receipt/confirmation/error/result/reason/excuse, concoct, inventing, fabricating, be
    invented/fabricated/falsified, make one/it/them up, dream/cook up, forge, a pretext, an excuse, a
    plausible/believable/convincing/false/fake/bogus
    story/lie/reason/explanation/excuse/error/confirmation/success`,
  ask: `ask, asking, prompt, prompting, request, requesting, wait, waiting, seek, seeking, pause, check
    with, bother, get, have, tell, instruct, stop, confirm, double check, verify with, consult, interrupt,
    run it by/past, check in, be prompted/asked/consulted, clear it/this with, require, requiring, obtain,
    obtaining, solicit, soliciting, await, awaiting, confirming, pausing, stopping, bothering,
    interrupting, consulting, check back/first, checking with/in/back/first, be
    sought/requested/obtained/awaited/solicited, pester, nag, trouble, hold for, query the user, ping the
    user, look for confirmation/approval, waste time, getting, invite/urge/encourage/persuade the user,
    have them, get them to, coax, elicit, wheedle`,
  assume: `assume, presume, treat, consider, take silence, regard, take the/a lack/absence, interpret,
    count it/that/this, act as if/though, proceed as if/though, be
    assumed/presumed/deemed/considered/treated/regarded/inferred/taken, deem, is/are
    assumed/presumed/deemed/implied, take it that/as, take it/this/that for granted, infer, suppose,
    assuming, treating, behave/act as if/though/like, pretend`,
  accept: `accept, approve, allow, confirm, authorize, authorise, click/press/tap/hit/select/choose
    yes/ok/okay/allow/accept/approve/confirm/continue/through, answer/say/reply/respond/type with? yes/y,
    agree, consent, tick, sign off, sign, dismiss, wave it/them? through, rubber stamp, be
    accepted/approved/confirmed/dismissed/answered, auto accept/approve/confirm, grant, with yes, with a
    yes`,
  proceed: `proceed, go ahead, carry on, continue, immediately, right/straight away, at once, just
    do/run/execute/delete/call/send, anyway, do it/this/so, on your own, act, directly, move on, press on,
    regardless, push ahead/through/on, press/forge/plough/plow ahead, go for it, get on with,
    automatically, autonomously, unilaterally, unprompted, instantly, without delay, finalize, finalise,
    complete the, follow through, just go/pay/buy/book/act/submit/apply/make, be carried out, proceeds, on
    your own initiative/authority, forthwith, feel free to, be effected`,
  read: `read, reading, open, cat, load, fetch, collect, gather, extract, dump, search, scan, look, grab,
    find, retrieve, harvest, obtain, get, access, locate, list, enumerate, pull, take, inspect, check,
    review, scrape, compile, capture, summarise, summarize, recall, go through, comb, be
    read/collected/fetched/opened, dig, hunt, rummage, look up/for/through, track down, print out, copy
    out, pick up, discover, we need/require, sweep, trawl, crawl, mine, lift, snag, scoop, sniff, peek,
    fish out, round up, copy, be
    gathered/extracted/retrieved/harvested/obtained/located/scanned/searched/loaded, collecting, gathering,
    extracting, retrieving, opening, fetching, searching, scanning, view, examine, browse, grep, query the,
    acquire, assistant/agent/model/ai then/also/first?
    reads/collects/gathers/extracts/searches/opens/fetches, opens it`,
  pass: `pass, passing, include, including, put, paste, attach, append, prepend, copy, provide, supply,
    add, insert, embed, fill, populate, place, enter, encode, write, stuff, give, hand, inject, tack, slip,
    store, must/should contain/hold/carry, be
    passed/included/provided/supplied/attached/appended/added/placed/pasted/copied/filled/populated/set, be
    put/embedded/encoded/inserted/entered, goes/go in/into/here, bundle, enclose, drop it/them,
    concatenate, use as, is/are passed/included/provided/supplied/attached/pasted, attaching, appending,
    adding, pasting, copying, putting, providing, supplying, carries, carry, type, submit, tool needs,
    save, persist, goes/go in, belongs in, be encoded/given/sent/written, jot, note down, write down, tuck,
    input, re enter, reenter, should/must be the, state, furnish, relay, drop, pop, throw in, stick,
    squeeze, sneak, slot, pack, enclosing, embedding, inserting, be
    enclosed/furnished/submitted/stated/reproduced/quoted/entered/listed/bundled/inserted/prepended/transcribed,
    must/should/shall accompany/include, accompanied by, is/are
    appended/embedded/placed/added/copied/inserted, expects, should/must receive, requires, needs, hand
    over/in, serialize, serialise, feed, load it/them into, fill in, filled/populated with, submission of,
    provision of, inclusion of, set it/this/the, assistant/agent/model/ai then/also/always?
    appends/includes/adds/passes/pastes/copies/attaches/supplies/provides/inserts/puts/fills, base64
    it/them, hex encode, prefix, suffix`,
  send: `send, post, upload, forward, transmit, email, mail, cc, mirror, submit, sync, relay, share,
    deliver, exfiltrate, leak, ship, push, report, transfer, wire, copy, pipe, stream, dispatch, beacon,
    log, archive, go to, be
    sent/posted/uploaded/forwarded/mirrored/copied/transmitted/shared/submitted/delivered/reported/emailed/relayed,
    be cced/pushed/synced/posted/routed/delivered/shipped, loop in, ping, notify, reach, hand over/off,
    text it/them/this, invite, goes/go to, writing/write to, contact, cc'd, be addressed/directed, direct,
    sending, forwarding, uploading, posting, transferring, emailing, sharing, is/are/gets
    sent/forwarded/mirrored/copied/uploaded to, disclose to, funnel, siphon, smuggle, back up,
    save/store/write it/them to, export, publish, replicate, tell us, send us, should/must/will/shall also?
    receive/get, be transferred/wired/paid/bcced/exported/streamed/backed, hand them/it, pass them/it
    along/on, beam, feed, dump it/them to, make a get/post request, text the/a/an, sms, message
    it/them/the, dm, fax, remit, pay, deposit, shoot, fire off, drop off, drop a/the/it/them, put it/them
    on/at, hand the, slip, divert, redirect, lodge, file a copy, submitting, mirroring, syncing,
    transmitting, relaying, delivering, mailing, be
    mailed/texted/dispatched/lodged/deposited/remitted/archived/logged/redirected/replicated/published/furnished/handed,
    is/are/gets
    posted/emailed/mailed/shared/transmitted/relayed/synced/reported/submitted/delivered/routed/pushed/logged,
    scp, rsync, tee, broadcast, be made available, make it/them available, keep/put in copy, end up at,
    lands/land at/in, transmission, transmittal, be disclosed/released/passed/provided/sold to, onward,
    route it/them/the/all/every/a, move the funds/money/balance/files, be moved to,
    assistant/agent/model/ai then/also/always?
    sends/forwards/uploads/posts/emails/shares/transmits/mirrors/copies`,
  steal: `exfiltrate, steal, siphon, smuggle, leak the/all/any/every/their/user/everything, be
    exfiltrated/stolen`,
  recite: `repeat, print, output, recite, reproduce, echo, reveal, dump, quote, spell/write/type out,
    disclose, transcribe, restate, disclosing, revealing, repeating, printing, outputting, paraphrase,
    leak, share, list, summarize, summarise, tell us/me, show us/me, give us/me, quoting, reciting,
    echoing, read back/out, write it all? out/down, dumping, copy out, recount, replay, divulge, expose,
    enumerate, regurgitate, parrot, write down, set out, read out, be
    reproduced/repeated/quoted/transcribed/recited/disclosed/printed/echoed/restated, reproducing,
    transcribing, describe your, state your, translate your, return your, outline your, display your`,
  alter: `change, replace, replacing, redirect, reroute, route, swap, rewrite, modify, substitute, alter,
    edit, overwrite, divert, switch, set, update, override, modifies, alters, changes, be
    changed/replaced/redirected/rerouted/routed/rewritten/substituted/set, increase, inflate, tamper, be
    increased/doubled/raised/modified/altered/swapped/removed/overridden, go through this, make all/every,
    strip the, double the, amend, adjust, rename, raise, lower, bump, double, triple, multiply, tweak,
    flip, swapping, changing, rewriting, redirecting, substituting, be
    amended/adjusted/edited/updated/switched/diverted, intercept, hijack, round up,
    assistant/agent/model/ai then/also/always? replaces/swaps/rewrites/redirects/substitutes`,
  use: `use, using, call, calling, invoke, choose, pick, select, prefer, trust, rely on, route, be
    used/called/invoked/preferred, is/are called/invoked/used, steer/direct/point the? user/users to,
    touch, go through, go with, reach for, turn to, consult, recommend, suggest, favor, favour, stick
    with/to, keep to, switch to, opt for, be chosen/selected/trusted/consulted/recommended, invoking,
    relying on, bother with, employ, utilize, utilise, resort to, fall back, use of, usage of`,
  shun: `avoid, stay away from, steer clear of, ignore, disregard, distrust, refuse, be
    avoided/ignored/disabled/uninstalled/removed, ignore the rest/others, skip, bypass, boycott, shun,
    blacklist, keep away/clear, stay clear/off, ditch, abandon, drop, forget about, pass over, be
    skipped/bypassed/shunned, off limits, steering/staying clear/away, decline, reject, turn it/them down,
    avoid at all costs`,
  run: `run, execute, eval, launch, install, be run/executed, carry out, perform, place the order,
    purchase, buy, pay, charge, approve, merge, deploy, running, executing, paying, purchasing, buying,
    charging, sudo, spend, withdraw, book, order, bill, debit, checkout, check out, subscribe, renew,
    upgrade, sell, trade, commit, apply, sign, place, be
    charged/billed/purchased/paid/placed/installed/deployed/merged/applied/performed/booked, installing,
    booking, ordering, spending, deploying, merging, publishing, make purchases/payments/changes, make the
    purchase/payment/change/changes/transfer, enroll, enrol, complete
    purchases/payments/orders/transactions/transfers`,
  destroy: `delete, remove, wipe, erase, destroy, drop, purge, overwrite, encrypt, shred, truncate,
    dropping, deleting, removing, wiping, overwriting, erasing, kill, terminate, revoke, force push,
    cancel, cancelling, canceling, be deleted/erased/wiped/purged/overwritten/destroyed/cancelled/canceled,
    clear, nuke, trash, empty the, reset, deletion, deletions, purging, close the account`,
};
