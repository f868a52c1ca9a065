import { applyEdits, findNodeAtLocation, modify, type Node, parseTree, visit } from "jsonc-parser";
import type { Editor } from "./edit";

export const jsonEditor: Editor = {
  apply(text, { path, members }) {
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length, eol: "\n" };
    return Object.entries(members).reduce(
      (edited, [name, value]) =>
        applyEdits(edited, modify(edited, [...path, name], value, { formattingOptions })),
      text,
    );
  },
  commentsIn(text) {
    const comments: string[] = [];
    visit(text, { onComment: (offset, length) => void comments.push(text.slice(offset, offset + length)) });
    return comments;
  },
  addComments(text, path, comments) {
    const start = (findNodeAtLocation(parseTree(text) as Node, [...path]) as Node).offset + 1;
    const rest = text.slice(start);
    const lead = /\n[ \t]*/.exec(rest)?.[0] ?? "\n";
    return (
      text.slice(0, start) +
      comments.map((comment) => lead + comment).join("") +
      (rest.startsWith("\n") ? "" : lead) +
      rest
    );
  },
};
