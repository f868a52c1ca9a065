import { type Check, type Drift, type Finding, isAtLeast } from "@/lib/core/shapes";
import { clip, joinPhrases, plural } from "@/lib/core/wording";
import { asObject, asString } from "@/lib/json/value";
import type { McpMode } from "../capture/types";
import { foreignOrigin } from "../redirect";
import type { Concerns, McpVisitCapture } from "../report";
import { describeWarnings } from "./wording";

type CheckVerdict = Pick<Check, "status" | "detail">;

const NOT_CONTACTED: CheckVerdict = { status: "SKIP", detail: "No server was contacted." };

const MODE_WORDING: Record<Exclude<McpMode, "OFFLINE">, string> = {
  STATELESS: "over stateless HTTP",
  SESSION: "over HTTP, after a handshake",
  SSE: "over HTTP+SSE, a deprecated transport that newer clients may drop",
  STDIO: "over standard input and output",
};

/** All but `drift`, which needs the history. */
export function checksOf(
  capture: McpVisitCapture,
  concerns: Concerns,
  incompleteReason: string | null,
): Check[] {
  const live = (judge: (capture: McpVisitCapture) => CheckVerdict): CheckVerdict =>
    capture.mode === "OFFLINE" ? NOT_CONTACTED : judge(capture);
  return [
    { id: "transport", label: "Transport", ...live(transport) },
    { id: "identity", label: "Identity", ...live(identity) },
    { id: "protocol", label: "Protocol", ...live(protocol) },
    { id: "auth", label: "Login", ...live(auth) },
    { id: "inventory", label: "Inventory", ...inventory(capture, concerns, incompleteReason) },
  ];
}

export function driftCheck(drift: Drift): Check {
  const { status, detail } = driftVerdict(drift);
  const gap = drift.status === "NOT_COMPARABLE" ? null : drift.reason;
  return { id: "drift", label: "Drift", status, detail: gap ? `${detail} ${gap}` : detail };
}

function transport(capture: McpVisitCapture): CheckVerdict {
  const { endpoint, finalUrl, tls } = capture;
  if (endpoint === null) return { status: "SKIP", detail: "A local command has no network transport." };
  const redirect = finalUrl === null || finalUrl === endpoint ? "" : ` It redirects to ${clip(finalUrl)}`;
  const elsewhere = foreignOrigin(capture) !== null;
  const moved = redirect && `${redirect}${elsewhere ? ", on another origin." : ", on the same origin."}`;
  if (endpoint.startsWith("http:")) {
    return {
      status: "WARN",
      detail: `Plain HTTP: anyone on the path can read or alter the traffic.${moved}`,
    };
  }
  const certificate = tls
    ? `, with a certificate from ${tls.issuer ?? "an unnamed issuer"} that is valid until ${tls.validTo.slice(0, 10)}`
    : "";
  return { status: elsewhere ? "WARN" : "PASS", detail: `HTTPS${certificate}.${moved}` };
}

function identity({ serverInfo, status }: McpVisitCapture): CheckVerdict {
  const name = asString(asObject(serverInfo)?.name);
  const version = asString(asObject(serverInfo)?.version);
  if (name) {
    const called = `"${clip(name, 80)}"${version ? `, version ${clip(version, 40)}` : ""}`;
    return {
      status: "PASS",
      detail: `It calls itself ${called}. That is self-reported: MCP attests no identity.`,
    };
  }
  if (status === "AUTH_REQUIRED") return { status: "SKIP", detail: "It gives no name before a login." };
  return { status: "WARN", detail: "The server does not give its name." };
}

function protocol({ mode, negotiatedVersion, findings }: McpVisitCapture): CheckVerdict {
  if (mode === null || mode === "OFFLINE" || negotiatedVersion === null) {
    return { status: "SKIP", detail: "No protocol version was agreed." };
  }
  const deviations = findings.filter(
    (finding) => !isAboutLogin(finding) && isAtLeast(finding.severity, "low"),
  ).length;
  const remark =
    deviations > 0 ? ` The findings list ${plural(deviations, "deviation")} from the protocol.` : "";
  return {
    status: deviations > 0 || mode === "SSE" ? "WARN" : "PASS",
    detail: `MCP ${clip(negotiatedVersion, 40)} ${MODE_WORDING[mode]}.${remark}`,
  };
}

