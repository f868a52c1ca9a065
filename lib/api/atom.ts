import { escapeUTF8 } from "entities/escape";
import type { Feed } from "@/lib/operations/feed";
import { revealInvisible } from "@/lib/risk/invisible";

/** XML has no way at all to write these, so one of them would make the whole feed unreadable. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function text(value: string): string {
  return escapeUTF8(revealInvisible(value).replace(NOT_XML, "\ufffd"));
}

function renderEntry(entry: Feed["entries"][number]): string {
  return `  <entry>
    <id>${text(entry.url)}</id>
    <title type="text">${text(entry.title)}</title>
    <link href="${text(entry.url)}"/>
    <updated>${entry.updated}</updated>
    <content type="text">${text(entry.text)}</content>
  </entry>
`;
}

export function renderAtom(feed: Feed): string {
  return `<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>${text(feed.url)}</id>
  <title type="text">${text(feed.title)}</title>
  <link rel="self" href="${text(feed.url)}"/>
  <link href="${text(feed.page)}"/>
  <author><name>Agentprint</name></author>
  <updated>${feed.updated}</updated>
${feed.entries.map(renderEntry).join("")}</feed>
`;
}
