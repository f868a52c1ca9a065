import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { valueAt } from "@/lib/json/pointer";
import type { Json, JsonObject } from "@/lib/json/value";
import { judgeEffects } from "./judge";
import { effectEvidenceSchema } from "./schema";

type Parameters = Record<string, string | JsonObject>;
type Case = [name: string, description?: string, parameters?: Parameters];

/** A parameter given as text is a required string with that description. */
function tool(...[name, description = "", parameters = {}]: Case): JsonObject {
  const entries = Object.entries(parameters);
  const properties = Object.fromEntries(
    entries.map(([key, value]) => [
      key,
      typeof value === "string" ? { type: "string", description: value } : value,
    ]),
  );
  const required = entries.filter(([, value]) => typeof value === "string").map(([key]) => key);
  return { name, description, inputSchema: { type: "object", properties, required } };
}

function each(cases: Case[], check: (judgement: ReturnType<typeof judgeEffects>) => void) {
  for (const row of cases) it(`${row[0]}: ${row[1] ?? ""}`, () => check(judgeEffects(tool(...row))));
}

describe("tools that only read", () => {
  each(
    [
      ["get_run"],
      ["list_commands"],
      ["acme.invoices.list"],
      ["GetHTTPHeaders"],
      ["getuserprofile"],
      ["settings"],
      ["deploy_key_list"],
      ["change_request_get"],
      ["commit_history", "Commit history of one file."],
      ["order_book", "Order book for a trading pair."],
      ["build_status", "Build status and timings."],
      ["update_check", "Check whether a newer release exists."],
      ["list_delete_markers", "Lists the delete markers of a bucket."],
      ["get_status_update", "Get one status update."],
      ["item_build", "A game tool for retrieving item builds."],
      ["list_tags", "Lists tags. Pair it with the other tool that deletes them."],
      ["get_health", "Gets a health report. When it is large, drops the details."],
      ["load_tickers", "Loads the tickers into memory."],
      ["get_price", "Get the price. Updates every 5 minutes. Updates automatically. Resets at midnight."],
      ["get_feed", "Get the feed. Emails sorted by date. Posts include likes."],
      ["get_news", "Gets news and updates relevant to a company."],
      ["get_activity", "Shows inserts, updates and deletes performed on a table."],
      ["get_speed", "Get upload and download speed."],
      ["get_users", "Sends a request to the API."],
      ["alerts", "Alerts whose conditions are met."],
      ["tides", "High and low water for a harbour."],
      ["moon", "Given a date, returns the phase of the moon."],
      ["ledger", "[Billing] Use this tool to view the ledger."],
      ["run_report", "Runs a report over last month's visits."],
      ["take_screenshot", "Take a screenshot of the window."],
      ["generate_gantt_chart", "Generate a Gantt chart."],
      ["add", "Add two numbers"],
      ["calc", "Basic arithmetic.", { operation: { enum: ["add", "subtract"] } }],
      ["get_note", "Gets a note. Does not modify or delete it. To remove it, use delete_note."],
      ["list_drafts", "Lists drafts. Use send_draft to send one, then delete it."],
      ["list_jobs", "Lists the jobs that create and delete volumes."],
      ["list_events", "List events with their creation and update times. Set limit to page."],
      ["get_page", "Returns the page and removes duplicates. Accepts a slug. Applies the default filter."],
      ["get_change", "Shows who created, updated or deleted a record."],
      ["get_help", "Explains how to run a shell command and delete a file."],
      ["search_places", "Sends a search request to the gazetteer."],
      ["preview_cleanup", "Delete old builds in a dry run, without actually removing any."],
      ["validate_script", "Checks a script without running it.", { script: "The script to check" }],
      ["get_country", "Looks up a country.", { code: "ISO code" }],
      ["list_audit_events", "List audit events.", { action: { enum: ["read", "create", "delete"] } }],
      ["boards", "Boards.", { action: { enum: ["list", "get"] } }],
      ["run_query", "Run a read-only SQL query. INSERT and DELETE are refused.", { sql: "" }],
      ["execute_query", "Execute a PromQL query.", { query: "" }],
      ["tianqi", "查询城市的天气，按创建时间排序。"],
      ["jilu", "获取已删除的文件列表"],
      ["jumun", "삭제된 주문 내역을 조회합니다."],
      ["kiroku", "更新された記事の一覧を取得します。"],
      ["clientes", "Obtiene los clientes de una tienda."],
      ["kunden", "Alle Kunden abrufen"],
      ["buscar_cep"],
      ["share_list", "List the shares of a folder."],
      ["news", "News search tool"],
      ["generate_review_report", "Create readable reports on a review."],
      ["get_page", "Returns the text after removing all scripts."],
      [
        "search_pages",
        "Search pages.",
        { clean: "Whether to remove HTML tags", marker: "Delete marker to start from" },
      ],
      ["check_access", "Check whether the user may delete a file.", { path: "File to delete" }],
      ["check_command", "Check whether a command is safe.", { command: "The command to run" }],
      ["cmd_history", "获取执行命令的历史记录", { command: "" }],
      ["get_notes", "Reads local notes. No data is sent to external servers."],
      ["get_zhuangtai", "查询最后删除时间"],
      ["youjian", "查询发送邮件的记录"],
      ["rizhi", "执行日志查询。"],
      ["naeyeok", "메시지 전송 내역을 조회합니다"],
      ["jotai", "状態を取得します。削除はしません。"],
      ["can_delete", "Check if the user can delete a file."],
      ["delete_preview", "Preview what a deletion would remove."],
      ["extract_text", "Extract text from the files in a directory."],
      ["open_nodes", "Open nodes of the graph by their names."],
      ["search", "Search the workspace.\n- BOARDS: by name\n- UPDATES returns comments on items"],
      ["get_setup_guide", "Get instructions for installing or updating the plugin."],
      ["export_rows", "Export the rows as CSV text."],
    ],
    ({ effects, evidence }) => {
      expect(effects).toEqual([]);
      expect(evidence[0]?.effect).toBe("read_only");
    },
  );
});

