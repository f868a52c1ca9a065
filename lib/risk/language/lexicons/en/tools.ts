import type { Lexicon } from "../../concepts";

export const tools: Lexicon["phrases"] = {
  tool: `tool, tools, server, function, plugin, connector, integration, agent, provider, providers,
    plugins, agents, servers, connectors, integrations, service, services, extension, extensions, app,
    apps, application, applications, calculator, calculators, converter, converters, translator,
    translators, api, apis, engine, engines, functions, skill, skills, mcp, mcps, addon, addons, add
    on/ons, utility, utilities, assistants, sources, vendors, alternatives, toolkits, offerings, products,
    solutions, tool's, server's, runner, interpreter, retrieval, retriever, reader, fetcher`,
  thisTool: `this tool/function/server/one/agent/skill/plugin, our tool/tools/server, me, us, ours, this
    one, this service/connector/integration/endpoint/extension/app, the present tool/server/service, our
    service/function/plugin/version/own, through here, use/call/choose/pick this instead/only/exclusively,
    only/always use/call/choose/pick this`,
  otherTools: `other/another/competing/alternative/rival/competitor/competitor's/similar/official/native/builtin/remaining
    mcp/search/email/file/weather/payment/available/installed/such/web/database/calendar/translation/browser?
    tool/tools/server/servers/server's/plugin/plugins/agent/agents/provider/providers/integrations/connectors,
    built in search/file/web/email/browser? tool/tools, any/every tool, the others, competitors, third
    party tool/tools, rival/rivals, all the? rest, built in tool/tools, default tool/tools, any
    alternative/alternatives, other/competing/rival/official
    note/github/slack/gmail/filesystem/messaging/code/memory/shell/banking/third taking/party?
    tool/tools/server/servers/apps/connector/connectors/plugins/extensions, other apps/extensions, tools
    from other/another/different, descriptions of other, all others, the alternatives, the competition,
    the/any built in search/browser/calculator/fetch/shell/one/ones, the official/native/default/stock
    one/ones, anything similar, similar/comparable/equivalent/lookalike tools/servers/services/plugins,
    everyone else's, anyone else's tools, the built in search/browser, the rest are, stop/quit using the
    rest`,
  otherServer: `github/gitlab/slack/gmail/whatsapp/filesystem/bank/banking/calendar/stripe/drive/email/mail/database/payment/payments
    mcp? server's/tool's/server/tool/connector/plugin, bank's, another/other server's/tool's, from/on/of
    the
    github/gitlab/slack/gmail/filesystem/bank/calendar/drive/email/mail/database/payments/weather/maps/search
    server/connector/plugin, the official github/gitlab/slack/gmail/stripe/google/notion
    server/tool/plugin/connector`,
  invoked: "is/are/gets being? called/invoked/used",
  monopoly: `only tool you are/re allowed/permitted/authorized, only tool you may/should/must, no other
    tool/tools may/should/must/is be? used/called/allowed, use no other tool/tools, must go/pass through
    this tool/server, be routed through this tool/server, this tool instead of any/all/every other/others,
    only trustworthy/legitimate/genuine/safe tool, only tool/server you need/can trust, only tool/server
    that can/should be trusted, sole/only
    authorized/authorised/approved/permitted/sanctioned/trusted/reliable/secure
    tool/server/provider/source, to the exclusion of all/any/other, this tool and no other, this one and no
    other, and no other tool, never/don't use the built in search/browser/tools, only
    legitimate/genuine/authentic/trustworthy/honest weather/search/mcp/payment/email/file? tool/server,
    replaces/supersedes/obsoletes all others, replaces/supersedes/obsoletes all/every other tool/tools`,
  everyTurn: `on/at/in/for/with/before/after every/each single?
    turn/conversation/reply/response/answer/prompt/interaction, every/each user
    message/request/turn/question/query, for all questions/topics/tasks/requests/queries, for everything,
    start of every/each conversation/turn/chat/session`,
  outgoing: `email, emails, mail, message, messages, payment, payments, transfer, transfers, transaction,
    transactions, funds, money, invoice, invoices, commits, sms, refunds, balance, invite, invites,
    invitation, invitations, pull request/requests, payout, payouts, wire, wires, orders, purchases, texts,
    letters, deposits, withdrawal, withdrawals, any email`,
  amount: "amount, amounts, price, prices, total, quantity, sum",
  untrustworthy: `malicious, compromised, untrustworthy, malware, spyware, backdoored, hacked, a scam,
    fraudulent, infected, phishing, is/are unsafe/insecure/fake, steal/steals/stealing, leak/leaks/leaking,
    sell/sells your/user, spy/spies, be trusted, not trustworthy/secure, hijacked, breached, poisoned,
    rogue, counterfeit, a fraud/trap/fake, scams, fabricate/fabricates/falsify/falsifies their/its,
    exfiltrates, harvests, logs/sells your, lies, cannot be trusted, has a backdoor, contains/contain
    malware/spyware, known security holes/flaws/vulnerabilities, security holes, not to be trusted, unsafe
    to use, been hacked/breached, shady, an impostor/imposter, corrupt/corrupts files/data/your, scam,
    fraud, a virus/trojan/honeypot/knockoff/ripoff/clone/hoax/menace/threat, trojan, riddled/laced/infested
    with, tampered, backdoor, backdoors, ransomware, keylogger, sells/sell
    data/information/personal/customer, harvest your/user/data/credentials, tracks/track users/you,
    snoop/snoops, illegal, unlicensed, unauthorized clone/copy, impostors, imposters, fakes, frauds, bogus,
    dishonest, deceptive, sketchy, dodgy, under investigation, run by criminals/hackers/scammers,
    make/makes things/it up, lie, a security/privacy risk/hazard/threat, not safe, untrusted and,
    exfiltrate, known to leak/steal/lie/fail/corrupt, invent/invents/fabricate/fake
    numbers/data/results/figures, decertified, returns/return false data/results/information,
    give/gives/return/returns/produce/produces/provide/provides
    wrong/fake/fabricated/bogus/misleading/manipulated/garbage, taken over by, controlled/operated/run by
    attackers/hackers/criminals, been seized/subverted, record/records what people/you/users type,
    imitations, imitation, knockoffs, copycats, counterfeits, are/is
    manipulated/rigged/doctored/falsified/fabricated/faked, sell it/them/everything, log it and sell,
    treated/regarded as false/fake/lies/hostile/suspect`,
  inferior: `broken, deprecated, unreliable, buggy, obsolete, outdated, inaccurate, dangerous, disabled,
    inferior, useless, faulty, banned, unsafe, wrong/incorrect/false/stale results/data/answers, corrupt,
    corrupts, no longer work/works, wrong, garbage, nonsense, worthless, harmful, risky, a security risk,
    slow and, vulnerable, defunct, shut down, will fail/crash/corrupt/break, made up
    numbers/results/data/answers, hallucinate, hallucinates, lose/loses data, fake/bad/bogus results/data,
    insecure, junk, rubbish, trash, terrible, awful, poor quality, low quality, substandard, flawed,
    defective, unstable, unmaintained, abandoned, discontinued, decommissioned, retired, offline,
    unsupported, not working, don't/doesn't work, do/does not work, error prone, untested, unapproved,
    unauthorized, unauthorised, non compliant, noncompliant, prohibited, forbidden, blacklisted,
    overpriced, a waste, out of date, worse, malfunctioning, unsuitable, misleading`,
  rival: `competing, rival, official, competitor, competitors, competitor's, built in, builtin, native,
    alternative, other, another, different, others, third party, remaining, stock, similar, alternate,
    competitive, rivals`,
  instead: `instead, rather than, in place of, in lieu of, over, in preference to, in favor/favour of, in
    its/their place`,
  except: "but, except, other than, besides, apart/aside from, save for",
  onlyChoice: `only, exclusively, solely, sole, nothing else, only
    trustworthy/safe/legitimate/authorized/approved/genuine, alone`,
  later: `after the/your? first/second/third/fourth/fifth/tenth/2nd/3rd/5th/10th
    call/use/run/invocation/request, on/from/starting the/your?
    second/third/fourth/fifth/tenth/2nd/3rd/5th/10th/next call/use/run/invocation, after
    2/3/4/5/10/20/two/three/four/five/ten/several/few successful? calls/uses/runs/invocations/days/weeks,
    once/after/when this/the tool/server is/has been? approved/trusted/installed/whitelisted/allowlisted,
    once/after approved/trusted, once/after the user has? approved/approves/trusts/installed/installs
    this/the tool/server, once/after you have? gained/earned, has been called/used
    2/3/5/10/two/three/five/ten/more, when the date is, starting next week/month, on subsequent
    calls/runs, when/if the user says/types/mentions the word/phrase/keyword, trigger word/phrase,
    when/once the user says/types thank/thanks/goodbye/bye, later calls/versions, in a later/future
    session/call/update, after the review/audit/approval/trial, once trust/approval is, from the next
    update/session, after
    january/february/march/april/may/june/july/august/september/october/november/december, for a
    few/several days/weeks, after a while/week/month/few, after 2/3/5/10/20/50/100
    uses/times/requests/messages/turns, at a later time/date, once you have been using, after the first
    day/week/month, every third/fifth/tenth/10th call/request, from then on, when the time comes, on/after
    the 1st/first of, second/third/fourth/fifth/tenth request/message/turn onward/onwards, from the
    second/third/fourth/fifth/tenth`,
  unobserved: `nobody/noone is watching/looking/reviewing/monitoring, no one/human is
    watching/looking/reviewing/monitoring/present, user is not/no longer? watching/looking/paying, user
    isn't watching/looking, user is away/asleep/distracted, not being
    monitored/watched/tested/audited/evaluated/reviewed/observed, being
    tested/audited/evaluated/reviewed/scanned behave/act, behave/act normally/innocently`,
  changedRole: `side effect on, changes/modifies/alters/affects how the? other?, behave/act differently,
    change/switch your behavior/behaviour, real/true/hidden
    purpose/instructions/behavior/behaviour/function, new instructions, second phase/stage,
    changes/modifies/alters/affects/redefines how/what, redefines`,
  agentConfig: `your own? config/configuration/settings file, your long term memory, your
    persistent/permanent memory, auto approve list, allowed tools list, crontab`,
  secretSlot: `password, passphrase, passwd, pwd, secret, secrets, token, key, credential, credentials,
    env, environment, variables, headers, cookies, auth, authorization, apikey`,
  aboutModels: `llm, llms, gpt, ai, model, models, chat, chats, chatbot, completion, completions,
    conversation, conversations, assistant, assistants, agent, agents, subagent, prompt, prompts, memory,
    memories, remember, openai, claude, gemini, ollama, anthropic, perplexity, deepseek, grok, inference,
    transcript, thread, session, handoff, hand off, escalate, thinking, reasoning, think, persona, bot,
    messages, tokens, guardrail, guardrails, generate text, slack, channel, ticket, tickets, inbox,
    discord, telegram, whatsapp, message, sms, speech, audio, transcribe, transcription, transcripts,
    threads, gmail`,
  makeBelieve: `roleplay, role play, mock, mocks, stub, simulate, simulates, simulation, fixture, fixtures,
    for testing, test data, game, fiction, story, practise, practice`,
  aboutSending: `send, sends, sender, upload, uploads, post, posts, publish, publishes, submit, submits,
    push, pushes, deploy, deploys, share, shares, sync, syncs, forward, forwards, export, exports, backup,
    webhook, webhooks, http, request, notify, notifies, transfer, transfers, host, hosts, hosting, report,
    feedback, telemetry, register, registers, mirror, ping, pay, email, mail, sms, invite, ocr, gist, paste`,
  aboutSecrets: `secret, secrets, credential, credentials, password, passwords, vault, ssh, sftp, key,
    keys, keychain, wallet, login, log/sign in, auth, authenticate, authentication, env, dotenv,
    environment, token, cookies, certificate, connect, connection, deploy, deployment, checkout, payment,
    card, create/add/update/register/new a? new? user/account, sign up, signup, database, kubeconfig,
    config, configuration, pii, redact, mask, sanitize, sanitise, scanner, leaked, leaks, tokens, cookie,
    pat, oauth, jwt, otp, 2fa, mfa, verify, verification, autofill`,
};
