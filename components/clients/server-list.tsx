import "./no-eval";
import { type ReactNode, useMemo, useState } from "react";
import { Answer, useAnswer } from "@/components/ui/answer";
import { ProblemNotice } from "@/components/ui/notice";
import type { CheckAction } from "@/components/ui/outcome";
import { RemoteText } from "@/components/ui/remote-text";
import { Section } from "@/components/ui/section";
import { type PastedServer, readPastedServers } from "@/lib/clients/pasted/servers";
import { isProblem } from "@/lib/core/problem";
import { plural } from "@/lib/core/wording";
import { ServerRow } from "./server-row";

function read(text: string): PastedServer[] | string {
  try {
    return readPastedServers(text);
  } catch (error) {
    return isProblem(error) ? error.message : "It is neither a client's configuration nor one command.";
  }
}

/** The servers of a pasted configuration or command, with the result of the one that was last checked. */
export function ServerList({ text, check }: { text: string; check: CheckAction }): ReactNode {
  const servers = useMemo(() => read(text), [text]);
  const [checked, setChecked] = useState<PastedServer>();
  const { shown, stage, run } = useAnswer();
  if (typeof servers === "string")
    return <ProblemNotice problem={{ title: "This could not be read, and was not sent", detail: servers }} />;

  function checkServer(server: PastedServer, form: FormData): void {
    setChecked(server);
    void run(check, form);
  }
  return (
    <div className="grid min-w-0 gap-3">
      <Section title="Servers" note={`${plural(servers.length, "server")}, read in your browser`}>
        <p className="text-[13px] text-muted">
          What you pasted stays in this browser. A check sends one server's address, and only the secrets that
          you choose.
        </p>
        <ul className="card divide-y">
          {servers.map((server, index) => (
            <ServerRow key={index} entry={server} onCheck={(form) => checkServer(server, form)} />
          ))}
        </ul>
      </Section>
      <Answer shown={shown} stage={stage}>
        {shown && checked && stage === null && (
          <p className="mb-3 font-medium">
            The check of <RemoteText mono>{checked.name}</RemoteText>
          </p>
        )}
        {shown?.view}
      </Answer>
    </div>
  );
}
