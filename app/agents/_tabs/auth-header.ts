/** The headers of a check form. Its fields hold one, and a pasted configuration may add more. */
export function authHeaders(form: FormData): Record<string, string> | undefined {
  const names = form.getAll("headerName");
  const headers = form
    .getAll("headerValue")
    .flatMap((value, index) =>
      Object.entries(authHeader(String(names[index] ?? "").trim(), String(value).trim()) ?? {}),
    );
  return headers.length > 0 ? Object.fromEntries(headers) : undefined;
}

/** The header that the form's two fields mean, as people fill them in: a whole header line, or a bare token. */
export function authHeader(typedName: string, typedValue: string): Record<string, string> | undefined {
  if (typedValue === "") return undefined;
  const line = /^(authorization(?=:)|[a-z][\w-]*(?=: )):(.+)$/i.exec(typedValue);
  const name = line?.[1] ?? (typedName.replace(/:$/, "") || "Authorization");
  const value = line?.[2]?.trim() ?? typedValue;
  const bareToken = !line && name.toLowerCase() === "authorization" && !value.includes(" ");
  return { [name]: bareToken ? `Bearer ${value}` : value };
}
