import { programName } from "./runners";

/** A `docker run`, or its like. */
export interface ContainerRun {
  image: string;
  /** The options before the image, each with its value or an empty one. */
  options: [name: string, value: string][];
}

const ENGINES = ["docker", "podman", "nerdctl"];
/** Every other option of `run` takes a value. */
const SWITCH =
  /^(-[ditPq]+|--(rm|rmi|init|interactive|tty|detach|privileged|read-only|publish-all|quiet|no-\w+|oom-kill-disable|sig-proxy|disable-content-trust|replace|env-host|use-api-socket))$/;

export function containerRunOf(words: readonly string[]): ContainerRun | null {
  const engine = words.findIndex((word) => ENGINES.includes(programName(word)));
  const run = engine < 0 ? -1 : words.indexOf("run", engine);
  if (
    run < 0 ||
    words.slice(engine, run).some((word) => word === "compose" || word === "mcp" || word === "exec")
  )
    return null;
  const options: ContainerRun["options"] = [];
  for (let at = run + 1; at < words.length; at++) {
    const word = words[at] ?? "";
    if (!word.startsWith("-")) return { image: word, options };
    // In `-itv /:/host`, the last letter takes the value.
    const option = word.replace(/^-[ditPq]+(?=[evpuw])/, "-");
    const [, name = option, attached] =
      /^(--[\w-]+)=(.*)$/s.exec(option) ?? /^(-[evpuw])=?(.+)$/s.exec(option) ?? [];
    options.push([name, attached ?? (SWITCH.test(name) || name === "--" ? "" : (words[++at] ?? ""))]);
  }
  return null;
}
