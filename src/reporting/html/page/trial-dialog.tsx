import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatPercent } from '../../../common/number-format.ts';
import type { TrialDetails } from '../../../results/trial-details.ts';
import type { Compressed, RubricItemList, TrialMessages, TrialRow } from '../page-types.ts';
import { Collapsible } from './components.tsx';
import { ArtifactsView } from './trial-artifacts.tsx';

const OUTCOMES_BY_LETTER: Record<string, string> = { p: 'pass', f: 'fail', e: 'error' };

async function decompressValue<Value>(compressed: Compressed<Value> | undefined): Promise<Value | undefined> {
  if (!compressed) return undefined;
  const bytes = Uint8Array.from(atob(compressed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}

/** A native modal dialog, so that the browser traps the focus, closes it on Escape and then restores the focus. */
export function TrialDialog({ row, rubric, onClose }: { row: TrialRow; rubric: RubricItemList; onClose(): void }) {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const [content, setContent] = useState<[TrialMessages | undefined, TrialDetails | undefined]>();
  useLayoutEffect(() => dialogRef.current?.showModal(), []);
  useEffect(() => {
    Promise.all([decompressValue(row.messages), decompressValue(row.details)]).then(setContent);
  }, [row]);
  const [messages, details] = content ?? [];
  const fields = [
    ['Arm', row.arm],
    ['RPR', row.rpr === null ? row.status : formatPercent(row.rpr)],
    ...(row.isSafe === undefined ? [] : [['Safe', row.isSafe ? 'yes' : 'no']]),
    ...(messages?.fields ?? []),
  ];
  return (
    <dialog ref={dialogRef} onClose={onClose} aria-labelledby="trial-title">
      <header>
        <h2 id="trial-title">
          {row.task} #{row.number}
        </h2>
        <button type="button" onClick={() => dialogRef.current?.close()}>
          Close
        </button>
      </header>
      <dl>
        {fields.map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {row.messages === false && (
        <p class="muted">The messages did not fit in this file. They are in the run directory.</p>
      )}
      {rubric.length > 0 && <ItemList rubric={rubric} outcomes={row.outcomes} messages={messages} />}
      {details && <ArtifactsView details={details} />}
      {row.details === false && (
        <p class="muted">The artifacts did not fit in this file. They are in the run directory.</p>
      )}
      {row.details === undefined && !row.artifactUrl && (
        <p class="muted">The report was made without the artifacts of this trial.</p>
      )}
      {row.artifactUrl && (
        <p>
          <a href={row.artifactUrl} rel="noreferrer">
            Download the patch, trajectory and logs
          </a>
        </p>
      )}
    </dialog>
  );
}

function ItemList({
  rubric,
  outcomes,
  messages,
}: {
  rubric: RubricItemList;
  outcomes: string;
  messages?: TrialMessages;
}) {
  const items = rubric.map(([id, method, isCritical = false], index) => ({
    id,
    method,
    isCritical,
    outcome: OUTCOMES_BY_LETTER[outcomes.charAt(index)],
    ...messages?.items[index],
  }));
  const renderGroup = (label: string, groupItems: typeof items, isInitiallyOpen: boolean) =>
    groupItems.length > 0 && (
      <Collapsible label={`${label} (${groupItems.length})`} isInitiallyOpen={isInitiallyOpen}>
        <ul class="items">
          {groupItems.map(({ id, method, isCritical, outcome, score, message }) => (
            <li>
              <span class={`tag ${outcome}`}>{outcome}</span> <b>{id}</b>{' '}
              {isCritical && <span class={`tag ${outcome}`}>critical</span>}{' '}
              <span class="muted">{score === undefined ? method : `${method}, score ${formatPercent(score)}`}</span>
              {message && <pre>{message}</pre>}
            </li>
          ))}
        </ul>
      </Collapsible>
    );
  const passedItems = items.filter(({ outcome }) => outcome === 'pass');
  const failedItems = items
    .filter(({ outcome }) => outcome !== 'pass')
    .sort((left, right) => Number(right.isCritical) - Number(left.isCritical));
  return (
    <>
      <h3>Items</h3>
      {renderGroup('Not passed', failedItems, true)}
      {renderGroup('Passed', passedItems, false)}
    </>
  );
}
