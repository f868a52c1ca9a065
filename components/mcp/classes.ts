import { Eye, Globe, type LucideIcon, Pencil, SquareTerminal, Trash2 } from "lucide-react";
import type { Look } from "@/components/ui/tone";
import type { ToolClass } from "@/lib/subjects/mcp/result";

export const CLASS_LOOKS: Record<ToolClass, Look & { icon: LucideIcon }> = {
  read_only: { tone: "neutral", word: "Reads", icon: Eye },
  write: { tone: "info", word: "Writes", icon: Pencil },
  network_egress: { tone: "warn", word: "Reaches out", icon: Globe },
  system_execution: { tone: "fail", word: "Runs code", icon: SquareTerminal },
};

export const DESTRUCTIVE_LOOK: Look & { icon: LucideIcon } = {
  tone: "fail",
  word: "Destructive",
  icon: Trash2,
};

export const CLASSES = Object.keys(CLASS_LOOKS) as ToolClass[];
