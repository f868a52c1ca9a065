/** A command that downloads a package and runs it. */
export interface PackageRun {
  registry: "npm" | "pypi";
  /** As written, with any version. */
  packages: string[];
  /** The runner's own options. */
  options: string[];
  /** The index of the word that names what is run. Its arguments follow. */
  at: number;
}

interface Runner {
  words: string[];
  registry: PackageRun["registry"];
}

const RUNNERS: Runner[] = [
  ...["npx", "bunx", "pnpx", "npm exec", "npm x", "pnpm dlx", "yarn dlx", "bun x"].map(
    (spelled): Runner => ({ words: spelled.split(" "), registry: "npm" }),
  ),
  ...["uvx", "uv tool run", "pipx run"].map(
    (spelled): Runner => ({ words: spelled.split(" "), registry: "pypi" }),
  ),
];

const NAMES_PACKAGE = { npm: /^(-p|--package)$/, pypi: /^--(from|spec)$/ };
const TAKES_VALUE =
  /^(-[cfipw]|--(package|from|spec|registry|cache|prefix|call|loglevel|node-options|userconfig|workspace|python|with(-\w+)?|(default-|extra-)?index(-url|-strategy)?|find-links|constraints?|overrides?|directory|project|env-file|cache-dir|config-file|prerelease|exclude-newer|refresh-package|pip-args))$/;

/** `npx` for `C:\nodejs\NPX.cmd`. */
export function programName(word: string | undefined): string {
  return (word?.split(/[\\/]/).at(-1) ?? "")
    .trim()
    .toLowerCase()
    .replace(/\.(cmd|exe|bat|ps1)$/, "");
}

/** The index of the real program, past the `cmd /c` that Windows needs for `npx`. */
export function programIndex(words: readonly string[]): number {
  if (programName(words[0]) !== "cmd") return 0;
  const index = words.findIndex((word, at) => at > 0 && !/^\/[a-z]$/i.test(word));
  return Math.max(index, 0);
}

export function packageRunOf(words: readonly string[], start = programIndex(words)): PackageRun | null {
  const runner = RUNNERS.find((candidate) =>
    candidate.words.every(
      (word, index) => word === (index === 0 ? programName(words[start]) : words[start + index]),
    ),
  );
  if (!runner) return null;
  const { registry } = runner;
  const options: string[] = [];
  const packages: string[] = [];
  for (let at = start + runner.words.length; at < words.length; at++) {
    const word = words[at] ?? "";
    if (!word.startsWith("-"))
      return { registry, packages: packages.length > 0 ? packages : [word], options, at };
    const [option = "", attached] = word.split(/=(.*)/s);
    const value = attached ?? (TAKES_VALUE.test(option) ? words[++at] : undefined);
    options.push(option);
    if (value !== undefined && NAMES_PACKAGE[registry].test(option)) packages.push(value);
  }
  return null;
}
