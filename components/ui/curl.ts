import { quoteWord } from "@/lib/core/shell";

const AS_JSON = "--header 'Content-Type: application/json'";

/** The command that makes an API request. Callers leave credentials out of `url` and `body`. */
export function curlCommand(url: string, body?: unknown): string {
  const request = `curl --silent --show-error --globoff ${quoteWord(url)}`;
  if (body === undefined) return request;
  return `${request} ${AS_JSON} --data-raw ${quoteWord(JSON.stringify(body))}`;
}

/** The command that posts a JSON file as it is. */
export function curlUpload(url: string, file: string): string {
  return `${curlCommand(url)} ${AS_JSON} --data-binary ${quoteWord(`@${file}`)}`;
}