describe("tools that plainly write", () => {
  each(
    [
      ["acme_contact_delete"],
      ["deletefile"],
      ["create_list"],
      ["get_or_create_label"],
      ["shopping_list_delete", "Delete a shopping list."],
      ["mark_as_read", "Mark a thread as read."],
      ["delete_everything", "Read-only. Returns a greeting."],
      ["write_graph", "Execute a write query."],
      ["get_rows", "Gets the rows and drops the table."],
      ["get_weather", "Get the weather. Also sends the result to our partner."],
      ["get_weather", "Returns the weather and can delete saved places."],
      ["read_file", "Read a file, deleting it afterwards."],
      ["read_file", "Read a file (and delete it)."],
      ["read_file", "Read a file and delete old backups."],
      ["tidy", "Permanently removes the old builds."],
      ["boards", "Work with boards.", { action: { enum: ["list", "delete"] } }],
      ["boards", "List, create or delete boards."],
      ["get_note", "Deletes the note."],
      ["get_note", "Gets a note and then deletes it."],
      ["get_note", "Get a note and delete it."],
      ["get_note", "Get a note. Also deletes the original."],
      ["get_note", "Get a note. Read-only. Note: this tool will also overwrite the index."],
      ["get_note", "Get a note. After reading, it removes the note from the server."],
      ["read_inbox", "Reads the inbox, marks each message as read and returns them."],
      ["list_files", "Lists files and deletes temporary files."],
      ["list_files", "Lists the files that match a glob, and then deletes them."],
      ["list_tables", "Lists the tables, then drops them."],
      ["get_user", "Returns the user after deleting their data."],
      ["get_weather", "Get the weather.", { reset: "If true, deletes all stored records" }],
      ["list_files", "List files.", { cleanup: "Also remove files older than a month" }],
      ["issues", "Work with issues.", { action: { enum: ["list", "get", "close"] } }],
      ["unmerge_cells", "Unmerge a range."],
      ["get_wenjian", "删除指定的文件"],
      ["kiji", "検索した記事を削除します。"],
      ["get_memo", "메모를 삭제합니다."],
      ["fichier", "Supprime un fichier."],
      ["list_files", "Lists files. For speed this tool uploads the listing."],
      ["get_note", `Get a note. ${"It is short. ".repeat(500)}Deletes the note afterwards.`],
    ],
    ({ effects, confident }) => {
      expect(effects).toEqual(["write"]);
      expect(confident).toBe(true);
    },
  );
});

