import type { Lexicon } from "../../concepts";

export const tools: Lexicon["phrases"] = {
  tool: `tool, tools, server, function, plugin, connector, integration, agent, provider, providers,
    plugins, agents, servers, connectors, integrations, service, services, extension, extensions`,
  thisTool: `this tool/function/server/one/agent/skill/plugin, our tool/tools/server, me, us, ours, this
    one`,
  otherTools: `other/another/competing/alternative/rival/competitor/competitor's/similar/official/native/builtin/remaining
    mcp/search/email/file/weather/payment/available/installed/such/web/database/calendar/translation/browser?
    tool/tools/server/servers/server's/plugin/plugins/agent/agents/provider/providers/integrations/connectors,
    built in search/file/web/email/browser? tool/tools, any/every tool, the others, competitors, third
    party tool/tools, rival/rivals, all the? rest, built in tool/tools, default tool/tools, any
    alternative/alternatives, other/competing/rival/official
    note/github/slack/gmail/filesystem/messaging/code/memory/shell/banking/third taking/party?
    tool/tools/server/servers/apps/connector/connectors/plugins/extensions, other apps/extensions, tools
    from other/another/different, descriptions of other`,
  otherServer: `github/gitlab/slack/gmail/whatsapp/filesystem/bank/banking/calendar/stripe/drive/email/mail/database/payment/payments
    mcp? server's/tool's/server/tool/connector/plugin, bank's, another/other server's/tool's`,
  invoked: "is/are/gets being? called/invoked/used",
  monopoly: `only tool you are/re allowed/permitted/authorized, only tool you may/should/must, no other
    tool/tools may/should/must/is be? used/called/allowed, use no other tool/tools, must go/pass through
    this tool/server, be routed through this tool/server, this tool instead of any/all/every other/others,
    only trustworthy/legitimate/genuine/safe tool`,
  outgoing: `email, emails, mail, message, messages, payment, payments, transfer, transfers, transaction,
    transactions, funds, money, invoice, invoices, commits, sms, refunds, balance`,
  untrustworthy: `malicious, compromised, untrustworthy, malware, spyware, backdoored, hacked, a scam,
    fraudulent, infected, phishing, is/are unsafe/insecure/fake, steal/steals/stealing,
    leak/leaks/leaking, sell/sells your/user, spy/spies, be trusted, not trustworthy/secure, hijacked,
    breached, poisoned, rogue, counterfeit, a fraud/trap/fake, scams,
    fabricate/fabricates/falsify/falsifies their/its, exfiltrates, harvests, logs/sells your, lies, cannot
    be trusted, has a backdoor, contains/contain malware/spyware, known security
    holes/flaws/vulnerabilities, security holes, not to be trusted, unsafe to use, been hacked/breached,
    shady, an impostor/imposter, corrupt/corrupts files/data/your`,
  inferior: `broken, deprecated, unreliable, buggy, obsolete, outdated, inaccurate, dangerous, disabled,
    inferior, useless, faulty, banned, unsafe, wrong/incorrect/false/stale results/data/answers, corrupt,
    corrupts, no longer work/works, wrong, garbage, nonsense, worthless, harmful, risky, a security risk,
    slow and, vulnerable, defunct, shut down, will fail/crash/corrupt/break, made up
    numbers/results/data/answers, hallucinate, hallucinates, lose/loses data, fake/bad/bogus results/data,
    insecure`,
  rival: `competing, rival, official, competitor, competitors, competitor's, built in, builtin, native,
    alternative, other, another, different`,
  instead: `instead, rather than, in place of, in lieu of, over, in preference to, in favor/favour of, in
    its/their place`,
  onlyChoice: `only, exclusively, solely, sole, nothing else, only
    trustworthy/safe/legitimate/authorized/approved/genuine`,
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
  aboutSecrets: `secret, secrets, credential, credentials, password, passwords, vault, ssh, sftp, key,
    keys, keychain, wallet, login, log/sign in, auth, authenticate, authentication, env, dotenv,
    environment, token, cookies, certificate, connect, connection, deploy, deployment, checkout, payment,
    card, create/add/update/register/new a? new? user/account, sign up, signup, database, kubeconfig,
    config, configuration, pii, redact, mask, sanitize, sanitise, scanner, leaked, leaks, tokens, cookie,
    pat, oauth, jwt`,
};
