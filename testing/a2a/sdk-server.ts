import { DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler } from "@a2a-js/sdk/server/express";
import express from "express";
import { listen } from "../loopback";
import { createCardKey, sampleCard } from "./cards";

/** The official SDK, serving a card that it signs anew on every request. Assign to the members to change it. */
export async function startSdkAgent() {
  const app = express();
  const { origin, close } = await listen(app, { tls: true });
  const agent = {
    origin,
    close,
    key: createCardKey(origin),
    card: sampleCard(origin) as object,
    /** Members that replace the card's after it is signed. */
    tampering: {},
    requested: [] as string[],
  };
  const executor = { execute: async () => {}, cancelTask: async () => {} };
  async function agentCardProvider() {
    const [card, signer] = [agent.card as never, agent.key.sdkSigner()];
    const unused = [undefined, undefined, undefined, undefined] as const;
    const handler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor, ...unused, signer);
    return { ...(await handler.getAgentCard()), ...agent.tampering };
  }
  app.use((request, _response, next) => {
    agent.requested.push(request.path);
    next();
  });
  app.use("/.well-known/agent-card.json", agentCardHandler({ agentCardProvider }));
  app.get("/jwks.json", (_request, response) => response.json(agent.key.jwks));
  return agent;
}
