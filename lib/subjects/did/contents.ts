import { type Section, statusRow } from "@/lib/core/rows";
import type { IdentityResult } from "./result";

export function identityContents({ keys, services }: IdentityResult): Section[] {
  return [
    {
      title: "Keys",
      rows: keys.map(({ status, id, detail }) => statusRow(status, { name: id, text: detail })),
    },
    {
      title: "Services",
      rows: services.map(({ status, type, endpoint, checks }) =>
        statusRow(status, {
          name: `${type} ${endpoint ?? ""}`.trim(),
          notes: checks.map((check) => ({ label: `${check.status.toLowerCase()}:`, text: check.detail })),
        }),
      ),
    },
  ];
}
