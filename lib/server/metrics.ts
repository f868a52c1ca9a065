import http from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const SECONDS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

/** Prometheus metrics. Every label comes from a fixed list, so no target, client or token can appear in one. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly requests = new Counter({
    name: "agentprint_http_requests_total",
    help: "HTTP requests answered",
    labelNames: ["route", "status"],
    registers: [this.registry],
  });
  private readonly operations = new Histogram({
    name: "agentprint_operation_seconds",
    help: "Operations, by name and by `ok` or the problem's code",
    labelNames: ["operation", "outcome"],
    buckets: SECONDS,
    registers: [this.registry],
  });

  countRequest(route: string, status: number): void {
    this.requests.inc({ route, status });
  }

  timeOperation(operation: string, outcome: string, ms: number): void {
    this.operations.observe({ operation, outcome }, ms / 1000);
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `agentprint_${name}`,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }

  /** A server of their own, so that the public port never shows them. */
  createServer(): http.Server {
    collectDefaultMetrics({ register: this.registry });
    return http.createServer(async (request, response) => {
      if (request.url !== "/metrics") return void response.writeHead(404).end();
      const text = await this.registry.metrics();
      response.writeHead(200, { "content-type": this.registry.contentType }).end(text);
    });
  }
}
