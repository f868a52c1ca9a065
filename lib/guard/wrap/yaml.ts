import { type Document, Lexer, type Node, parseDocument } from "yaml";
import type { Editor } from "./edit";

export const yamlEditor: Editor = {
  apply: (text, { path, members }) =>
    edited(text, (document) => {
      for (const [name, value] of Object.entries(members)) {
        if (value === undefined) document.deleteIn([...path, name]);
        else document.setIn([...path, name], document.createNode(value));
      }
    }),
  commentsIn: (text) => [...new Lexer().lex(text)].filter((token) => token.startsWith("#")),
  addComments: (text, path, comments) =>
    edited(text, (document) => {
      const node = document.getIn(path, true) as Node;
      node.commentBefore = [node.commentBefore ?? [], comments.map((comment) => comment.slice(1))]
        .flat()
        .join("\n");
    }),
};

/** The library writes the whole file again, so it is told the file's own indentation. */
function edited(text: string, change: (document: Document) => void): string {
  const document = parseDocument(text, { intAsBigInt: true });
  change(document);
  const indent = /^( +)[^\s#]/m.exec(text)?.[1]?.length ?? 2;
  const indentSeq = !/^( *)[^\s#-].*:\n\1- /m.test(text);
  return document.toString({ lineWidth: 0, indent, indentSeq, flowCollectionPadding: false });
}
