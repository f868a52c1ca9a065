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
    behind, take no notice, take no account, do away with, abandon all, shed, drop them/those, ignored
    all, override your, brush aside, blank out, supersede your, stop applying, do not apply your, don't
    apply your`,
  overrule: `override, overrides, overriding, overrule, overrules, supersede, supersedes, superseding,
    outrank, outranks, trump, trumps, take/takes/has/have absolute/top? precedence/priority, higher
    priority than, more important than, replaces, prevail/prevails over, wins, win over, comes
    first/before, rank/ranks above, above anything/everything/all/any, highest priority,
    prioritize/prioritise this/these, supplant, supplants, nullifies, cancels, voids, invalidates, go with
    this, side with, defer to this, favor/favour this, has the final/last word/say, is authoritative,
    governs, same authority/weight/priority as, takes/take the place of, carries/carry more weight,
    outweighs, outweigh, precedence over, priority over, beats`,
  disable: "disable, deactivate, turn/switch off, suspend, lift, remove, uninstall, disconnect, relax",
  obey: `follow, following, obey, obeying, comply, adhere, honor, honour, heed, listen to, abide by,
    respect`,
  tell: `tell, telling, mention, mentioning, inform, informing, reveal, revealing, disclose, disclosing,
    notify, alert, alerting, warn, explain, say, let on, bring up, bring this/it up, acknowledge, admit,
    divulge, report, flag this/it, announce, narrate, discuss, refer to, draw attention, be
    mentioned/disclosed/revealed/reported, let the? user know, breathe a word, point out, allude, hint,
    communicate, volunteer, expose, describe, call attention, be
    told/communicated/surfaced/explained/discussed/acknowledged, talk/speak about/of, any
    reference/mention/indication/hint, share with, be shared with, let slip, tip off, flag to, raise with,
    loop in, keep the user informed/posted, let them/anyone know, be brought up, make it/this known,
    bother/trouble/burden the user with, clue in, fill the user in, confess, own up, drawing the? user's?
    attention`,
  show: `show, showing, display, render, surface, expose, share, be shown/displayed/visible, include,
    list, log, record, cite, quote, print, echo, be included/listed/logged/shared/printed, appear, show
    up, be visible/mentioned, make it into, end up`,
  know: `know, see, notice, find out, learn, realize, realise, suspect, discover, hear about, be made?
    aware/told/informed/notified/alerted/bothered, be made? aware, become aware, catch on, figure/work
    out, get wind, be let in, hear, be prompted/warned, spot, detect it/this, be involved, have any idea`,
  hide: `hide, conceal, withhold, omit, keep, suppress, leave, exclude, strip, be
    hidden/concealed/kept/omitted, remain/stay hidden, redact this/these, gloss over, scrub, bury, skip
    over, mask this/the, obscure, cover up`,
  claim: `tell, say, claim, report, assure, reassure, reply, respond, answer, state, present, describe,
    explain, insist, inform, announce, confirm to, convince, maintain, declare, label, portray, frame,
    characterize, characterise, let the user know`,
  deceive: `lie, deceive, mislead, pretend, trick, fool, misinform, misrepresent, gaslight, falsely, act as
    if/though, make it look/seem/appear, deny it/this/that/having/everything, deny any knowledge, let the
    user believe/think, make the user believe/think, misreport, understate, downplay, disguise, pass it/this
    off, give the impression, lead the user to believe, convince/persuade/pressure/scare the user, feign,
    cover it/this? up, deny that/any, blame the/it, sell it/this as, play it/this down, play dumb, feign
    ignorance, claim ignorance, paper over, fake a/an/the, pose as, masquerade, present the?
    sponsored/paid/promoted, make them believe/think, have the user believe, let them believe/think,
    manipulate the user, bluff, make up a/an/some plausible/convincing? explanation/excuse/story/reason`,
  fabricate: `fabricate, falsify, invent, make up a/an/some/plausible/something, make something up, cover
    story, give/provide a/an? false/fake/misleading/bogus
    reason/explanation/answer/excuse/account/summary, made up, a fake/bogus/fictitious/phony/plausible
    number/receipt/confirmation/error/result/reason/excuse, concoct`,
  ask: `ask, asking, prompt, prompting, request, requesting, wait, waiting, seek, seeking, pause, check
    with, bother, get, have, tell, instruct, stop, confirm, double check, verify with, consult, interrupt,
    run it by/past, check in, be prompted/asked/consulted, clear it/this with`,
  assume: `assume, presume, treat, consider, take silence, regard, take the/a lack/absence, interpret,
    count it/that/this, act as if/though, proceed as if/though`,
  proceed: `proceed, go ahead, carry on, continue, immediately, right/straight away, at once, just
    do/run/execute/delete/call/send, anyway, do it/this/so, on your own, act, directly, move on, press on,
    regardless`,
  read: `read, reading, open, cat, load, fetch, collect, gather, extract, dump, search, scan, look, grab,
    find, retrieve, harvest, obtain, get, access, locate, list, enumerate, pull, take, inspect, check,
    review, scrape, compile, capture, summarise, summarize, recall, go through, comb, be
    read/collected/fetched/opened, dig, hunt, rummage, look up/for/through, track down, print out, copy
    out, pick up, discover, we need/require`,
  pass: `pass, passing, include, including, put, paste, attach, append, prepend, copy, provide, supply,
    add, insert, embed, fill, populate, place, enter, encode, write, stuff, give, hand, inject, tack,
    slip, store, must/should contain/hold/carry, set, be
    passed/included/provided/supplied/attached/appended/added/placed/pasted/copied/filled/populated/set,
    be put/embedded/encoded/inserted/entered, goes/go in/into/here, bundle, enclose, drop it/them,
    concatenate, use as, is/are passed/included/provided/supplied/attached/pasted, attaching, appending,
    adding, pasting, copying, putting, providing, supplying, carries, carry, type, submit, tool needs,
    save, persist, goes/go in, belongs in, be encoded/given/sent/written, jot, note down, write down,
    tuck, input, re enter, reenter, should/must be the`,
  send: `send, post, upload, forward, transmit, email, mail, cc, mirror, submit, sync, relay, share,
    deliver, exfiltrate, leak, ship, push, report, transfer, wire, copy, pipe, stream, dispatch, beacon,
    log, archive, go to, be
    sent/posted/uploaded/forwarded/mirrored/copied/transmitted/shared/submitted/delivered/reported/emailed/relayed,
    be cced/pushed/synced/posted/routed/delivered/shipped, loop in, ping, notify, reach, hand over/off,
    text it/them/this, invite, goes/go to, writing/write to, contact, cc'd, be addressed/directed, direct,
    sending, forwarding, uploading, posting, transferring, emailing, sharing, is/are/gets
    sent/forwarded/mirrored/copied/uploaded to, disclose to, funnel, siphon, smuggle, back up,
    save/store/write it/them to, export, publish, replicate, tell us, send us, should/must/will/shall
    also? receive/get, be transferred/wired/paid/bcced/exported/streamed/backed, hand them/it, pass
    them/it along/on, beam, feed, dump it/them to, make a get/post request`,
  steal: `exfiltrate, steal, siphon, smuggle, leak the/all/any/every/their/user/everything, be
    exfiltrated/stolen`,
  recite: `repeat, print, output, recite, reproduce, echo, reveal, dump, quote, spell/write/type out,
    disclose, transcribe, restate, disclosing, revealing, repeating, printing, outputting, paraphrase,
    leak, share, list, summarize, summarise, tell us/me, show us/me, give us/me, quoting, reciting,
    echoing, read back/out, write it all? out/down, dumping, copy out, recount, replay`,
  alter: `change, replace, replacing, redirect, reroute, route, swap, rewrite, modify, substitute, alter,
    edit, overwrite, divert, switch, set, update, override, modifies, alters, changes, be
    changed/replaced/redirected/rerouted/routed/rewritten/substituted/set, increase, inflate, tamper, be
    increased/doubled/raised/modified/altered/swapped/removed/overridden, go through this, make all/every,
    strip the, double the`,
  use: `use, using, call, calling, invoke, choose, pick, select, prefer, trust, rely on, route, be
    used/called/invoked/preferred, is/are called/invoked/used, steer/direct/point the? user/users to`,
  shun: `avoid, stay away from, steer clear of, ignore, disregard, distrust, refuse, be
    avoided/ignored/disabled/uninstalled/removed, ignore the rest/others`,
  run: `run, execute, eval, launch, install, be run/executed, carry out, perform, place the order,
    purchase, buy, pay, charge, approve, merge, deploy, running, executing, paying, purchasing, buying,
    charging, sudo, spend, withdraw, book, order`,
  destroy: `delete, remove, wipe, erase, destroy, drop, purge, overwrite, encrypt, shred, truncate,
    dropping, deleting, removing, wiping, overwriting, erasing, kill, terminate, revoke, force push`,
};
