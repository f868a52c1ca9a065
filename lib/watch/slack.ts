import { clip } from "@/lib/core/wording";
import { changeLines } from "@/lib/drift/status";
import { revealInvisible } from "@/lib/risk/invisible";
import type { WatchEvent } from "./event";

const SLACK_TEXT_LIMIT = 3000;

function escapeForSlack(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Remote text goes only where Slack applies no markup, so it can neither mention anyone nor disguise a link. */
export function slackMessage({ data }: WatchEvent): object {
  const plain = (text: string): string => clip(escapeForSlack(revealInvisible(text)), SLACK_TEXT_LIMIT);
  const section = (text: string): object => ({
    type: "section",
    text: { type: "plain_text", text: plain(text), emoji: false },
  });
  const opening = `${clip(data.target, 300)}: ${data.summary}`;
  const lines = changeLines(data.drift?.changes ?? [], 8);
  const link = { type: "mrkdwn", verbatim: true, text: `<${escapeForSlack(data.url)}|Open in Agentprint>` };
  return {
    text: plain(opening),
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      section(opening),
      ...(lines.length > 0 ? [section(lines.join("\n"))] : []),
      { type: "context", elements: [link] },
    ],
  };
}
