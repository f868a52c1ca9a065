import { Script } from "node:vm";

// Importing it would also load its promise and stream halves.
const fs = process.getBuiltinModule("node:fs");

/** Bytecode fits only the Node that made it. Any other finds no file, and compiles the source. */
function bytecodeOf(file: string): string {
  return `${file}.${process.version}-${process.platform}-${process.arch}.bin`;
}

/** Node 20 keeps no compile cache, and compiling would take a third of a command's time. */
export function compiledScript(filename: string): Script {
  const cachedData = fs.existsSync(bytecodeOf(filename)) ? fs.readFileSync(bytecodeOf(filename)) : undefined;
  return new Script(fs.readFileSync(filename, "utf8"), { filename, cachedData });
}

export function saveBytecode(filename: string): void {
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  // Every function now, not each on its first call. Bytecode is refused unless saved under the usual flags.
  setFlagsFromString("--no-lazy");
  const script = new Script(fs.readFileSync(filename, "utf8"));
  setFlagsFromString("--lazy");
  fs.writeFileSync(bytecodeOf(filename), script.createCachedData());
}
