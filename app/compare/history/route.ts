const HERE = "http://this-site.invalid";

/** Opens a page of a history with the observations that were chosen for Compare on the page before. */
export function GET(request: Request): Response {
  const query = new URL(request.url).searchParams;
  const page = URL.parse(query.get("page") ?? "", HERE);
  // A path that starts with two slashes would name another site.
  if (page?.origin !== HERE || page.pathname.startsWith("//"))
    return new Response("That is not a page of this site.", { status: 400 });
  for (const side of ["from", "to"]) {
    const id = query.get(side);
    if (id) page.searchParams.set(side, id);
  }
  return new Response(null, { status: 303, headers: { location: `${page.pathname}${page.search}#history` } });
}
