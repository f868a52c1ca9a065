import { quietRow, type Section } from "@/lib/core/rows";
import type { A2aResult } from "./result";

export function cardContents({ name, interfaces, skills, signatures }: A2aResult): Section[] {
  return [
    {
      title: "Card",
      rows: [
        ...quietRow("name", name),
        ...interfaces.flatMap(({ url, protocolBinding }) =>
          quietRow("interface", `${url} ${protocolBinding ?? ""}`.trim()),
        ),
        ...skills.flatMap((skill) => quietRow("skill", skill.id ?? skill.name)),
      ],
    },
    {
      title: "Signatures",
      rows: signatures.map(({ status, kid, detail }) => ({
        tag: status,
        tone: status === "VALID" ? "good" : status === "INVALID" ? "bad" : "warn",
        name: kid ?? "(no key id)",
        text: detail,
      })),
    },
  ];
}
