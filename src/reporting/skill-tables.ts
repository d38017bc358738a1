import { formatPercent, formatSignedPoints, formatThousands } from '../common/number-format.ts';
import { pluralizeNoun } from '../common/strings.ts';
import type { SkillEffect, SkillPairEffect, SkillStudy } from '../results/skill-study.ts';
import { createLiteral, omitEmptyTables, type ReportTable, type ReportText } from './table.ts';

const RATE_HEADINGS = ['Without', 'With', 'Change'];
const formatRates = (effect: SkillEffect) => [
  formatPercent(effect.without),
  formatPercent(effect.with),
  formatSignedPoints(effect.delta),
];

const COUNTS_HEADING = 'Better / worse / same';
const formatCounts = ({ better, worse, same }: SkillEffect) => `${better} / ${worse} / ${same}`;

/**
 * Creates the equivalents of Tables 2 and 3 of the Alipay-PIBench paper, aggregated to fit in a pull request comment.
 * The JSON and HTML reports have the individual cells.
 */
export function createSkillTables(study: SkillStudy): ReportTable[] {
  const { byModel, byProduct, byScenario, byBaseline } = study;
  // A pair is named after its model, unless another pair has the same model.
  const getPairName = ({ model, arms }: SkillPairEffect) =>
    createLiteral(model && byModel.filter((pair) => pair.model === model).length === 1 ? model : arms.with);
  const scenarios = byScenario.length > 1 ? byScenario.map(({ scenario }) => scenario) : [];
  const createBreakdownRow = (name: ReportText, effect: SkillEffect & Pick<SkillStudy, 'byScenario'>) => [
    name,
    ...formatRates(effect),
    ...scenarios.map((name) => formatSignedPoints(effect.byScenario.find(({ scenario }) => scenario === name)?.delta)),
  ];

  return omitEmptyTables([
    {
      title: 'Skill: RPR, and its change in points',
      head: ['Scenario', ...RATE_HEADINGS, COUNTS_HEADING, 'Skill opened'],
      rows:
        study.cellCount > 0
          ? [
              createOverviewRow('All', study),
              ...byScenario.map((effect) => createOverviewRow(createLiteral(effect.scenario), effect)),
            ]
          : [],
    },
    { title: 'Skill: excluded from the comparison', head: ['Arm', 'Reason'], rows: createExclusionRows(study) },
    {
      title: 'Skill: by model',
      head: ['Model', ...RATE_HEADINGS, ...scenarios.map(createLiteral)],
      // With only one pair, this table would repeat the first one.
      rows: byModel.length > 1 ? byModel.map((pair) => createBreakdownRow(getPairName(pair), pair)) : [],
    },
    {
      title: 'Skill: by product',
      head: ['Product', ...RATE_HEADINGS, ...scenarios.map(createLiteral)],
      rows: byProduct.map((effect) => createBreakdownRow(createLiteral(effect.product), effect)),
    },
    {
      title: 'Skill: by baseline',
      head: ['RPR without', 'Cells', 'Change', COUNTS_HEADING],
      rows: byBaseline
        .filter(({ cellCount }) => cellCount > 0)
        .map((bin) => [
          `${bin.from * 100}% to ${bin.to * 100}%`,
          `${bin.cellCount}`,
          formatSignedPoints(bin.delta),
          formatCounts(bin),
        ]),
    },
    {
      title: 'Skill: output tokens per unit of RPR',
      head: ['Model', 'Scenario', 'Cells', 'Without', 'With', 'Mean ratio'],
      rows: [
        ...createTokenRows('All', 'All', study),
        ...byModel.flatMap((pair) =>
          pair.byScenario.length > 0
            ? pair.byScenario.flatMap((effect) =>
                createTokenRows(getPairName(pair), createLiteral(effect.scenario), effect),
              )
            : createTokenRows(getPairName(pair), 'All', pair),
        ),
      ],
    },
  ]);
}

const createOverviewRow = (name: ReportText, effect: SkillEffect) => [
  name,
  ...formatRates(effect),
  formatCounts(effect),
  formatPercent(effect.skillOpened),
];

/** Returns one row, or none if `effect` has no token figures. */
function createTokenRows(model: ReportText, scenario: ReportText, effect: SkillEffect): ReportText[][] {
  const { cellCount, tokenCellCount, tokensPerRpr, tokenRatio } = effect;
  if (tokenRatio === null) return [];
  return [
    [
      model,
      scenario,
      tokenCellCount < cellCount ? `${tokenCellCount} of ${cellCount}` : `${cellCount}`,
      formatThousands(tokensPerRpr.without, 'k'),
      formatThousands(tokensPerRpr.with, 'k'),
      tokenRatio.toFixed(2),
    ],
  ];
}

function createExclusionRows({ unpaired, byModel }: SkillStudy): ReportText[][] {
  return [
    ...unpaired.map(({ arm, alike }) => [
      createLiteral(arm),
      alike.length > 0
        ? `No unique counterpart: its settings are those of ${pluralizeNoun(alike.length, 'other arm')}`
        : 'No arm has its settings without the skill',
    ]),
    ...byModel
      .filter(({ tasksLeftOut }) => tasksLeftOut.length > 0)
      .map(({ arms, tasksLeftOut }) => [
        createLiteral(arms.with),
        `${pluralizeNoun(tasksLeftOut.length, 'task')} not graded in both arms`,
      ]),
  ];
}
