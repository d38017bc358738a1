import { z } from 'zod';
import { isObject } from '../../../common/json.ts';

const turnSchema = z.object({
  user: z.string(),
  context: z.union([z.string(), z.record(z.string(), z.unknown())]).nullish(),
});

export type Turn = z.output<typeof turnSchema>;

export const turnsSchema = z
  .preprocess((value) => (isObject(value) ? value : { turns: value }), z.object({ turns: z.array(turnSchema).min(1) }))
  .transform(({ turns }) => turns);

const formatContextLine = ([key, value]: [string, unknown]) =>
  `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`;

/** Returns one message for each turn, with PIBench's headings. The first message starts with the instruction. */
export function formatTurnMessages(instruction: string, turns: Turn[], slashCommand?: string): string[] {
  return turns.map(({ user, context }, index) => {
    const contextText =
      typeof context === 'string'
        ? context.trim()
        : Object.entries(context ?? {})
            .map(formatContextLine)
            .join('\n');
    const blocks = [
      index === 0 && instruction.trim() && `系统提示词:\n${instruction.trimEnd()}`,
      contextText && `上下文:\n${contextText}`,
      `用户输入:\n${user}`,
    ];
    return `${slashCommand ? `/${slashCommand} ` : ''}${blocks.filter(Boolean).join('\n\n').trimEnd()}\n`;
  });
}
