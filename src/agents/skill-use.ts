import type { ModelCall } from '../llm/messages.ts';
import { listToolCalls } from '../llm/trajectory/trajectory.ts';
import type { Skill } from './arm.ts';

/** A shorter excerpt could appear in a tool's result by coincidence. */
const MIN_EXCERPT_LENGTH = 20;

/** Returns the longest excerpt of the skill's body that has no character which a tool's output might escape. */
function findSkillExcerpt({ files }: Skill): string | undefined {
  const body = String(files.get('SKILL.md')?.content).replace(/^\uFEFF?---.*?\n---/s, '');
  return (body.match(/[^\r\n"\\<>&]+/g) ?? [])
    .map((excerpt) => excerpt.trim())
    .filter((excerpt) => excerpt.length >= MIN_EXCERPT_LENGTH)
    .sort((left, right) => right.length - left.length)[0];
}

/** Returns whether the model, in any of `calls`, requested `skill` by its name or path, or received its text. */
export function wasSkillOpened(skill: Skill, calls: ModelCall[]): boolean {
  const excerpt = findSkillExcerpt(skill);
  return listToolCalls(calls).some((toolCall) => {
    const argumentsJson = JSON.stringify(toolCall.arguments ?? '');
    const isRequested = argumentsJson.includes(/skill/i.test(toolCall.name) ? skill.name : `${skill.name}/SKILL.md`);
    return isRequested || Boolean(excerpt && toolCall.result?.includes(excerpt));
  });
}
