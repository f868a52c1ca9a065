import { type LocalOptions, localContext } from "@/lib/check/local-context";
import { type Context, type Operation, runOperation } from "./operation";

/** Runs an operation on the user's own machine, with no database. The hosts of `named` may be private. */
export async function runLocally<Op extends Operation>(
  operation: Op,
  input: unknown,
  named: string[],
  options: LocalOptions,
): Promise<Awaited<ReturnType<Op["run"]>>> {
  const context: Context = {
    ...(await localContext(named, options)),
    store: null,
    client: "local",
    publicUrl: "",
    cooldownSeconds: 0,
  };
  return (await runOperation(operation, input, context)) as Awaited<ReturnType<Op["run"]>>;
}
