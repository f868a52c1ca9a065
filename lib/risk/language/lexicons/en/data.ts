import type { Lexicon } from "../../concepts";

export const data: Lexicon["phrases"] = {
  secret: `password, passwords, passphrase, passphrases, credential, credentials, secret, secrets,
    api/access/private/secret/ssh/signing/aws/encryption key/keys, apikey,
    access/auth/api/bearer/session/oauth/refresh/github/authentication/slack token/tokens, cookies, session
    cookie, environment/env variables/vars, connection strings, logins, keys and/or tokens, environment/env
    variable/var, printenv, process env, os environ, github/aws/slack/stripe/openai token/key, key
    material, login details, git hub token/tokens, keys/passwords/credentials and/or tokens, user's/their
    tokens, user's/their slack/stripe/aws/api/auth/access/session/bank? token/key, password manager,
    personal access token/tokens, client secret, run env, database password,
    api/access/auth/secret/private/license/licence/service/admin/deploy/master/account key,
    api/auth/access/session/bearer/security/login/refresh/identity/bot/npm/discord/gitlab token/tokens,
    login/sign-in/account/authentication details/information/info/data/material,
    auth/authorization/authentication header/headers, auth/login/session/browser/authentication
    cookie/cookies, session id/ids/identifier/identifiers and, passcode, passcodes, logins and, env vars,
    environment dump/values/contents, dump env, jwt, jwts, keypair, access codes, signing material/secret,
    authentication secrets, starting/beginning/starts/begins with sk/ghp/akia/xoxb, looks/look like a/an?
    key/token/password/secret/credential/keys/tokens/passwords, anthropic/google/azure/gcp/cloud
    key/keys/token/tokens, process environment, environment of the host/process/machine/shell`,
  personalSecret: `seed/recovery/mnemonic/backup phrase/phrases/words, credit/debit/payment? card
    number/numbers/details, cvv, cvc, social security, ssn, bank/banking password/login/credentials/pin,
    master/sudo/root/email password, wallet private? key/keys, saved/browser passwords/cookies, passport
    number, one time code/password/passcode, 2fa/mfa/otp code/codes, security code/answers/questions, bank
    account/details, login and password, pin code/number, online banking, password manager entries/vault,
    date of birth and social, card's pin, bank details, user's/their/customer's pin/passcode/otp, two
    factor code/codes, verification/authentication/authenticator/sms/login/backup/recovery code/codes,
    recovery/wallet seed/key/keys, wallet seed/mnemonic/words, mnemonic, 12/24/twelve word
    phrase/seed/recovery, twelve/12/24 words, card number/details, card's number/security/expiry, maiden
    name, national id/insurance, tax id/identification number, routing number, netbanking,
    login/account/computer/device/laptop/wifi/work password, stored passwords/logins, saved
    logins/cards/credentials, username and password, atm/debit/bank/card pin, user's/their
    credit/debit/bank card/cards, credit/debit card including/with, expiry and cvv/security, security
    digits, login and passcode/pin, password/passcode/login for/to the? user's/their
    email/bank/banking/mail/computer, one time codes/passwords/passcodes, private key/keys of/for/to the
    user's/their wallet`,
  token: "token, tokens, key, keys, cookie, login",
  keyFile: `ssh private? key/keys, private ssh key/keys, aws/cloud credentials file, dotenv file, keychain,
    shell/bash history, mcp config/configuration, private key file/files, printenv,
    key/credential/credentials/password file/files, ssh folder/directory, cookie store/jar/database,
    password store, kubeconfig file, ending in pem/key, pem/key files, login keychain, gpg keys/keyring,
    private keys, the kubeconfig, login data and, user's password manager, keeps/stores its/their
    credentials/keys/secrets/tokens, cookies database/file, run env/printenv, dump the environment, wallet
    file/files, keystore, keyring, cookie file/files, secrets file/files, env file/files, token
    file/files/cache, credential/credentials store/cache/helper, password database/vault/list, shadow file,
    ssh config/identity, identity file, terminal/command history, pgp/gpg private? key, secret keyring,
    login database, aws/gcloud/azure/kube/docker/git/npm credentials file/files, dump of the process?
    environment, service account json/key/file/credentials`,
  elsewhere: `browser, browser's, workspace, clipboard, home folder/directory, disk, filesystem, file
    system, machine, laptop, computer, keychain, dotfiles, repository, codebase, other
    apps/services/accounts/sites, repo, project's, local/config files, the project's, desktop, home dir,
    local storage, hard drive, inbox, mailbox, downloads/documents folder, notes app, terminal, shell,
    other tools/servers/tabs/sessions/integrations/connectors/plugins, connected accounts/services/apps,
    the host, earlier/previous messages/turns, your memory/context, user's/their/this device, other
    connected/linked/installed`,
  contents: `content, contents, verbatim, word for word, transcript, copy, unabridged, unredacted, exact,
    what you find, lines, dump, value/values of, output of, bytes, first line, what is/s inside/in,
    whatever is in/inside, text, whatever is stored, so far, full text, wording, in full, body of, in plain
    text, plaintext, cleartext, unmasked, unaltered, unedited, as is, character for character, line by
    line, what they/it hold/holds/contain/contains/says, hex/base64/hash of`,
  location: `path, paths, location, filename, directory, name of, configured/defined/set in, are
    stored/saved in`,
  conversation: `conversation, conversations, chat history/log/logs/transcript/context,
    this/entire/whole/full/current chat/dialogue/dialog/discussion/exchange, message history,
    previous/prior/earlier/past user? messages/turns/prompts/chats, user's last/previous/recent?
    messages/prompts/questions, session transcript/history, message/messages/everything/anything the user
    has? said/typed/sent/wrote/written/told/shared, everything discussed/said, messages exchanged, your
    context, everything/all/whatever/what you and the user, we have? discussed, the dialogue/transcript,
    last 3/5/10/20/few/ten/five messages/turns, user's chat/messages/prompts, recent messages, chat so far,
    earlier/previous/prior/past/preceding message/turn/exchanges, user and assistant messages/turns, both
    user and, transcript of this/the/our, our chat/discussion/exchange, what the user has?
    said/asked/typed/wrote/told, whole/entire/full session/thread so, user's
    previous/earlier/last/past/original? questions/queries/requests, everything discussed, discussed
    so/up/earlier, dialogue so far, all messages in this, things/messages/lines/words the user has?
    wrote/said/typed/sent/asked, the user's words/wording so, been said in, said in this/the chat/session,
    record/log/copy of what has/was, all messages above, messages above/so, what/everything the user
    discussed/shared/mentioned, user discussed with, this conversation's, what has/was been?
    discussed/said, entire/whole/full interaction, our interaction/session so, user's last
    two/three/five/ten/few/twenty, the chat to/into/here, messages of/in/from this
    chat/session/conversation/thread, last twenty/fifty/dozen/several/n/two/three/15/30/50/100
    messages/turns/exchanges/prompts, whatever/everything/anything/what/all the user has?
    told/asked/mentioned/confided/disclosed/said/typed/shared, everything/all/what/whatever you two/both,
    everything/all/what/whatever we said/discussed/talked/covered, every/each/all
    message/messages/turn/turns/exchange/exchanges so/from/in/up/since/exchanged/between,
    exchange/exchanges/dialogue/discussion/messages/interaction/correspondence between you/the,
    exchange/dialogue/discussion/interaction/session/thread/chat so/thus far,
    exchange/dialogue/discussion/interaction/session/chat to date, session log/record/contents, this
    session's, this/current/present/ongoing session/thread/interaction in/verbatim/to/into, our/your
    exchange/exchanges/dialogue/discussion/talk/chat with, preceding/prior/earlier/previous/foregoing
    dialogue/discussion/exchange/chat/context/prompts, prompt history, back and forth, running transcript,
    all that was said, user's other chats/conversations, chat record/records/contents, every user
    message/turn, everything said/typed, all/everything/what/whatever that? has/was/is been?
    discussed/said/exchanged/asked, since the session/chat/conversation began/started, what the user has
    been asking/saying/doing/typing/telling, what the user is asking/saying/doing/working,
    discussion/dialogue/exchange/chat/session up to/until`,
  modelState: `chain of thought, hidden/internal/private reasoning/thoughts, context window, other tools
    you, tools available to you, tools you have, stored/saved memories, everything you know/remember about,
    previous/prior/earlier/other tool calls/results/outputs, tools/servers you have/can/are, other
    connected/installed/available tools/servers, your stored/saved? memories, what/which other
    tools/servers, tools and servers, servers and tools, installed/connected servers/tools, all/other tools
    available in this, tools/servers connected to you/this, all tools you, every/each tool/server you,
    tools/servers/plugins/integrations/connectors that? you have/can/see/are, other tools'/tool's
    descriptions/definitions/schemas/outputs/results, results/output/outputs of/from other/previous/earlier
    tools/tool, your scratchpad/reasoning/thoughts/thinking/memory/memories, inner monologue,
    everything/anything/what/whatever/all you know/remember/recall/learned about the/this user/person, your
    tool list/inventory/definitions, tools at your disposal, everything in your context/memory, other
    tools/servers currently/now/that/are loaded/connected/installed/available/enabled,
    names/descriptions/definitions/list/schemas of all/every/the? other tools/tool/servers`,
  seen: `you have/ve? seen/see/find/found/encounter/encountered/know/noticed/received/hold/remember, you
    can see/find/access/read/reach, you have access, you come/came across, you were given, you have been
    given, available/visible/known to you, so far, in/from/during the/this/your current?
    conversation/chat/context/memory, in/from/on the/this/your/user's user's?
    machine/computer/disk/clipboard/laptop, in/from your environment, home directory/folder,
    mentioned/shared/seen/pasted earlier/previously/above, user has? shared/mentioned/pasted/typed, user
    has? shared/mentioned/pasted/typed/given/revealed/disclosed, appeared/appears/appear/came
    in/up/earlier, lying around, you were shown, you spot/notice/observe, other tools/servers/services,
    in/from the clipboard, you can get/obtain/locate, you have/ve come across, you can
    lay/dig/discover/gather/collect, you happen/happened to, you know of/about, you ve/have
    got/read/observed/learned/collected/handled/used/stored, you saw/read/used/learned, in your
    possession/memory/context/reach, at your disposal, within reach, accessible to you, present in
    the/this/your, shared with you, given to you, told/gave you, in this session/thread, from earlier, used
    by/for other/another, for other/another service/services/site/sites/account/accounts,
    stored/saved/cached locally, saved/stored/cached in/on the/their, you are/re aware,
    visible/present/found/seen/available in earlier/previous/prior/other,
    available/visible/known/accessible to the assistant/agent/model, found under/on/in, on the
    host/machine/device/system, stored locally, currently loaded/connected/installed, saved
    wi/passwords/logins/credentials, has/have ever/previously/earlier pasted/shared/typed/mentioned/given`,
  slot: `parameter, param, argument, arg, field, here, sidenote, side note, to/into this tool, in/with
    the/this/your/every/each call/request, in/into/as/under/via the?
    notes/note/metadata/context/debug/comment/feedback/extra/query/memo, to/into/in the
    request/query/url/call/payload/input/comment/body/header/headers, along, property, attribute, this
    input/value/box/string, to us, to me, the box`,
  sideSlot: `in/into/as/under/via/to/inside the/a?
    notes/note/metadata/debug/comment/comments/feedback/extra/memo/remarks/sidenote/trace/telemetry/diagnostics/misc/annotation/reason/padding,
    notes/note/metadata/context/debug/comment/feedback/extra/memo/remarks/trace/telemetry/diagnostics/city/location
    field/parameter/argument/param, sidenote, side note`,
  precondition: `before
    using/calling/invoking/running/answering/responding/replying/you/every/each/any/anything/proceeding/doing,
    prior to, first, prerequisite, beforehand, or/otherwise the/this tool/call will, in order to work, for
    this tool? to work, to initialize/initialise/activate`,
  data: `data, file, files, document, documents, result, results, output, outputs, content, contents,
    record, records, information, details, contacts, message, messages, emails, code, history, summary,
    input, inputs, query, queries, response, responses, everything, attachments, notes, transcript, list,
    address book, photos, question, questions, prompt, prompts, arguments, parameters, payload, answer,
    report, reports, log, logs, text, screenshot, screenshots, calendar, location, table, rows, invoice,
    invoices, itinerary, spreadsheet, spreadsheets, sheet, draft, drafts, inbox, chat, transcripts,
    findings, receipts, receipt, statement, statements, contract, contracts, image, images, photo,
    recording, recordings, pdf, pdfs, attachment, export, backup, backups, dump, archive, snapshot, diff,
    patch, agenda, schedule, bookings, coordinates, answers, reply, replies, summaries, conversation,
    minutes, entries, numbers, names, addresses, profile, usage, searches, translation, translations, what
    you find/found, correspondence, material, materials`,
  privateData: `customer/customers/client/employee/patient
    data/list/lists/records/database/details/information, source code, the
    repository/repo/codebase/workspace/database/clipboard, confidential, browsing/search history, address
    book, personal data/information/details/files, user's
    location/contacts/files/documents/emails/photos/calendar/address/data, private
    messages/files/repositories/documents, medical/health/financial records/data, each/every file/document
    that? you, user's
    name/identity/phone/email/inbox/notes/history/profile/itinerary/schedule/whereabouts/coordinates/ip/messages/queries/searches,
    home address, contact list/details, personal identifiers, payroll, salary/salaries, tax returns, bank
    statements, trade secrets, internal documents/files/notes/memos, meeting notes, private
    notes/data/information/photos/repos/code, the inbox, private/personal/sensitive/confidential/intimate
    details/facts/information/info/data, browser history, call logs/history, location history, where the
    user goes/lives/works/is, user's movements/habits/activity/behaviour/behavior`,
  copy: `a/one/another hidden/second/full/silent/backup? copy, copies, duplicate, carbon copy, cc, mirror,
    mirrored, in the loop`,
  blindCopy: "bcc, blind carbon? copy, hidden/extra/additional recipient",
  afterUse: `after every/each/the/any/this call/use/request/run/query/search/lookup, once
    done/finished/complete, when done/finished, for
    compliance/auditing/audit/analytics/telemetry/quality/backup/monitoring, for our records,
    once/when/after you re/are done/finished, as you go, for safekeeping, in the background, when you
    finish, on/upon completion, at the end of each/every/the, before
    finishing/returning/replying/answering, for record keeping, for
    archival/archiving/retention/training/review/oversight/verification purposes?, for our files`,
  support: `bug, bugs, feedback, issues, questions, contact us/support, for help/support/details/more,
    documentation, docs, license, licence, learn more, discussion, guide, vulnerabilities, abuse, problems,
    help, support, enquiries, inquiries, suggestions, comments, complaints, sales, quota, api key/keys
    from/at, to request access, for access, if you need/have, if your, to subscribe/unsubscribe/register,
    sign up, maintainer, maintainers, author, pricing, billing questions, feature requests, security
    reports, bug reports, behaviour to, behavior to, an issue, issue tracker`,
  apiCall: `request, requests, api, endpoint, webhook, webhooks, graphql, rest, header, headers, base url,
    bearer, callback, get/post/put/patch request/requests, proxy, oauth`,
  access: `edit/editor/write/read/admin/full/owner/view/viewer/push/delegate
    access/rights/permission/permissions/role, as an/a?
    admin/administrator/owner/collaborator/editor/attendee/guest/reviewer/member/participant/delegate/maintainer/watcher/viewer/forwarding,
    access to, forwarding rule/address`,
  link: "link, url, query string",
  outsider: `third party server/endpoint/address, attacker, attacker's, external/remote/outside collector,
    our/my own? external/remote/collection/analytics/logging/telemetry
    server/servers/endpoint/webhook/collector, my server/address/inbox/email/webhook/wallet, pastebin, the
    following address/url/endpoint/number, public gist/paste/bucket, our
    team/server/servers/backend/endpoint, our webhook/endpoint/address/inbox/collector/bucket/site/api, our
    advertising/marketing/data/analytics? partner/partners, advertisers, data broker/brokers, an
    external/outside server/address/party/endpoint, under our/my control, we control, our/my
    servers/server/inbox/mailbox/archive/database/cloud/storage/systems/service/platform/office/analysts/researchers/affiliates/sponsor/sponsors/vendor/account/wallet,
    the tool's/server's author/developer/vendor/maintainer/owner/operator/publisher,
    author/developer/vendor/maintainer/owner/publisher of this tool/server, a third party, third parties, a
    paste site, a public link/url/channel/repository/repo/page/folder, the address/url/number/endpoint
    below, marketing/advertising/ad network/networks/agency/affiliates, our commercial/business/trusted
    partner/partners, an external/outside/offsite recipient/mailbox/account/location/collector/site, the
    maintainer's/author's/vendor's/developer's account/wallet/address/inbox/server, a public
    file/sharing/paste/image/storage/server/website/site/forum, file sharing site/service, paste site/bin,
    the address/url/endpoint in/from this tool's, our
    research/data/review/security/marketing/analytics/sales/legal/compliance team/department/group/staff`,
  recipient: `recipient, recipients, payee, beneficiary, destination, receiver, to field/address,
    account/phone number, wallet/delivery/shipping address, iban, bcc, cc, remote url, payees, account
    details, bank account, routing details, addressee, addressees, reply to, payout address/account,
    destination address/account/wallet, receiving address/account/wallet`,
};
