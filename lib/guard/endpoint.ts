import { LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { savedAccessToken } from "@/lib/login/access-token";
import { loginCommand } from "@/lib/login/command";
import { bearer } from "@/lib/login/login";
import type { Net, NetRequest, NetResponse } from "@/lib/net/types";
import { PROTOCOL_HEADER } from "@/lib/subjects/mcp/capture/http-client";

/** The longest that a timer can wait. The client decides how long a call may take. */
const NO_TIME_LIMIT_MS = 2 ** 31 - 1;
const REDIRECTS = [301, 302, 307, 308];

export interface EndpointOptions {
  address: string;
  headers: Record<string, string>;
  net: Net;
  /** The one other origin that redirects may lead to, if the pin has one. */
  redirectOrigin: string | null;
  allowHosts?: string[];
}

/** Sends HTTP requests to a remote server, with the user's headers or saved login. */
export class Endpoint {
  /** Replaces the inspector's own, since the server must see the real client. */
  userAgent = "node";
  private readonly origin: string;
  private readonly headers: Record<string, string>;

  constructor(private readonly options: EndpointOptions) {
    this.origin = new URL(options.address).origin;
    this.headers = Object.fromEntries(
      Object.entries(options.headers).filter(([name]) => !PROTOCOL_HEADER.test(name)),
    );
  }

  async fetch(request: NetRequest, url = this.options.address): Promise<NetResponse> {
    const { address, allowHosts } = this.options;
    const token = "authorization" in this.headers ? null : await savedAccessToken(address, { allowHosts });
    let response = await this.follow(url, request, token);
    if (response.status === 401 && token !== null) {
      response.discard();
      response = await this.follow(
        url,
        request,
        await savedAccessToken(address, { allowHosts, refused: token }),
      );
    }
    if (response.status !== 401) return response;
    response.discard();
    const remedy =
      "authorization" in this.headers ? "Check its Authorization header." : `Run: ${loginCommand(address)}`;
    throw new Problem("AUTH_REQUIRED", `The server asks for a login. ${remedy}`);
  }

  /** A call's arguments must not reach an origin that nobody reviewed, so each redirect is checked first. */
  private async follow(start: string, request: NetRequest, token: string | null): Promise<NetResponse> {
    for (let url = start, hops = 0; ; hops++) {
      const response = await this.options.net.fetch(url, {
        timeoutMs: NO_TIME_LIMIT_MS,
        maxBytes: Number.MAX_SAFE_INTEGER,
        ...request,
        headers: { "user-agent": this.userAgent, ...request.headers },
        credentials: { origin: this.origin, headers: { ...this.headers, ...(token && bearer(token)) } },
        redirect: "manual",
      });
      const location = response.headers.get("location");
      if (location === null || !REDIRECTS.includes(response.status)) return response;
      response.discard();
      const next = URL.parse(location, url);
      if (
        !next ||
        hops === LIMITS.redirects ||
        ![this.origin, this.options.redirectOrigin].includes(next.origin)
      )
        throw new Problem(
          "EGRESS_BLOCKED",
          "The server redirects too often, or to an origin that is not in the pin.",
        );
      url = next.href;
    }
  }
}