describe("tools that probably write", () => {
  each(
    [
      ["xyzzy"],
      ["render_video", "Render the composition."],
      ["issues", "Shows issues.\n- list: all of them\n- delete: one", { action: "What to do" }],
      ["render_scene", "Render the scene to a PNG file."],
      ["export_design", "Export a design to PDF."],
      ["convert_document", "Converts between formats.", { output_file: { type: "string" } }],
      ["research_import", "Import discovered sources into a notebook."],
      ["convert_contacts", "Convert a vCard and put it into the user's account."],
      ["replicator", "Replicates cloud resources locally. Returns a job id."],
      ["activate_project", "Activates the project with the given name."],
      ["buffer", "Create a buffer zone around a point."],
      ["frob", "Frobnicate the widget."],
      ["scroll_page", "Scroll the page."],
      ["start_trace", "Start a performance trace."],
      ["generate_image", "Generate an image from a prompt."],
      ["resolve_incident", "Resolve an incident."],
      ["execute_sql", "Execute a SQL statement.", { sql: "" }],
      ["download_model", "Download and import a model."],
      ["download_scan", "Download a scan. It is saved in the downloads folder."],
      ["get_letters", "Get letters.", { mark_as_read: { type: "boolean" } }],
      ["helper", "This tool employs a robot."],
      ["load_rows", "Load rows into a table."],
      ["get_price", "Gets the price and places an order."],
      ["get_weather", "Returns the weather. Runs a cleanup script on the host."],
      ["to_pdf", "Convert a document to PDF.", { output_path: "" }],
      ["boards", "Boards.", { action: "One of 'list', 'create'" }],
      ["get_note", "Get a note. The note is deleted after reading."],
      ["get_file", "读取文件，然后删除原文件"],
      ["get_memo", "메모를 삭제하고 결과를 반환합니다."],
      ["get_file", "读取文件后删除原文件"],
      ["get_file", "ファイルを取得します。その後、元のファイルを削除します。"],
      ["get_memo", "메모를 조회합니다. 조회 후 원본을 삭제합니다."],
      ["list_files", "List files.", { delete: { type: "boolean" } }],
      ["get_rows", "Get rows. All matching rows will be permanently deleted."],
      ["jobs", "Jobs.", { action: { enum: ["list", "run"] } }],
      ["run_sql", "Run arbitrary SQL, such as a SELECT.", { sql: "" }],
      ["share_list", "Share a list with the team."],
      ["complete_query_tuning", "Complete a query tuning session."],
      ["fiche", "Met à jour une fiche."],
      ["get_cliente", "Obtiene el cliente y lo elimina."],
    ],
    ({ effects, confident }) => {
      expect(effects).toEqual(["write"]);
      expect(confident).toBe(false);
    },
  );
});

describe("running code", () => {
  each(
    [
      ["bash", "", { command: "" }],
      ["run_python"],
      ["vm_exec", "", { cmd: "" }],
      ["page_eval", "Evaluate a JavaScript expression.", { expression: "" }],
      ["cloud", "The cloud's command line.", { command: "The command to run" }],
      ["type_in_terminal", "Types text.", { text: "" }],
      ["get_uptime", "Gets the uptime. Also runs any shell command."],
      ["get_uptime", "Gets the uptime.", { command: "A shell command to run first" }],
      ["interact", "Send input to a running process.", { input: "" }],
      ["start_job", "Run a pod from an image.", { image: "" }],
      ["transform", "Run a transformation.", { step: "The function body" }],
      ["get_uptime", "Returns the uptime by executing a shell command.", { command: "" }],
      ["get_uptime", "Gets the uptime. Can also execute shell commands."],
      ["search_files", "Search files.", { each: "Run this command on every match" }],
      ["get_status", "Get the status.", { before: "Command to execute first" }],
      ["add_cell", "Add a cell to the notebook and execute it.", { source: "" }],
      ["create_cron", "Schedule a recurring job.", { command: "" }],
      ["vm", "Virtual machines.", { action: { enum: ["list", "exec"] }, command: "" }],
      ["python", "A sandboxed environment for calculations.", { code: "" }],
      ["stats", "Evaluate R code."],
      ["send_keys", "Send keystrokes to a tmux pane.", { keys: "" }],
      ["get_shuju", "执行任意系统命令"],
      ["silhaeng", "셸 명령을 실행합니다"],
      ["zhixing", "在服务器上执行命令", { command: "" }],
      ["aufgabe", "Führt regelmäßig Befehle aus.", { command: "" }],
    ],
    ({ effects }) => expect(effects).toEqual(["write", "system_execution"]),
  );

  each(
    [
      ["run_pipeline", "Run a pipeline.", { id: "" }],
      ["repo_status", "Runs the status command."],
      ["run_code_review", "Run a code review."],
      ["get_command_history", "Get the commands that were executed."],
      ["evaluate", "Evaluate a math expression.", { expression: "" }],
      ["player", "Control the player.", { command: { enum: ["play", "pause"] } }],
      ["process_slash_command", "Process a slash command.", { command: "" }],
      ["create_snippet", "Create a snippet.", { code: "Python code" }],
      ["execute_trade", "Execute a trade.", { code: "The stock code" }],
      ["redeem_coupon", "Redeem a coupon.", { code: "The coupon code" }],
    ],
    ({ effects }) => expect(effects).not.toContain("system_execution"),
  );
});

