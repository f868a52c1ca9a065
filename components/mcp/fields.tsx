import type { ReactNode } from "react";
import { AuthHeader } from "@/components/ui/auth-header";
import { Submit, TextField } from "@/components/ui/fields";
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
        <AuthHeader targetField="endpoint" values={values} />
        <Disclosure title="Paste or upload a tool list or configuration" open={Boolean(values.tools)}>
          <PasteField
            name="tools"
            label="Tool list"
            placeholder={'{"tools": [{"name": "…", "description": "…", "inputSchema": {…}}]}'}
            hint="An array of tools, {tools} or a whole tools/list response. Nothing is contacted or stored. A client's configuration, or an npx or docker command, is read in your browser."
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
