const AS_JSON = "--header 'Content-Type: application/json'";

/** One word for a POSIX shell, whatever it holds. */
function quote(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** The command that makes an API request. Callers leave credentials out of `url` and `body`. */
export function curlCommand(url: string, body?: unknown): string {
  const request = `curl --silent --show-error --globoff ${quote(url)}`;
  if (body === undefined) return request;
  return `${request} ${AS_JSON} --data-raw ${quote(JSON.stringify(body))}`;
}

/** The command that posts a JSON file as it is. */
export function curlUpload(url: string, file: string): string {
  return `${curlCommand(url)} ${AS_JSON} --data-binary ${quote(`@${file}`)}`;
}
