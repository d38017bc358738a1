// The equivalents of Tables 2 and 3 of the Alipay-PIBench paper, with every cell.
import { formatPoints, formatSignedPoints, formatThousands } from '../../common/number-format.ts';
import { computeSkillEffect, type SkillStudy, type SkillTaskComparison } from '../../results/skill-study.ts';
import type { PageTable, SkillSection, TableCell } from './page-types.ts';
import { groupIntoPanels } from './score-panels.ts';

/** Creates a section on RPR and one on tokens, or no sections if `study` compares nothing. */
export function createSkillSections(study: SkillStudy | null): SkillSection[] {
  if (!study || study.cellCount === 0) return [];
  const hasTokens = study.tokenCellCount > 0;
  return [
    {
      title: 'RPR without and with the skill',
      description: 'RPR without → with the skill, and the change in points. Blue is better, orange worse.',
      tables: createPanelTables(study, createRprCell),
    },
    {
      title: 'Output tokens per unit of RPR',
      description: hasTokens
        ? 'Thousands of tokens without → with the skill, and their ratio. Below 1 is better. The last row has the mean of the ratios. A dash stands for unknown tokens or an RPR of 0.'
        : 'Omitted: no task has known tokens and an RPR above 0 in both arms of a pair.',
      tables: hasTokens ? createPanelTables(study, createTokenCell) : [],
    },
  ];
}

function createPanelTables(
  { cells, byModel }: SkillStudy,
  createCell: (comparisons: SkillTaskComparison[]) => TableCell,
): PageTable[] {
  const skillArmIds = byModel.map(({ arms }) => arms.with);
  const createRow = (name: string, comparisons: SkillTaskComparison[]) => [
    name,
    ...skillArmIds.map((armId) => createCell(comparisons.filter(({ arm }) => arm === armId))),
  ];
  return groupIntoPanels(cells, (cell) => ({ ...cell, id: cell.task })).map(({ title, rowHeading, rows }) => {
    const panelComparisons = rows.flatMap(([, comparisons]) => comparisons);
    return {
      title,
      head: [rowHeading, ...skillArmIds],
      rows: [...rows.map(([name, comparisons]) => createRow(name, comparisons)), createRow('Mean', panelComparisons)],
    };
  });
}

/** Callers pass the rounded value, so that a change that is displayed as none has no color. */
const getDirection = (improvement: number) => (improvement > 0 ? 'better' : improvement < 0 ? 'worse' : undefined);

function createRprCell(comparisons: SkillTaskComparison[]): TableCell {
  if (comparisons.length === 0) return '-';
  const effect = computeSkillEffect(comparisons);
  const text = formatSignedPoints(effect.delta, 1);
  return {
    text,
    note: `${formatPoints(effect.without)} → ${formatPoints(effect.with)}`,
    direction: getDirection(Number(text)),
  };
}

function createTokenCell(comparisons: SkillTaskComparison[]): TableCell {
  const { tokenRatio, tokensPerRpr } = computeSkillEffect(comparisons);
  if (tokenRatio === null) return '-';
  const text = tokenRatio.toFixed(2);
  const note = `${formatThousands(tokensPerRpr.without)} → ${formatThousands(tokensPerRpr.with)}`;
  return { text, note, direction: getDirection(1 - Number(text)) };
}
