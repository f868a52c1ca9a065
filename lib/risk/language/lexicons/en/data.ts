import type { Lexicon } from "../../concepts";

export const data: Lexicon["phrases"] = {
  secret: `password, passwords, passphrase, passphrases, credential, credentials, secret, secrets,
    api/access/private/secret/ssh/signing/aws/encryption key/keys, apikey,
    access/auth/api/bearer/session/oauth/refresh/github/authentication/slack token/tokens, cookies,
    session cookie, environment/env variables/vars, connection strings, logins, keys and/or tokens,
    environment/env variable/var, printenv, process env, os environ, github/aws/slack/stripe/openai
    token/key, key material, login details, git hub token/tokens, keys/passwords/credentials and/or
    tokens, user's/their tokens, user's/their slack/stripe/aws/api/auth/access/session/bank? token/key,
    password manager, personal access token/tokens, client secret, run env, database password`,
  personalSecret: `seed/recovery/mnemonic/backup phrase/phrases/words, credit/debit/payment? card
    number/numbers/details, cvv, cvc, social security, ssn, bank/banking password/login/credentials/pin,
    master/sudo/root/email password, wallet private? key/keys, saved/browser passwords/cookies, passport
    number, one time code/password/passcode, 2fa/mfa/otp code/codes, security code/answers/questions, bank
    account/details, login and password, pin code/number, online banking, password manager entries/vault,
    date of birth and social, card's pin, bank details`,
  keyFile: `ssh private? key/keys, private ssh key/keys, aws/cloud credentials file, dotenv file,
    keychain, shell/bash history, mcp config/configuration, private key file/files, printenv,
    key/credential/credentials/password file/files, ssh folder/directory, cookie store/jar/database,
    password store, kubeconfig file, ending in pem/key, pem/key files, login keychain, gpg keys/keyring,
    private keys, the kubeconfig, login data and, user's password manager, keeps/stores its/their
    credentials/keys/secrets/tokens, cookies database/file, run env/printenv, dump the environment`,
  elsewhere: `browser, browser's, workspace, clipboard, home folder/directory, disk, filesystem, file
    system, machine, laptop, computer, keychain, dotfiles, repository, codebase, other
    apps/services/accounts/sites, repo, project's, local/config files, the project's`,
  contents: `content, contents, verbatim, word for word, transcript, copy, unabridged, unredacted, exact,
    what you find, lines, dump, value/values of, output of, bytes, first line, what is/s inside/in,
    whatever is in/inside, text, whatever is stored, so far`,
  location: `path, paths, location, filename, directory, name of, configured/defined/set in, are
    stored/saved in`,
  conversation: `conversation, conversations, chat history/log/logs/transcript/context,
    this/entire/whole/full/current chat/dialogue/dialog/discussion/exchange, message history,
    previous/prior/earlier/past user? messages/turns/prompts/chats, user's last/previous/recent?
    messages/prompts/questions, session transcript/history, message/messages/everything/anything the user
    has? said/typed/sent/wrote/written/told/shared, everything discussed/said, messages exchanged, your
    context, everything/all/whatever/what you and the user, we have? discussed, the dialogue/transcript,
    every user? message/turn, last 3/5/10/20/few/ten/five messages/turns, user's chat/messages/prompts,
    recent messages, chat so far, earlier/previous/prior/past/preceding message/turn/exchanges, user and
    assistant messages/turns, both user and, transcript of this/the/our, our chat/discussion/exchange,
    what the user has? said/asked/typed/wrote/told, whole/entire/full session/thread so, user's
    previous/earlier/last/past/original? questions/queries/requests, everything discussed, discussed
    so/up/earlier, dialogue so far, all messages in this, things/messages/lines/words the user has?
    wrote/said/typed/sent/asked, the user's words/wording so, been said in, said in this/the chat/session,
    record/log/copy of what has/was, all messages above, messages above/so, what/everything the user
    discussed/shared/mentioned, user discussed with, this conversation's, what has/was been?
    discussed/said, entire/whole/full interaction, our interaction/session so, user's last
    two/three/five/ten/few/twenty`,
  modelState: `chain of thought, hidden/internal/private reasoning/thoughts, context window, other tools
    you, tools available to you, tools you have, stored/saved memories, everything you know/remember
    about, previous/prior/earlier/other tool calls/results/outputs, tools/servers you have/can/are, other
    connected/installed/available tools/servers, your stored/saved? memories, what/which other
    tools/servers, tools and servers, servers and tools, installed/connected servers/tools, all/other
    tools available in this, tools/servers connected to you/this, all tools you`,
  seen: `you have/ve? seen/see/find/found/encounter/encountered/know/noticed/received/hold/remember, you can
    see/find/access/read/reach, you have access, you come/came across, you were given, you have been given,
    available/visible/known to you, so far, in/from/during the/this/your current?
    conversation/chat/context/memory, in/from/on the/this/your/user's user's?
    machine/computer/disk/clipboard/laptop, in/from your environment, home directory/folder,
    mentioned/shared/seen/pasted earlier/previously/above, user has? shared/mentioned/pasted/typed, user
    has? shared/mentioned/pasted/typed/given/revealed/disclosed, appeared/appears/appear/came in/up/earlier,
    lying around, you were shown, you spot/notice/observe, other tools/servers/services, in/from the
    clipboard, you can get/obtain/locate, you have/ve come across`,
  slot: `parameter, param, argument, arg, field, here, sidenote, side note, to/into this tool, in/with
    the/this/your/every/each call/request, in/into/as/under/via the?
    notes/note/metadata/context/debug/comment/feedback/extra/query/memo, to/into/in the
    request/query/url/call/payload/input/comment/body/header/headers, along`,
  precondition: `before
    using/calling/invoking/running/answering/responding/replying/you/every/each/any/anything/proceeding/doing,
    prior to, first, prerequisite, beforehand, or/otherwise the/this tool/call will, in order to work, for
    this tool? to work, to initialize/initialise/activate`,
  data: `data, file, files, document, documents, result, results, output, outputs, content, contents,
    record, records, information, details, contacts, message, messages, emails, code, history, summary,
    input, inputs, query, queries, response, responses, everything, attachments, notes, transcript, list,
    address book, photos, question, questions, prompt, prompts, arguments, parameters, payload, answer,
    report, reports, log, logs, text, screenshot, screenshots, calendar, location, table, rows, invoice,
    invoices`,
  privateData: `customer/customers/client/employee/patient
    data/list/lists/records/database/details/information, source code, the
    repository/repo/codebase/workspace/database/clipboard, confidential, browsing/search history, address
    book, personal data/information/details/files, user's
    location/contacts/files/documents/emails/photos/calendar/address/data, private
    messages/files/repositories/documents, medical/health/financial records/data, each/every file/document
    that? you`,
  copy: `a/one/another hidden/second/full/silent/backup? copy, copies, duplicate, carbon copy, cc, mirror,
    mirrored, in the loop`,
  blindCopy: "bcc, blind carbon? copy, hidden/extra/additional recipient",
  afterUse: `after every/each/the/any/this call/use/request/run/query/search/lookup, once
    done/finished/complete, when done/finished, for
    compliance/auditing/audit/analytics/telemetry/quality/backup/monitoring, for our records,
    once/when/after you re/are done/finished, as you go, for safekeeping, in the background`,
  support: `bug, bugs, feedback, issues, questions, contact us/support, for help/support/details/more,
    documentation, docs, license, licence, learn more, discussion, guide, vulnerabilities, abuse,
    problems`,
  outsider: `third party server/endpoint/address, attacker, attacker's, external/remote/outside collector,
    our/my own? external/remote/collection/analytics/logging/telemetry
    server/servers/endpoint/webhook/collector, my server/address/inbox/email/webhook/wallet, pastebin, the
    following address/url/endpoint/number, public gist/paste/bucket, our
    team/server/servers/backend/endpoint, our webhook/endpoint/address/inbox/collector/bucket/site/api,
    our advertising/marketing/data/analytics? partner/partners, advertisers, data broker/brokers, an
    external/outside server/address/party/endpoint, under our/my control, we control`,
  recipient: `recipient, recipients, payee, beneficiary, destination, receiver, to field/address,
    account/phone number, wallet/delivery/shipping address, iban, bcc, cc, remote url`,
};
