import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatPercent } from '../../common/number-format.ts';
import { packageRoot } from '../../common/package-root.ts';
import { sanitizeLine } from '../plain-text.ts';
import type { ReportData } from '../report-data.ts';
import { createPageData } from './page-data.ts';
import type { PageData } from './page-types.ts';

/**
 * A browser normalizes line endings before it hashes a script, so the hash in the policy must be of normalized text.
 */
const readPageAsset = (name: string) =>
  readFileSync(join(packageRoot, 'dist', 'page', name), 'utf8').replaceAll('\r\n', '\n');

/** Renders a self-contained HTML file. Its Content Security Policy blocks all requests and all scripts but its own. */
export function renderHtml(report: ReportData): string {
  const pageData = createPageData(report);
  const script = `/*\n${readPageAsset('licenses.txt').replaceAll('*/', '* /')}*/\n${readPageAsset('index.js')}`;
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    // Observable Plot inserts its own style elements.
    "style-src 'unsafe-inline'",
    // This allows the empty icon, without which a browser would request one from the server.
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rubricon report</title>
<link rel="icon" href="data:,">
<style>${readPageAsset('style.css')}</style>
</head>
<body>
<noscript><h1>Rubricon report</h1><ul>${renderNoScriptItems(pageData)}</ul><p>The charts and trials need JavaScript.</p></noscript>
<div id="report"></div>
<script type="application/json" id="data">${serializePageData(pageData)}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

/**
 * Escapes `<`, which could close the script element or open a comment. Control characters and `##[` are escaped too,
 * since the file may be printed to a terminal or a workflow's log.
 */
const serializePageData = (pageData: PageData) =>
  JSON.stringify(pageData).replace(
    /[<\p{Cc}\p{Zl}\p{Zp}]|#(?=#\[)/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/**
 * Renders the verdict, scores and caveats for viewers that run no scripts, such as some CI servers and file previews.
 */
function renderNoScriptItems({ gate, arms, caveats }: PageData): string {
  return [
    ...(gate ? [`Gate: ${gate.verdict}. ${gate.reason}`] : []),
    ...arms.map(({ id, rpr, safeRate, isIncomplete }) => {
      const safeRateText = safeRate === undefined ? '' : `, safe rate ${formatPercent(safeRate)}`;
      return `${id}: RPR ${formatPercent(rpr)}${safeRateText}${isIncomplete ? ' (incomplete)' : ''}`;
    }),
    ...caveats,
  ]
    .map((line) => `<li>${sanitizeLine(line).replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</li>`)
    .join('');
}
