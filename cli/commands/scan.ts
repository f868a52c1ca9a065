import type { ConfiguredTarget } from "@/lib/check/targets/target";
import { discoverConfigs } from "@/lib/clients/discover";
import { CLIENTS } from "@/lib/clients/known";
import { configuredTargets, faultyFile } from "@/lib/clients/servers";
import { groupShared, merged } from "@/lib/clients/shared";
import { invalidRequest } from "@/lib/core/problem";
import { joinPhrases, plural } from "@/lib/core/wording";
import { applyAcceptances } from "@/lib/lock/acceptance";
import { LockFile } from "@/lib/lock/file";
import type { Pin } from "@/lib/lock/format";
import { changeSince, isSameServer, sameSource } from "@/lib/lock/matching";
import { failsAgainstPin } from "../against-pin";
import { type CheckedTarget, checkTargets, closeSessions } from "../check-targets";
import { EXIT, type ExitStatus } from "../exit";
import { LOCK, type LockOptions } from "../options";
import { needsAttention } from "../output/overview";
import { printMany } from "../output/print";
import { type TargetReport, withVerdict } from "../target-report";
import { NOT_STARTED, withDistinctNames } from "../targets/gather";
import { requireScopedHeaders } from "../targets/headers";

interface Pinning {
  pin: Pin;
  /** How one of the server's entries differs from what was pinned. */
  change: string | null;
}

/** Checks the servers of every client configuration in the home and current folders. */
export async function scan(options: LockOptions): Promise<ExitStatus> {
  requireScopedHeaders(options.header);
  const lock = new LockFile(options.lock);
  const [{ configs, faults }, { pins }] = await Promise.all([
    discoverConfigs(process.cwd()),
    options.lock === LOCK.defaultValue ? lock.read() : lock.readSome(),
  ]);
  const groups = groupShared(
    (await Promise.all(configs.map((config) => configuredTargets(config, options)))).flat(),
  );
  if (groups.length + faults.size === 0) {
    throw invalidRequest(
      `No MCP server is configured in your home folder or this one, for ${joinPhrases(CLIENTS.map(({ name }) => name))}. For a file elsewhere, run: agentprint mcp --config FILE`,
    );
  }
  const servers = withDistinctNames(groups.map(merged), ({ config }) => config.clients.join(", "));
  const pinnings = groups.map((group) => pinningOf(group, pins));
  const found = await checkTargets(
    [...servers, ...[...faults].map(([file, reason]) => faultyFile(file, reason))],
    options,
    servers.flatMap(({ name }, index) => (pinnings[index] ? { ...pinnings[index].pin, name } : [])),
  );
  const reports = await Promise.all(
    found.checked.map(async (checked, index) =>
      withVerdict(await withPin(checked, pinnings[index], options), options),
    ),
  );
  const unstarted = reports.filter(({ reason }) => reason === NOT_STARTED).length;
  const notes = [
    `Read ${plural(configs.length, "configuration")} of ${plural(new Set(configs.map(({ client }) => client)).size, "client")}.`,
    ...(unstarted > 0 ? [`Pass --allow-exec to start ${plural(unstarted, "local server")}.`] : []),
  ];
  const status = await printMany(
    {
      reports,
      collisions: found.collisions,
      file: undefined,
      notes,
      showsTable: true,
      detailed: options.verbose ? reports : reports.filter((report) => needsAttention(report, options)),
    },
    options,
  );
  await closeSessions(found);
  return status;
}

/** The pin of one of a server's entries, or else any pin of the same address or command. */
function pinningOf(group: ConfiguredTarget[], pins: Pin[]): Pinning | undefined {
  const own = group.flatMap((target) =>
    pins
      .filter(({ config }) => config && isSameServer(config, target.config))
      .map((pin) => ({ pin, change: changeSince(pin, target) })),
  );
  const other = pins.find(
    (pin) => pin.kind === "mcp" && group.some(({ source }) => source && sameSource(source, pin.source)),
  );
  return own.find(({ change }) => change) ?? own[0] ?? (other && { pin: other, change: null });
}

async function withPin(
  { report, snapshot }: CheckedTarget,
  pinning: Pinning | undefined,
  options: LockOptions,
): Promise<TargetReport> {
  const listed = { ...report, clients: report.clients ?? [] };
  if (!pinning) return { ...listed, pin: "NOT_PINNED" };
  const { pin, change } = pinning;
  const { findings } = await applyAcceptances({ ...report, name: pin.name, snapshot }, pin.accepted);
  const state = change ? "MOVED" : (report.drift?.status ?? "NOT_COMPARABLE");
  const exitStatus = change || failsAgainstPin(report.drift, options) ? EXIT.failed : report.exitStatus;
  const reason = [change, report.reason].filter(Boolean).join(" ") || null;
  return { ...listed, findings, pin: state, exitStatus, reason };
}
