import { a2aTask } from "./a2a-task";
import { agentDiscovery } from "./agent-discovery";
import { agentMetadata } from "./agent-metadata";
import { anpMessageService } from "./anp";
import { delegationVerify } from "./delegation-verify";
import { linkedDomains } from "./linked-domains";
import { mcpTools } from "./mcp-tools";
import type { ServiceType } from "./type";

const SERVICE_TYPES: readonly ServiceType[] = [
  mcpTools,
  a2aTask,
  agentDiscovery,
  delegationVerify,
  agentMetadata,
  anpMessageService,
  linkedDomains,
];

export function serviceTypeOf(name: string): ServiceType | undefined {
  return SERVICE_TYPES.find(({ names }) => names.includes(name));
}
