import type { ReactNode } from "react";
import { Checkbox, Submit, TextField } from "@/components/ui/fields";
import type { Values } from "@/components/ui/outcome";
import { PasteField } from "@/components/ui/paste-field";
import { Disclosure } from "@/components/ui/section";

export function McpFields({ values }: { values: Values }): ReactNode {
  return (
    <>
      <TextField
        name="endpoint"
        label="MCP endpoint"
        inputMode="url"
        placeholder="https://example.com/mcp"
        defaultValue={values.endpoint}
      >
        <Submit>Check</Submit>
      </TextField>
      <div className="flex flex-wrap gap-x-6 gap-y-2 *:open:w-full *:open:pb-2">
        <Disclosure title="Auth header and privacy" open={Boolean(values.private)}>
          <div className="grid gap-3 sm:grid-cols-[12rem_minmax(0,1fr)]">
            <TextField
              name="headerName"
              label="Header name"
              defaultValue={values.headerName ?? "Authorization"}
            />
            <TextField
              name="headerValue"
              label="Header value"
              type="password"
              autoComplete="new-password"
              placeholder="Bearer …"
              hint="Sent to this endpoint alone. It makes the check private."
            />
          </div>
          <Checkbox
            name="private"
            label="Private check"
            hint="Nothing is stored, cached or logged, so there is no history or badge."
            defaultChecked={Boolean(values.private)}
          />
        </Disclosure>
        <Disclosure title="Paste or upload a tool list" open={Boolean(values.tools)}>
          <PasteField
            name="tools"
            label="Tool list"
            placeholder={'{"tools": [{"name": "…", "description": "…", "inputSchema": {…}}]}'}
            hint="An array of tools, {tools} or a whole tools/list response. Nothing is contacted or stored."
            defaultValue={values.tools}
          />
          <div>
            <Submit secondary value="analyse">
              Analyse the list
            </Submit>
          </div>
        </Disclosure>
      </div>
    </>
  );
}
