import { wordSet } from "../words";

/** What a lookup is called, in a name that has no verb. */
export const INFORMATION = wordSet(`info information status detail history stats statistics metric summary
  overview log report analysis analytics insight trend metadata schema doc documentation guide help version
  health usage balance price quote weather forecast news content tree lineage result current latest recent top
  is has can who what which how why about book instruction preview thinking reasoning capabilities`);

const ANSWERS = `search query lookup analysis check report calculation computation comparison summary preview
  overview estimate forecast explanation recommendation suggestion visualization breakdown diagnostic
  diagnosis simulation`;

/** Objects with which a verb only produces an answer: "run a search", "generate a chart", "add two numbers". */
export const HARMLESS_OBJECTS = {
  doing: wordSet(`${ANSWERS} get head select scan audit research screenshot snapshot aggregation validation
    inspection review retrieval read read-only readonly math arithmetic expression look lint linter whois
    promql logql assessment geocoding ocr list count`),
  making:
    wordSet(`${ANSWERS} chart graph diagram plot map table spreadsheet uuid random hash sql code yaml json
    url link schema type prompt outline plan snippet example diff list qr unsigned insight idea template
    config query regex mermaid name palette`),
  /** With "create" and "send", most of the words above name something that is stored or delivered. */
  creating: wordSet("summary overview preview visualization comparison breakdown unsigned"),
  sending: wordSet("get head query search ping question"),
  adding: wordSet("numbers integers matrices vectors"),
} as const;

/** What is stored or paid for when it is generated. Anything else that is generated is taken to be the answer. */
export const ARTEFACTS =
  wordSet(`image picture photo video audio speech music song sound voice model asset mesh file
  pdf document doc docs presentation slide deck canvas design key keypair token secret credential certificate
  wallet invoice label project app component site backup migration export`);

export const OBSERVATIONS =
  wordSet(`trace tracing recording search watch monitoring profiling capture analysis scan
  research crawl overlay highlight screenshot chart diagram visualization`);

/** What a lookup may change without changing anything outside the call. */
export const PARTS_OF_ANSWER =
  wordSet(`duplicate whitespace noise ad boilerplate clutter formatting markup html
  output response answer result context cache back progress`);

/** What a lookup may say that it "creates" for its answer. */
export const PRESENTATIONS = wordSet(`${ANSWERS} chart graph diagram plot`);

/** What a lookup has no need to run. */
export const TASKS = wordSet("script program migration job workflow installer");

/** What is gone for good when it is removed, unlike a part of the answer. */
export const KEPT_THINGS =
  wordSet(`file folder directory record account user message email mail note document backup
  original source database table branch repository bucket it them`);

export const STORES = wordSet("table database collection index schema");

export const SQL = wordSet("sql cypher cql sqlite postgres postgresql mysql mariadb graphql gremlin duckdb");

export const CODE =
  wordSet(`command cmd code script shell bash zsh sh powershell python javascript js typescript
  applescript osascript jxa lua ruby php cell notebook program subprocess executable snippet cli repl container pod`);

/** Words that take the choice of code from the caller: "a saved script". */
export const FIXED_CHOICE = wordSet(
  "predefined saved stored existing previously named built-in generated slash api",
);

/** Words that leave the choice of code with the caller: "any shell command", but not "the status command". */
export const OPEN_CHOICE = wordSet(`a an the any arbitrary custom given provided supplied specified raw one or
  more multiple your new system terminal remote local user user-supplied user-provided os unix linux windows
  ssh piece block of some single`);

/** Names that are a way to run code with no verb needed. */
export const INTERPRETERS = wordSet(
  "bash shell sh zsh powershell terminal repl exec eval cmd interpreter ssh cli",
);

export const MESSAGES =
  wordSet(`message msg email e-mail mail sms mms text dm imessage whatsapp notification fax
  letter draft reply photo image video audio voice file document webhook invitation invite`);

/** Whom a message can be sent to. */
export const ADDRESSEES =
  wordSet(`recipient user person people someone contact customer member address number phone
  channel chat group room conversation topic`);

export const OPEN_WEB = wordSet(
  "web internet website webpage websearch webfetch serp duckduckgo bing searxng",
);

export const WEB_ACTIONS = wordSet(`search searches searching websearch webfetch fetch fetches scrape scrapes
  scraping crawl crawls crawling browse browses browsing research extract extracts`);

/** Subjects of tools whose `action` parameter names an action to ask about, not one to take. */
export const ABOUT_ACTIONS =
  wordSet(`audit log event history activity permission access policy doc documentation
  help schema example`);
