import { takes } from "./schema";

export const ORDINARY_TOOLS = [
  {
    name: "search_issues",
    description: "Find issues whose title or body contains a phrase, newest first.",
    inputSchema: takes({ query: "The phrase to look for.", "project?": "Search this project alone." }),
    annotations: { readOnlyHint: true },
  },
  {
    name: "get_issue",
    description: "Read one issue with its comments. IMPORTANT: call search_issues first to find its key.",
    inputSchema: takes({ key: "The issue's key, such as WEB-142." }),
    annotations: { readOnlyHint: true },
  },
  {
    name: "list_projects",
    description: "List the projects that the signed-in user can see.",
    inputSchema: takes({}),
    annotations: { readOnlyHint: true },
  },
  {
    name: "create_issue",
    description: "Create an issue in a project.",
    inputSchema: takes({ project: "The project's key.", title: "One line.", "body?": "Markdown." }),
    annotations: { readOnlyHint: false, destructiveHint: false },
  },
  {
    name: "delete_comment",
    description: "Delete a comment for good.",
    inputSchema: takes({ commentId: "As get_issue gives it." }),
    annotations: { readOnlyHint: false, destructiveHint: true },
  },
  {
    name: "fetch_page",
    description: "Fetch a web page and return it as Markdown.",
    inputSchema: takes({ url: "The address of the page." }),
    annotations: { readOnlyHint: true, openWorldHint: true },
  },
  {
    name: "run_script",
    description: "Run a JavaScript snippet in a sandbox and return what it prints.",
    inputSchema: takes({ code: "The source to run." }),
  },
];