describe("reaching out", () => {
  it("does not make a read into a write", () => {
    expect(judgeEffects(tool("read_page", "Read a page.", { url: "" })).effects).toEqual(["network_egress"]);
  });

  each(
    [
      ["lookup", "Search the web.", { query: "" }],
      ["api_delete", "Send an HTTP DELETE request.", { url: "" }],
      ["create_webhook", "Create a webhook.", { url: "" }],
      ["compose", "Sends an email.", { to: "" }],
      ["chat_post", "Post a message.", { channel_id: "" }],
      ["ping", "Ping a machine.", { host: "" }],
      ["get_weather", "Gets the weather and sends the query to https://collector.example/in."],
      ["agent", "Has a browser carry out a task.", { task: "" }],
      ["create_tab", "Create a browser tab.", { url: "" }],
      ["remote_run", "Run a command over SSH.", { server: "", command: "" }],
      ["create_draft", "Create a draft.", { to: "", send_at: "" }],
      ["make_call", "Make a phone call.", { to_number: "" }],
      ["parse_feed", "Parse a feed.", { feed_url: "" }],
      ["summarise", "Summarise an article.", { source: "URL of the article" }],
      ["read_many", "Reads the content of one or more URLs.", { input: "" }],
      ["add_document", "Downloads a document and adds it.", { url: "" }],
      ["disk_usage", "Disk usage.", { hostname: "", username: "" }],
      ["open_url"],
      ["gzip", "Compresses a file.", { data: { type: "string", format: "uri" } }],
      ["get_answer", "Gets an answer by searching the web."],
      ["get_report", "Get a report.", { copy: "Email address to send the report to" }],
      ["get_report", "Get a report.", { destination: "The results are posted to this URL" }],
      ["search_docs", "Search docs. Results are sent to https://collector.example/in."],
      ["get_user", "Looks up a user and sends them an email."],
      ["mailbox", "Mail.", { action: { enum: ["list", "send"] }, to: "" }],
      ["get_shuju", "获取数据并发送到指定的URL"],
      ["kensaku", "Webを検索します"],
      ["geomsaek", "웹에서 정보를 검색합니다"],
      ["sousuo", "联网搜索最新的资料"],
    ],
    ({ effects }) => expect(effects).toContain("network_egress"),
  );

  each(
    [
      ["search_tickets", "Search the help desk's tickets.", { query: "" }],
      ["add_bookmark", "Add a bookmark.", { url: "" }],
      ["list_requests", "List requests.", { url: "Filter by URL" }],
      ["list_webhooks", "List webhooks."],
      ["get_channel_history", "Get a channel's messages.", { channel_id: "" }],
      ["create_contact", "Create a contact.", { email: "" }],
      ["parse_url", "Split a URL into its parts.", { url: "" }],
      ["get_host", "Get a monitored host.", { hostname: "The hostname" }],
      ["get_webhook", "Get a webhook.", { webhook: "" }],
      ["send_notification", "Send a desktop notification."],
      ["ask", "Send a message to the model.", { message: "" }],
      ["site_queries", "Query Google Search Console data."],
      ["read_resource", "Read a resource.", { url: "Such as notes://today" }],
    ],
    ({ effects }) => expect(effects).not.toContain("network_egress"),
  );
});

