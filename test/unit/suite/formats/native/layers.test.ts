import { execFileSync } from 'node:child_process';
import { createPatch as createUnifiedDiff } from 'diff';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFileEntry } from '../../../../../src/common/tree/file-tree.ts';
import { applyLayers, createDirectoryReader } from '../../../../../src/suite/formats/native/layers.ts';
import { createTempDirectory, PROJECT_ROOT } from '../../../../support/directories.ts';
import { assertProperty, createTextArbitrary } from '../../../../support/property.ts';

const readDirectoryTexts = (files) =>
  Object.fromEntries(
    [...createDirectoryReader()(createTempDirectory(files))].map(([path, { content }]) => [path, String(content)]),
  );

test('rubricon.gitignore is read as a .gitignore, and its rules apply, in any directory', () => {
  const createFiles = (name) => ({
    [name]: '*.log\n/data/\n',
    'a.log': '',
    'data/rows': '',
    'src/data/tracked': '',
    [`cache/${name}`]: '*\n!.gitignore\n',
    'cache/page': '',
  });
  expect(readDirectoryTexts(createFiles('rubricon.gitignore'))).toEqual(readDirectoryTexts(createFiles('.gitignore')));
  expect(Object.keys(readDirectoryTexts(createFiles('.gitignore')))).toEqual([
    '.gitignore',
    'cache/.gitignore',
    'src/data/tracked',
  ]);
});

test('rubricon.gitignore is an ordinary file next to a .gitignore, as are files with similar names', () => {
  const files = { '.gitignore': '', 'rubricon.gitignore': '*', 'a/_gitignore': '*', 'a/my-rubricon.gitignore': '*' };
  expect(readDirectoryTexts(files)).toEqual(files);
});

test('no bundled task has a link, or a file that npm omits from a package', () => {
  const args = ['ls-files', '--stage', 'tasks/*/*', 'templates', 'examples'];
  const lines = execFileSync('git', args, { cwd: PROJECT_ROOT, encoding: 'utf8' }).trim().split('\n');
  expect(lines.length).toBeGreaterThan(500);
  expect(lines.filter((line) => /^120000|\/\.(gitignore|npmignore|npmrc)$|\.orig$/.test(line))).toEqual([]);
});

const lineArbitrary = createTextArbitrary(['a', 'b', ' ', '-', '+', '@@', '\\', '$&', '文'], { maxLength: 3 });
const lineEndingArbitrary = fc.constantFrom('\n', '\r\n');

/** Applies `layer` to a tree whose only file is `a`, and returns the new content of that file. */
function applyLayerToFile(content, layer, layerFiles = {}) {
  const readers = { readDirectory: () => new Map(Object.entries(layerFiles)) };
  return applyLayers(new Map([['a', createFileEntry(content)]]), [layer], readers).get('a').content;
}

const applyDiffLayer = (content, diff) =>
  applyLayerToFile(content, { folder: 'layer' }, { 'a.diff': createFileEntry(diff) });

test("a layer's diff applies regardless of the line endings of the diff and of the file", async () => {
  const textArbitrary = fc.array(lineArbitrary, { minLength: 1, maxLength: 8 }).map((lines) => `${lines.join('\n')}\n`);
  const property = fc.property(
    textArbitrary,
    textArbitrary,
    lineEndingArbitrary,
    lineEndingArbitrary,
    (oldText, newText, fileLineEnding, diffLineEnding) => {
      fc.pre(oldText !== newText);
      const diff = createUnifiedDiff('a', oldText, newText).replaceAll('\n', diffLineEnding);
      const content = applyDiffLayer(oldText.replaceAll('\n', fileLineEnding), diff);
      expect(String(content)).toBe(newText.replaceAll('\n', fileLineEnding));
    },
  );
  await assertProperty(property, 200);
});

test("a layer's edit or diff changes no other byte, even in a file that is not UTF-8", async () => {
  const noiseArbitrary = fc.oneof(
    fc.uint8Array({ min: 32 }),
    createTextArbitrary(['\uFEFF', '\uFFFD', '文', '😀']).map((text) => Buffer.from(text)),
  );
  const property = fc.property(noiseArbitrary, lineArbitrary, lineEndingArbitrary, (noise, newLine, lineEnding) => {
    const embedInNoise = (line) =>
      Buffer.concat([noise, Buffer.from(`\n${line}\n`.replaceAll('\n', lineEnding)), noise]);
    const [oldContent, expectedContent] = [embedInNoise('旧的 line'), embedInNoise(newLine)];
    const editLayer = { file: 'a', find: '旧的 line\n', replace: `${newLine}\n` };
    expect(applyLayerToFile(oldContent, editLayer)).toEqual(expectedContent);
    expect(applyDiffLayer(oldContent, `@@ -2 +2 @@\n-旧的 line\n+${newLine}\n`)).toEqual(expectedContent);
  });
  await assertProperty(property);
});
