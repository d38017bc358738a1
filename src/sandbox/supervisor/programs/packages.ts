// Finds the packages that changed files belong to, among the packages that were installed during the trial.
import { basename, join, normalize, relative } from 'node:path';
import { memoizeByKey } from '../../../common/collections.ts';
import { hasChangedSince, listDirectory, readTextFile, tryStat } from './filesystem.ts';
import type { PackageClaim } from './types.ts';

type FindClaim = (path: string) => PackageClaim | undefined;

/** A package lists /bin/sh or /usr/bin/sh for the same file. */
const removeUsrPrefix = (path: string) => path.replace(/^\/usr(?=\/(s?bin|lib\w*)\/)/, '');

const readField = (record: string, field: string) => new RegExp(`^${field}: ?(.*)$`, 'm').exec(record)?.[1] ?? '';

/** Returns a lookup of a file's claims by its path and real path. Only databases written since `sinceMs` count. */
export function createClaimFinder(sinceMs: number): (path: string, realPath: string) => PackageClaim[] {
  const finders = [createAptFinder, createApkFinder, createRpmFinder, createCondaFinder, createPipFinder].map(
    (create) => create(sinceMs),
  );
  return (path, realPath) => [
    ...[...new Set([path, realPath])].flatMap((candidate) => finders.flatMap((find) => find(candidate) ?? [])),
    ...findNpmClaims(path, realPath, sinceMs),
  ];
}

function createAptFinder(sinceMs: number): FindClaim {
  const lists = listDirectory('/var/lib/dpkg/info', /\.list$/).filter((path) => hasChangedSince(path, sinceMs));
  const records = lists.length > 0 ? readTextFile('/var/lib/dpkg/status').split('\n\n') : [];
  const versions = new Map(records.map((record) => [readField(record, 'Package'), readField(record, 'Version')]));
  const claims = new Map<string, PackageClaim>();
  for (const list of lists) {
    const name = basename(list, '.list');
    const claim: PackageClaim = { manager: 'apt', specifier: `${name}=${versions.get(name.replace(/:.*/, ''))}` };
    for (const path of readTextFile(list).split('\n')) claims.set(removeUsrPrefix(path), claim);
  }
  return (path) => claims.get(removeUsrPrefix(path));
}

function createApkFinder(sinceMs: number): FindClaim {
  const database = '/lib/apk/db/installed';
  const claims = new Map<string, PackageClaim>();
  for (const record of hasChangedSince(database, sinceMs) ? readTextFile(database).split('\n\n') : []) {
    const claim: PackageClaim = { manager: 'apk', specifier: `${readField(record, 'P')}=${readField(record, 'V')}` };
    let directory = '';
    for (const [, field, value = ''] of record.matchAll(/^([FR]):(.*)$/gm)) {
      if (field === 'F') directory = value;
      else claims.set(removeUsrPrefix(join('/', directory, value)), claim);
    }
  }
  return (path) => claims.get(removeUsrPrefix(path));
}

/** The database is binary, so the package manager looks the package up by the file's path. */
function createRpmFinder(sinceMs: number): FindClaim {
  const databases = ['/var/lib/rpm', '/usr/lib/sysimage/rpm'].flatMap((directory) =>
    listDirectory(directory, /^(Packages|rpmdb\.sqlite$)/),
  );
  const hasChanged = databases.some((path) => hasChangedSince(path, sinceMs));
  return (path) => (hasChanged && /^\/usr\/(?!local\/)/.test(path) ? { manager: 'rpm', specifier: path } : undefined);
}

/** Returns the prefixes that `path` may be installed in: the parents of its `bin` and `lib` directories. */
const listPrefixes = (path: string) => Array.from(path.matchAll(/\/(bin|lib)\//g), ({ index }) => path.slice(0, index));

function createCondaFinder(sinceMs: number): FindClaim {
  const readRecords = memoizeByKey((prefix: string) =>
    listDirectory(`${prefix}/conda-meta`, /\.json$/)
      .filter((path) => hasChangedSince(path, sinceMs))
      .map((path) => ({
        specifier: basename(path, '.json').replace(/-([^-]+)-([^-]+)$/, '=$1=$2'),
        json: readTextFile(path),
      })),
  );
  return (path) =>
    listPrefixes(path).flatMap((prefix): PackageClaim | [] => {
      const record = readRecords(prefix).find(({ json }) =>
        json.includes(JSON.stringify(relative(prefix || '/', path))),
      );
      return record ? { manager: 'conda', specifier: record.specifier, location: prefix } : [];
    })[0];
}

function createPipFinder(sinceMs: number): FindClaim {
  const readClaims = memoizeByKey((siteDirectory: string) => {
    const claims = new Map<string, PackageClaim>();
    for (const metadata of listDirectory(siteDirectory, /\.dist-info$/)) {
      // pip writes direct_url.json for a package that comes from a path or a URL.
      if (!hasChangedSince(`${metadata}/RECORD`, sinceMs) || tryStat(`${metadata}/direct_url.json`)) continue;
      const specifier = basename(metadata, '.dist-info').replace('-', '==');
      for (const [path] of readTextFile(`${metadata}/RECORD`).matchAll(/^[^,\n]+/gm)) {
        claims.set(join(siteDirectory, path), {
          manager: 'pip',
          specifier,
          location: normalize(path).replace(/^(\.\.\/)+/, ''),
        });
      }
    }
    return claims;
  });
  const listSiteDirectories = memoizeByKey((prefix: string) =>
    listDirectory(`${prefix}/lib`, /^python\d/).flatMap((path) => listDirectory(path, /^(site|dist)-packages$/)),
  );
  return (path) =>
    [/^.*\/archive-v\d+\/[^/]+/.exec(path)?.[0] ?? [], listPrefixes(path).flatMap(listSiteDirectories)]
      .flat()
      .flatMap((siteDirectory) => readClaims(siteDirectory).get(path) ?? [])[0];
}

function findNpmClaims(path: string, realPath: string, sinceMs: number): PackageClaim[] {
  const [directory, name] = /^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)(?=\/)/.exec(realPath) ?? [];
  const manifest = `${directory}/package.json`;
  if (!directory || !hasChangedSince(manifest, sinceMs)) return [];
  const specifier = `${name}@${/"version": ?"(\d[^"]*)"/.exec(readTextFile(manifest))?.[1]}`;
  return [{ manager: 'npm', specifier, location: `bin/${basename(path)}` }];
}

/** Returns up to 50 of apt's repository lists that have been written since `sinceMs`. */
export function readAptSources(sinceMs: number): [path: string, text: string][] {
  return ['/etc/apt/sources.list', ...listDirectory('/etc/apt/sources.list.d', /^[\w.-]+\.(list|sources)$/)]
    .filter((path) => hasChangedSince(path, sinceMs))
    .slice(0, 50)
    .map((path) => [path, readTextFile(path, 1 << 16)]);
}
