import { containerRunOf } from "../containers";
import { type ConfigRule, commandLines } from "./rule";

const PRIVILEGE = /^(--privileged( true)?|--cap-add (CAP_)?(ALL|SYS_ADMIN)|--pid host|--use-api-socket)$/i;

export const privilegedContainer: ConfigRule = {
  id: "privileged-container",
  severity: "high",
  why: "It runs a container with privileges that let it take over the machine.",
  fix: "Remove the option, and grant only the device or capability that the server needs.",
  find: ({ entry }) =>
    commandLines(entry.server)
      .flatMap((words) => containerRunOf(words)?.options ?? [])
      .map(([name, value]) => `${name} ${value}`.trim())
      .filter(
        (option) => PRIVILEGE.test(option) || /^(-v|--volume|--mount) .*(docker|podman)\.sock/.test(option),
      )
      .map((excerpt) => ({ excerpt })),
};
