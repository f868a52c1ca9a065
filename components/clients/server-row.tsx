import type { ReactNode, SubmitEvent } from "react";
import { Snippet } from "@/components/ui/copyable";
import { Checkbox, Submit, TextField } from "@/components/ui/fields";
import { Tag } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import { secretsInAddress } from "@/lib/check/targets/secrets";
import type { Definition, RemoteDefinition } from "@/lib/clients/definition";
import type { PastedServer } from "@/lib/clients/pasted/servers";
import { shellCommand } from "@/lib/clients/pasted/shell-command";
import { spell, type Template } from "@/lib/clients/template";
import { hideSecrets } from "@/lib/core/secrets";
import { clip } from "@/lib/core/wording";

type OnCheck = (form: FormData) => void;

const FROM_FILE = "agentprint mcp --config FILE --allow-exec";

function isLiteral(template: Template): boolean {
  return template.every((part) => typeof part === "string");
}

function Command({ server }: { server: Definition }): ReactNode {
  const command = shellCommand(server);
  if (!command)
    return <Snippet label="To check it, run this on your machine with the file's path" text={FROM_FILE} />;
  const { text, variables } = command;
  return (
    <>
      <Snippet label="To check it from your machine (sh, bash or zsh)" text={text} />
      <p className="text-muted text-xs empty:hidden">
        {variables.length > 0 && (
          <RemoteText>{`First export ${variables.join(", ")}, with the values that your client uses. `}</RemoteText>
        )}
        {"command" in server && "This starts the server's own code, with your rights and no sandbox."}
      </p>
    </>
  );
}

/** Any header may be a secret, so none is sent unless it is chosen. */
function RemoteCheck({ server, onCheck }: { server: RemoteDefinition; onCheck: OnCheck }): ReactNode {
  const address = spell(server.url);
  const secrets = secretsInAddress(address);
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const chosen = new FormData(event.currentTarget);
    const form = new FormData();
    form.set("endpoint", address);
    for (const [index, [name, value]] of server.headers.entries()) {
      const choice = chosen.get(`header${index}`);
      if (!choice) continue;
      form.append("headerName", name);
      form.append("headerValue", isLiteral(value) ? spell(value) : choice);
    }
    onCheck(form);
  }
  return (
    <form onSubmit={submit} className="grid gap-2.5">
      <p className="text-[13px]">
        <RemoteText mono>{hideSecrets(address, secrets)}</RemoteText>
      </p>
      {secrets.length > 0 && (
        <Checkbox
          name="address"
          label="Send the address with its key"
          hint="It cannot be checked here otherwise. The check is private."
          required
        />
      )}
      {server.headers.map(([name, value], index) =>
        isLiteral(value) ? (
          <Checkbox
            key={index}
            name={`header${index}`}
            label={`Send its ${clip(name)} header`}
            hint="It passes through this service to that address, and the check is private."
          />
        ) : (
          <TextField
            key={index}
            name={`header${index}`}
            label={`Its ${clip(name)} header (optional)`}
            hint="Your client fills this in from a variable. Enter the whole value to send it."
            type="password"
            autoComplete="new-password"
          />
        ),
      )}
      <div>
        <Submit secondary>Check this server</Submit>
      </div>
    </form>
  );
}

export function ServerRow({ entry, onCheck }: { entry: PastedServer; onCheck: OnCheck }): ReactNode {
  const { name, project, disabled, server, fault } = entry;
  const remote = server && "url" in server && isLiteral(server.url) ? server : null;
  // A hosted service reaches only public HTTPS addresses.
  const needsCommand = !remote || !/^https:/i.test(spell(remote.url));
  return (
    <li aria-label={clip(name)} className="grid min-w-0 gap-2 px-4 py-3">
      <p className="flex flex-wrap items-baseline gap-2">
        <span className="min-w-0 font-medium">
          <RemoteText mono>{name}</RemoteText>
        </span>
        {server && <Tag>{"url" in server ? "remote" : "local"}</Tag>}
        {disabled === true && <Tag>disabled</Tag>}
        {project && <RemoteText>{`in ${project}`}</RemoteText>}
      </p>
      {fault && (
        <p className="text-[13px] text-fail">
          <RemoteText>{fault}</RemoteText>
        </p>
      )}
      {remote && <RemoteCheck server={remote} onCheck={onCheck} />}
      {server && needsCommand && <Command server={server} />}
    </li>
  );
}
