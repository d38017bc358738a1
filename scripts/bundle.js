// Writes the bundles in dist/. Usage: node scripts/bundle.js [NAME...], where no name selects all of them.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempDisposableSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const ENTRY_POINTS = {
  supervisor: 'sandbox/supervisor/main.js',
  cli: 'cli/main.js',
  action: 'action/main.js',
  page: 'reporting/html/page/main.js',
};
const PAGE_DIRECTORY = 'src/reporting/html/page';
const bundleNames = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENTRY_POINTS);
const runTool = (tool, ...args) => execFileSync(join('node_modules/.bin', tool), args, { stdio: 'inherit' });

// ncc cannot load this TypeScript version, so it bundles what tsc emits.
const compileProject = (project) =>
  runTool('tsc', '-p', project, '--noEmit', 'false', '--noCheck', '--outDir', 'build/js');
compileProject('.');
if (bundleNames.includes('page')) compileProject(PAGE_DIRECTORY);
for (const name of bundleNames) {
  using output = mkdtempDisposableSync('build/bundle-');
  const options = ['-o', output.path, '--license', 'licenses.txt', '--no-cache', '--quiet'];
  // The page's script goes into every HTML report, so it is minified.
  runTool('ncc', 'build', join('build/js', ENTRY_POINTS[name]), ...options, ...(name === 'page' ? ['--minify'] : []));
  if (name === 'page') cpSync(join(PAGE_DIRECTORY, 'style.css'), join(output.path, 'style.css'));
  rmSync(join('dist', name), { recursive: true, force: true });
  mkdirSync(join('dist', name), { recursive: true });
  cpSync(output.path, join('dist', name), { recursive: true });
}
