import { LIMITS } from "@/lib/core/limits";
import { readText } from "@/lib/core/read-text";
import { listSome } from "@/lib/core/wording";
import { printableJson } from "@/lib/json/printable";
import { signingKeyOf } from "@/lib/library/issuing";
import { signCard } from "@/lib/subjects/a2a/signature/sign";
import { EXIT, type ExitStatus } from "../exit";
import { printError, write } from "../output/write";

export async function signCardFile(
  file: string,
  options: { key: string; jku?: string },
): Promise<ExitStatus> {
  const key = await signingKeyOf(await readText(options.key, LIMITS.documentBytes));
  const { card, uncheckedBySdk } = await signCard(
    await readText(file, LIMITS.documentBytes),
    key,
    options.jku,
  );
  await write(process.stdout, printableJson(card));
  if (uncheckedBySdk.length > 0) {
    const members = listSome(uncheckedBySdk, 5, (pointer) => pointer);
    await printError(`The official SDKs do not verify ${members}. A second signature covers the whole card.`);
  }
  return EXIT.fine;
}
