import { containerRunOf } from "../containers";
import { type PackageRun, packageRunOf } from "../runners";
import { type ConfigRule, commandLines } from "./rule";

const LOCAL = /^([.~/\\]|[A-Za-z]:[\\/]|file:|\$)/;
const COMMIT = /[#@][\da-f]{7,40}($|#)/;
const FIXED: Record<PackageRun["registry"], RegExp> = {
  npm: /.@[=v]?\d+\.\d+\.\d+([-+][\w.+-]*)?$|\d\.tgz$/,
  pypi: /(==|@)v?\d[\w.+!-]*$|\.(whl|tar\.gz)$/,
};
/** A digest, a whole version, a date or a commit. `latest`, `main` and `1` all move. */
const FIXED_IMAGE = /@sha256:|^(sha256:)?[\da-f]{12,64}$|:[^/:]*(\d\.\d|[\da-f]{7})[^/:]*$|\$/;

export const unpinnedPackage: ConfigRule = {
  id: "unpinned-package",
  severity: "medium",
  why: "It runs a package or image with no fixed version, so whatever is published next runs on your machine unreviewed.",
  fix: "Name an exact version, as in server@1.2.3, server==1.2.3 or image@sha256:….",
  find({ entry: { definition, server } }) {
    const lines = [...new Set([definition, server])].flatMap(commandLines);
    return [...new Set(lines.flatMap(unpinnedIn))].map((excerpt) => ({ excerpt }));
  },
};

function unpinnedIn(words: string[]): string[] {
  const image = containerRunOf(words)?.image;
  if (image !== undefined) return FIXED_IMAGE.test(image) ? [] : [image];
  // The runner may follow `env`, `wsl`, `cmd /c` or any other launcher.
  for (const start of words.slice(0, 50).keys()) {
    const run = packageRunOf(words, start);
    if (!run) continue;
    if (run.options.some((option) => /^--(no|no-install|offline)$/.test(option))) return [];
    return run.packages.filter(
      (spec) => ![LOCAL, COMMIT, FIXED[run.registry]].some((form) => form.test(spec)),
    );
  }
  return [];
}
