import { join, posix } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { CheckFailedError } from 'rubricon/payment-kit';

const PROGRAM_DIRECTORY = 'miniprogram';

/** Serves the mini program's own files, from memory, and no others. */
const createFilePlugin = (files: Map<string, string>): Plugin => ({
  name: PROGRAM_DIRECTORY,
  setup(bundler) {
    bundler.onResolve({ filter: /^/ }, ({ path, importer }) => {
      const stem = posix.join(path.startsWith('/') ? PROGRAM_DIRECTORY : posix.dirname(importer), path);
      const resolvedPath = [stem, `${stem}.js`, `${stem}/index.js`].find((file) => files.has(file));
      if (resolvedPath?.startsWith(`${PROGRAM_DIRECTORY}/`))
        return { path: resolvedPath, namespace: PROGRAM_DIRECTORY };
      return { errors: [{ text: `${path} is not a file of the mini program` }] };
    });
    bundler.onLoad({ filter: /^/, namespace: PROGRAM_DIRECTORY }, ({ path }) => ({
      contents: files.get(path) ?? '',
      loader: path.endsWith('.json') ? 'json' : 'js',
    }));
  },
});

const BUILD_OPTIONS = { bundle: true, write: false, format: 'iife', logLevel: 'silent' } as const;

/** Returns a script that launches the mini program. The source is only parsed here, and runs in Chromium. */
export async function bundleProgram(files: Map<string, string>): Promise<string> {
  try {
    const routes: string[] = JSON.parse(files.get(`${PROGRAM_DIRECTORY}/app.json`) ?? '').pages;
    const pages = routes.map((route) => {
      const [name, axml, path] = [route, files.get(`${PROGRAM_DIRECTORY}/${route}.axml`) ?? '', `/${route}`].map(
        (text) => JSON.stringify(text),
      );
      return `{ route: ${name}, axml: ${axml}, load: () => require(${path}) }`;
    });
    const contents = `launchProgram({ loadApp: () => require('/app'), pages: [${pages}] });`;
    const { outputFiles } = await build({ ...BUILD_OPTIONS, stdin: { contents }, plugins: [createFilePlugin(files)] });
    return outputFiles.map(({ text }) => text).join('');
  } catch (error) {
    throw new CheckFailedError(`The mini program does not build: ${(error as Error).message}`);
  }
}

/** Returns a script that installs the mock of Alipay's runtime. */
export async function bundleRuntime(): Promise<string> {
  const { outputFiles } = await build({
    ...BUILD_OPTIONS,
    entryPoints: [join(import.meta.dirname, 'runtime/main.ts')],
  });
  return outputFiles.map(({ text }) => text).join('');
}
