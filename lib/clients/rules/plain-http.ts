import { spell } from "../template";
import type { ConfigRule } from "./rule";

const THIS_MACHINE =
  /^((.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|host\.(docker|containers)\.internal)$/;

export const plainHttp: ConfigRule = {
  id: "plain-http",
  severity: "medium",
  why: "It reaches another machine over plain HTTP, so anyone on the way can read its credentials and rewrite its tools.",
  fix: "Use an https:// address.",
  find({ entry: { server }, address }) {
    if (!server || !("url" in server)) return [];
    const written = spell(server.url).trim();
    // The path is left out, as it may hold a credential.
    const url = URL.parse(address ?? written.replace(/:\$\{[^/]*/, ""));
    if (url?.protocol !== "http:" || THIS_MACHINE.test(url.hostname) || url.hostname.includes("$")) return [];
    return [
      {
        excerpt: written.toLowerCase().includes(url.hostname) ? `http://${url.hostname}` : "http://[hidden]",
      },
    ];
  },
};