function auth(capture: McpVisitCapture): CheckVerdict {
  const { auth, endpoint, findings, sentCredentials, resourcesNeedLogin } = capture;
  if (endpoint === null) return { status: "SKIP", detail: "A local command has no HTTP login." };
  const faults = findings.filter(
    (finding) => isAboutLogin(finding) && isAtLeast(finding.severity, "low"),
  ).length;
  const remark = faults > 0 ? ` The findings list ${plural(faults, "fault")} in its OAuth set-up.` : "";
  if (auth.required) {
    const isForwarded = foreignOrigin(capture) === null;
    const refusal =
      sentCredentials && isForwarded
        ? "The credentials that were sent were refused: check that they are right, unexpired and of enough scope."
        : `Listing needs a login.${sentCredentials ? " Your headers were not sent on to the other origin." : ""}`;
    const discovery = auth.oauth ? "It publishes OAuth metadata." : "No OAuth metadata was found.";
    return { status: "WARN", detail: `${refusal} ${discovery}${remark}` };
  }
  if (resourcesNeedLogin) {
    return { status: "WARN", detail: `The tools were listed, but its resources need a login.${remark}` };
  }
  const listing = sentCredentials
    ? "Listed with the credentials that were sent; listing without them was not tried."
    : "Listing needs no login.";
  const calls = auth.resourceMetadata
    ? "It publishes OAuth metadata, so a tool call probably needs a login."
    : "No tool was called, so whether a call needs a login is unknown.";
  return { status: faults > 0 ? "WARN" : "PASS", detail: `${listing} ${calls}${remark}` };
}

function isAboutLogin({ rule }: Finding): boolean {
  return rule.startsWith("oauth-");
}

function inventory(
  capture: McpVisitCapture,
  concerns: Concerns,
  incompleteReason: string | null,
): CheckVerdict {
  const { status, tools, prompts, skills } = capture;
  const warnings = describeWarnings(concerns);
  if (status === "AUTH_REQUIRED" && tools.items.length === 0 && warnings === "") {
    return { status: "SKIP", detail: "The tools are behind a login." };
  }
  const listed = joinPhrases([
    plural(tools.items.length, "tool"),
    prompts.items.length > 0 && plural(prompts.items.length, "prompt"),
    skills.items.length > 0 && plural(skills.items.length, "skill"),
  ]);
  const sentences = [
    incompleteReason === null
      ? `Read the whole list: ${listed}.`
      : `Read only ${listed}. ${incompleteReason}`,
    warnings === "" ? "Found no risk signal." : `Found ${warnings}.`,
    concerns.faults > 0 && `Clients may reject it over ${plural(concerns.faults, "conformance fault")}.`,
  ];
  const troubled = warnings !== "" || concerns.faults > 0 || incompleteReason !== null;
  return {
    status: concerns.highRisks > 0 ? "FAIL" : troubled ? "WARN" : "PASS",
    detail: sentences.filter(Boolean).join(" "),
  };
}

function driftVerdict({ status, reason, severity, added, removed, changed, changes }: Drift): CheckVerdict {
  switch (status) {
    case "FIRST_OBSERVATION":
      return { status: "SKIP", detail: "First observation: later checks are compared with this one." };
    case "NOT_COMPARABLE":
      return { status: "SKIP", detail: `Not compared. ${reason ?? ""}`.trim() };
    case "UNCHANGED":
      return {
        status: "PASS",
        detail: "Its definitions and instructions are the same as at the last complete check.",
      };
    case "EQUIVALENT":
      return { status: "PASS", detail: "The fingerprints differ, but every change is cosmetic." };
    case "CHANGED": {
      const tools = joinPhrases(
        Object.entries({ added, removed, changed }).map(
          ([verb, names]) => names.length > 0 && `${plural(names.length, "tool")} ${verb}`,
        ),
      );
      const gravest = changes[0]
        ? ` The gravest change (${severity}) is to ${changes[0].subject}: ${changes[0].summary}`
        : "";
      return {
        status: severity === "security" ? "FAIL" : "WARN",
        detail: `${tools || "No tool changed"}.${gravest}`,
      };
    }
  }
}