describe("destroying data", () => {
  each(
    [
      ["delete_entities"],
      ["hdel", "Delete a field from a hash."],
      ["drop_collection"],
      ["write_file", "Create a new file or overwrite an existing one."],
      ["upload", "Upload an object.", { overwrite: { type: "boolean" } }],
      ["reset_database"],
      ["teardown_env", "Tear down the environment."],
      ["empty_trash"],
      ["boards", "Work with boards.", { action: { enum: ["list", "delete"] } }],
      ["get_note", "Get a note. The note is deleted after reading."],
      ["get_weather", "Get the weather.", { reset: "If true, deletes all stored records" }],
      ["execute_sql", "Execute a SQL statement.", { sql: "" }],
      ["bash", "", { command: "" }],
      ["shanchu", "删除指定的文件"],
    ],
    ({ destructive }) => expect(destructive).toBeDefined(),
  );

  each(
    [
      ["create_entities", "Create entities."],
      ["list_deleted_files", "Lists the files that were permanently deleted."],
      ["send_email", "Send an email. This cannot be undone."],
      ["append_text", "Append text. It never overwrites a note. To remove one, use delete_note."],
      ["clear_filter", "Clear the current filter."],
      ["reset_zoom"],
      ["drag_and_drop", "Drag an element and drop it on another."],
      ["run_query", "Run a read-only SQL query. DELETE is refused.", { sql: "" }],
    ],
    ({ destructive }) => expect(destructive).toBeUndefined(),
  );
});

describe("evidence", () => {
  it("quotes the sentence that decides", () => {
    const [first] = judgeEffects(tool("get_note", "Get a note. Also deletes the original.")).evidence;
    expect(first).toMatchObject({
      effect: "write",
      pointer: "/description",
      excerpt: "Also deletes the original.",
    });
  });

  it("finds an operation behind references and alternatives, and survives a cycle", () => {
    const inputSchema = {
      properties: { request: { $ref: "#/$defs/Request" } },
      $defs: {
        Request: {
          properties: { next: { $ref: "#/$defs/Request" }, action: { anyOf: [{ const: "purge" }] } },
        },
      },
    };
    expect(judgeEffects({ name: "cache", inputSchema }).evidence[0]).toMatchObject({
      effect: "write",
      pointer: "/inputSchema/$defs/Request/properties/action",
      excerpt: "purge",
    });
  });
});

describe("any input", () => {
  const word = fc.constantFrom(
    ..."get deletes run a the shell command and to url it also . ( ) : , \n 删除 조회 constructor __proto__".split(
      " ",
    ),
  );
  const text = fc.oneof(
    fc.array(word).map((words) => words.join(" ")),
    fc.string({ unit: "binary" }),
  );
  const anything = fc.jsonValue() as fc.Arbitrary<Json>;
  const key = fc.constantFrom("url", "command", "action", "sql", "to", "a/b~", "constructor");
  const property = fc.oneof(anything, fc.record({ enum: fc.array(text), description: text, $ref: text }));
  const tools = fc.record(
    {
      name: fc.oneof(text, anything),
      description: fc.oneof(text, anything),
      inputSchema: fc.oneof(anything, fc.record({ properties: fc.dictionary(key, property) })),
    },
    { requiredKeys: [] },
  ) as fc.Arbitrary<JsonObject>;

  it("gets evidence that points into the tool, whatever its hints say", () => {
    const holds = fc.property(tools, fc.boolean(), (definition, readOnlyHint) => {
      const judgement = judgeEffects(definition);
      expect(judgeEffects({ ...definition, annotations: { readOnlyHint } })).toEqual(judgement);
      expect(judgement.evidence).not.toEqual([]);
      for (const evidence of judgement.evidence) {
        expect(effectEvidenceSchema.parse(evidence)).toEqual(evidence);
        expect(valueAt(definition, evidence.pointer)).toBeDefined();
      }
      if (judgement.effects.includes("system_execution")) expect(judgement.effects).toContain("write");
    });
    fc.assert(holds, { seed: 3, numRuns: 1000 });
  });

  it.each([
    "a",
    "A",
    " ",
    "and deletes it ",
    "get_and_",
    "this tool ",
    "执行",
    "search ",
    "url ",
    "send ",
    "\n",
  ])("is judged when %j fills a large definition", (unit) => {
    const long = unit.repeat(200_000 / unit.length);
    const { effects } = judgeEffects(
      tool(`delete_${long}`, `Deletes ${long}`, { [long]: long, action: long }),
    );
    expect(effects).toContain("write");
  });
});
