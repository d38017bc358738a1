import type { ComponentChildren } from 'preact';
import type { PageData } from '../page-types.ts';
import { CollapsibleTables, TitledTable } from './components.tsx';
import { EfficiencyChart } from './efficiency-chart.tsx';
import { HistoryCharts } from './history-charts.tsx';
import { MethodCharts } from './method-charts.tsx';
import { ArmChart, Heatmap } from './score-charts.tsx';
import { StageChart } from './stage-chart.tsx';
import { TrialTable } from './trial-table.tsx';

interface PageSection {
  /** The fragment by which a URL refers to the section. */
  id: string;
  navigationLabel: string;
  title: string;
  description: string;
  content: ComponentChildren;
}

const VERDICT_LABELS = { pass: '✓ Pass', regression: '✕ Regression', inconclusive: '? Inconclusive' };

export function Page({ data }: { data: PageData }) {
  const { gate, subtitle } = data;
  const sections = createSections(data);
  return (
    <>
      <header>
        <h1>Rubricon report</h1>
        <p class="muted">{subtitle}</p>
        <nav aria-label="Sections">
          {sections.map(({ id, navigationLabel }) => (
            <a href={`#${id}`}>{navigationLabel}</a>
          ))}
        </nav>
      </header>
      <main>
        {gate && (
          <section class={`card verdict ${gate.verdict}`} aria-label="Verdict">
            <h2>{VERDICT_LABELS[gate.verdict]}</h2>
            <p>{gate.reason}</p>
            <CollapsibleTables tables={gate.tables} />
          </section>
        )}
        {sections.map(({ id, title, description, content }) => (
          <section class="card" id={id} aria-label={title}>
            <h2>{title}</h2>
            <p class="muted">{description}</p>
            {content}
          </section>
        ))}
      </main>
    </>
  );
}

/** Returns the sections for which `data` has content, in page order. */
function createSections(data: PageData): PageSection[] {
  const { arms, caveats, rprHeatmaps, resolveRateHeatmap, stages, methodViews, efficiencyCharts, trials } = data;
  const armIds = arms.map(({ id }) => id);
  const sections: (PageSection | false)[] = [
    {
      id: 'rpr',
      navigationLabel: 'RPR',
      title: 'Rubric Pass Rate',
      description:
        'The weighted fraction of rubric items that pass. Trials are averaged within a task, then tasks equally.',
      content: (
        <>
          {arms.length > 0 && <ArmChart arms={arms} field="rpr" />}
          {caveats.length > 0 && (
            <ul class="caveats" aria-label="Caveats">
              {caveats.map((caveat) => (
                <li>{caveat}</li>
              ))}
            </ul>
          )}
        </>
      ),
    },
    arms.some(({ safeRate }) => safeRate !== undefined) && {
      id: 'safe',
      navigationLabel: 'Safe rate',
      title: 'Safe rate',
      description:
        'The fraction of trials that pass every critical item, averaged over the tasks that have critical items.',
      content: <ArmChart arms={arms} field="safeRate" />,
    },
    data.history.length > 0 && {
      id: 'history',
      navigationLabel: 'History',
      title: 'By commit',
      description:
        'Oldest first. A dashed line marks a change point: a commit from which the level differs by more than noise. A gap marks a change of tasks or grading.',
      content: <HistoryCharts history={data.history} />,
    },
    rprHeatmaps.length > 0 && {
      id: 'tasks',
      navigationLabel: 'Tasks',
      title: rprHeatmaps.some(({ rowHeading }) => rowHeading === 'Product') ? 'By product and scenario' : 'By task',
      description:
        'Mean RPR in percent; darker is higher. A dash means that no trial was graded, and a star marks an incomplete cell.',
      content: rprHeatmaps.map((heatmap) => <Heatmap data={heatmap} measure="RPR" />),
    },
    resolveRateHeatmap !== null && {
      id: 'resolved',
      navigationLabel: 'Resolved',
      title: 'Resolve rate',
      description: 'The percentage of trials that pass every check.',
      content: <Heatmap data={resolveRateHeatmap} measure="Resolve rate" />,
    },
    stages !== null && {
      id: 'stages',
      navigationLabel: 'Stages',
      title: 'Where trials went wrong',
      description: 'Each unresolved trial counts for the first stage at which the judge found an error, in percent.',
      content: <StageChart {...stages} />,
    },
    !!stages?.coverageHeatmaps.length && {
      id: 'coverage',
      navigationLabel: 'Coverage',
      title: 'Reference points covered',
      description:
        'The percentage of points that the judge found in the trajectories. A dash means that the references have no such point.',
      content: stages.coverageHeatmaps.map((heatmap) => <Heatmap data={heatmap} measure="Coverage" />),
    },
    methodViews.length > 0 && {
      id: 'methods',
      navigationLabel: 'Methods',
      title: 'By evaluation method',
      description:
        'Pass rates in percent, before weighting. The line on a mean is one standard deviation. Methods cover different items, so they show where work fails, not which is stricter.',
      content: <MethodCharts views={methodViews} />,
    },
    ...data.skillSections.map(({ title, description, tables }, index) => ({
      id: `skill-${index}`,
      navigationLabel: index === 0 ? 'Skill' : 'Tokens',
      title,
      description,
      content: tables.map((table) => <TitledTable {...table} />),
    })),
    arms.length > 0 && {
      id: 'spending',
      navigationLabel: 'Cost and time',
      title: 'Cost and time against score',
      description:
        'Means for one trial; time includes grading. Up and to the left is better. The dashed lines are the arms’ means.',
      content: (
        <>
          {efficiencyCharts.some(({ points }) => points.length > 0) && (
            <ol class="numbered-legend">
              {armIds.map((armId) => (
                <li>{armId}</li>
              ))}
            </ol>
          )}
          <div class="columns">
            {efficiencyCharts.map((chart) => (
              <EfficiencyChart data={chart} armIds={armIds} />
            ))}
          </div>
        </>
      ),
    },
    {
      id: 'tables',
      navigationLabel: 'Tables',
      title: 'Tables',
      description: 'The same tables as in the terminal and Markdown reports.',
      content: <CollapsibleTables tables={data.tables} />,
    },
    {
      id: 'trials',
      navigationLabel: 'Trials',
      title: 'Trials',
      description: ['Lowest RPR first. Open a trial to see its items and artifacts.', ...trials.notes].join(' '),
      content: <TrialTable list={trials} armIds={armIds} />,
    },
  ];
  return sections.filter((section) => section !== false);
}
