import type { Samples } from "./sample";

const oneWatch = { id: "$WATCH_ID", headers: { Authorization: "Bearer $WATCH_TOKEN" } };

export function watchSamples(base: string): Samples {
  const watched = { kind: "mcp", target: `${base}/mcp` };
  return {
    "POST /api/v1/watches": {
      body: { ...watched, intervalSeconds: 86_400 },
      answer: {
        id: "…",
        token: "apw_…",
        webhookSecret: "whsec_…",
        url: `${base}/watches/…`,
        state: "WATCHING",
      },
    },
    "GET /api/v1/watches/{id}": {
      ...oneWatch,
      answer: {
        ...watched,
        state: "WATCHING",
        nextCheckAt: "…",
        deliveries: [{ type: "watch.created", status: "RECORDED" }],
      },
    },
    "PATCH /api/v1/watches/{id}": {
      ...oneWatch,
      body: { paused: true },
      answer: { ...watched, state: "PAUSED", nextCheckAt: null },
    },
    "DELETE /api/v1/watches/{id}": oneWatch,
    "POST /api/v1/watches/{id}/check": {
      ...oneWatch,
      answer: { ...watched, state: "WATCHING", lastCheckedAt: "…", failures: 0 },
    },
    // The answer here is what the webhook receives.
    "POST watchEvent": {
      route: "POST /api/v1/watches",
      body: { ...watched, webhookUrl: "$WEBHOOK_URL" },
      answer: {
        type: "watch.created",
        timestamp: "…",
        data: { watchId: "…", ...watched, summary: "Now watched. …", observationId: "…", url: `${base}/…` },
      },
    },
  };
}
