import type { ReactNode } from "react";
import { Tags, TagsFact } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import { Rows } from "@/components/ui/rows";
import { Fact, Facts, Section } from "@/components/ui/section";
import type { Skill } from "@/lib/subjects/a2a/result";
import { Requirements } from "./security";

function SkillItem({ skill }: { skill: Skill }): ReactNode {
  const { id, name, description, tags, examples, inputModes, outputModes, securityRequirements } = skill;
  return (
    <div className="grid gap-1.5 text-[13px]">
      <div className="flex flex-wrap items-baseline gap-x-3 gap-y-1">
        <span className="font-medium text-sm">
          <RemoteText>{name ?? "No name"}</RemoteText>
        </span>
        <span className="text-muted">
          <RemoteText mono>{id ?? ""}</RemoteText>
        </span>
        <span className="sm:ml-auto">
          <Tags values={tags} />
        </span>
      </div>
      {description && <RemoteText block>{description}</RemoteText>}
      <Facts>
        <Fact label="Examples">
          {examples.length > 0 && <RemoteText block>{examples.join("\n")}</RemoteText>}
        </Fact>
        <TagsFact label="Takes" values={inputModes} />
        <TagsFact label="Gives" values={outputModes} />
        <Fact label="Needs">
          {securityRequirements.length > 0 && <Requirements requirements={securityRequirements} />}
        </Fact>
      </Facts>
    </div>
  );
}

export function Skills({ skills }: { skills: Skill[] }): ReactNode {
  if (skills.length === 0) return null;
  return (
    <Section title="Skills" note={skills.length.toLocaleString("en-US")}>
      <Rows items={skills} pointer="/skills">
        {(skill) => <SkillItem skill={skill} />}
      </Rows>
    </Section>
  );
}
