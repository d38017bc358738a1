import { formatNumber } from '../../../common/number-format.ts';
import type { ServiceRecord, StepExcerpt, TrajectoryExcerpt, TrialDetails } from '../../../results/trial-details.ts';
import { Collapsible, Table } from './components.tsx';

/** The CSS class of a diff line, by its first character. */
const DIFF_LINE_CLASSES: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'muted' };
/** The files of a larger patch are initially collapsed. */
const MAX_EXPANDED_FILES = 3;
const MAX_PREVIEW_LENGTH = 80;

export function ArtifactsView({ details: { patch, trajectories, services, notes } }: { details: TrialDetails }) {
  return (
    <>
      <h3>Artifacts</h3>
      {notes.length > 0 && (
        <ul class="caveats">
          {notes.map((note) => (
            <li>{note}</li>
          ))}
        </ul>
      )}
      {patch ? (
        <Collapsible label="Patch">
          <PatchView patch={patch} />
        </Collapsible>
      ) : (
        <p class="muted">{patch === '' ? 'The patch is empty: the agent changed nothing.' : 'There is no patch.'}</p>
      )}
      {trajectories.length === 0 && <p class="muted">There is no trajectory.</p>}
      {trajectories.map((trajectory, index) => (
        <Collapsible label={index === 0 ? 'Trajectory' : `Subagent ${trajectory.id ?? index}`}>
          <TrajectoryView {...trajectory} />
        </Collapsible>
      ))}
      {services.map((service) => (
        <Collapsible label={`Service record: ${service.name}`}>
          <ServiceRecordView {...service} />
        </Collapsible>
      ))}
    </>
  );
}

const parseDiffPath = (fileDiff: string) => /^diff --git .* "?b\/(.*?)"?$/m.exec(fileDiff.slice(0, 1000))?.[1];

function PatchView({ patch }: { patch: string }) {
  const fileDiffs = patch.split(/^(?=diff --git )/m);
  return (
    <>
      {fileDiffs.map((fileDiff) => (
        <Collapsible
          label={parseDiffPath(fileDiff) ?? 'Changes'}
          isInitiallyOpen={fileDiffs.length <= MAX_EXPANDED_FILES}
        >
          <pre class="patch">
            {fileDiff.split(/(?<=\n)/).map((line) => (
              <span class={DIFF_LINE_CLASSES[line.charAt(0)]}>{line}</span>
            ))}
          </pre>
        </Collapsible>
      ))}
    </>
  );
}

function TrajectoryView({ steps, gap }: TrajectoryExcerpt) {
  const gapIndex = gap?.index ?? steps.length;
  return (
    <ol class="steps">
      {steps.slice(0, gapIndex).map(renderStep)}
      {gap && <li class="muted">{formatNumber(gap.stepCount)} steps are omitted here. They are in trajectory.json.</li>}
      {steps.slice(gapIndex).map(renderStep)}
    </ol>
  );
}

function formatPreview(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length > MAX_PREVIEW_LENGTH ? `${line.slice(0, MAX_PREVIEW_LENGTH)}…` : line;
}

function renderStep({ number, source, message, parts }: StepExcerpt) {
  return (
    <li>
      <b>
        {number}. {source}
      </b>
      {message && <pre>{message}</pre>}
      {parts.map(({ label, text }) => (
        <Collapsible label={`${label} · ${formatPreview(text)}`}>
          <pre>{text}</pre>
        </Collapsible>
      ))}
    </li>
  );
}

function ServiceRecordView({ tables }: ServiceRecord) {
  return (
    <>
      {tables.map(({ name, totals, head, rows, rowCount }, index) => (
        <Collapsible label={`${name} (${formatNumber(rowCount)})`} isInitiallyOpen={index === 0}>
          {totals.length > 0 && <p>{totals.map((total) => total.join(': ')).join(' · ')}</p>}
          {rows.length > 0 && <Table title={name} className="record" head={head} rows={rows} />}
          {rows.length < rowCount && <p class="muted">Only the first {formatNumber(rows.length)} are shown.</p>}
        </Collapsible>
      ))}
    </>
  );
}
