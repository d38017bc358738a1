// Shell scripts for a row's image.
import { quoteShellWord } from '../../../common/strings.ts';
import type { SweRpgRow } from './dataset.ts';
import { listPrintedFileGlobs } from './protected-paths.ts';

/**
 * Returns the script that cleans a row's image. The released images contain later commits, including the fix, and the
 * logs of earlier test runs. The script fetches HEAD into a new repository, which omits all unreachable objects and
 * keeps the tags from which builds derive versions. Its text is part of the task's digest.
 */
export function createBuildScript(row: SweRpgRow): string {
  const { working_dir, base_commit } = row;
  const printedPathspecs = listPrintedFileGlobs(row).map((glob) => quoteShellWord(`:(glob)${glob}`));
  return `set -e
cd ${working_dir}
git config --system --add safe.directory '*'
if [ ! -d .git ] || [ "$(git rev-parse HEAD)" != ${base_commit} ]; then
  echo '${working_dir} is not a checkout of the base_commit, ${base_commit}'
  exit 1
fi
git ls-files -z --others --exclude-standard | grep -zv '/$' | xargs -0 rm -f --
git ls-files -z --others -- ${[...printedPathspecs, "':(glob)**/test-output.log'"].join(' ')} | xargs -0 rm -f --
find . -name .git -prune -o -type d \\( -name .pytest_cache -o -name surefire-reports -o -name failsafe-reports \\
  -o -path '*/build/test-results' -o -path '*/build/reports' \\) -prune -print0 | xargs -0 -r git --literal-pathspecs clean -qfdx --
past=$(mktemp -d)
git init -q --bare "$past"
git --git-dir="$past" fetch -q --update-shallow "$PWD" HEAD:refs/heads/main
git --git-dir="$past" symbolic-ref HEAD refs/heads/main
mkdir -p "$past/info"
for kept in config info/exclude modules; do [ ! -e ".git/$kept" ] || mv ".git/$kept" "$past/$kept"; done
rm -rf .git "$past/FETCH_HEAD"
mv "$past" .git
chmod 755 .git
git reset -q
`;
}

/** Scripts that print the URLs of the registries that the image's tools use. They exclude source code hosts. */
export const REGISTRIES_SCRIPTS: Record<SweRpgRow['pl'], string> = {
  python: `echo "$PIP_INDEX_URL"
for python in $(find / -xdev -maxdepth 8 -path '*/bin/python3' 2>/dev/null); do
  "$python" -I -c 'from pip._internal.models.index import PyPI as i; print(i.url); print("https://" + i.file_storage_domain)' &&
    "$python" -I -m pip config list | grep index-url | grep -oE "https?://[^' \\\\]+"
done 2>/dev/null; true`,
  // Maven's default is in one of its jars. Gradle has none, but its cache records where each file came from.
  java: `{
  for jar in $(find / -xdev -name 'maven-model-builder-*.jar' -path '*/lib/*'); do
    (cd "$(mktemp -d)" && { jar xf "$jar" org/apache/maven/model || unzip -q "$jar" 'org/apache/maven/model/*'; } && grep -rh '<url>' .)
  done
  find . "$HOME/.m2" -maxdepth 3 \\( -name pom.xml -o -name settings.xml \\) -exec sed -nE '/<(mirrors|(pluginR|r)epositories)>/,/<.(mirrors|(pluginR|r)epositories)>/p' {} + | grep '<url>'
  find "\${GRADLE_USER_HOME:-$HOME/.gradle}/caches" -maxdepth 3 -name resource-at-url.bin -exec cat {} +
} 2>/dev/null | grep -aoE 'https?://[a-zA-Z0-9.-]+(:[0-9]+)?/' | grep -viE 'github|gitlab|bitbucket' | sort -u; true`,
};

/** Maven and Gradle ignore the proxy variables. Settings in these files apply even if a row sets its own MAVEN_OPTS. */
export const JAVA_PROXY_SCRIPT = `proxy=\${HTTPS_PROXY#http://}
gradle=\${GRADLE_USER_HOME:-$HOME/.gradle}
mkdir -p "$gradle"
for setting in http{,s}.proxyHost=\${proxy%:*} http{,s}.proxyPort=\${proxy##*:} aether.{connector.http,transport.apache}.useSystemProperties=true; do
  printf '\\nMAVEN_OPTS="$MAVEN_OPTS -D%s"\\n' "$setting" >>"$HOME/.mavenrc"
  printf '\\nsystemProp.%s\\n' "$setting" >>"$gradle/gradle.properties"
done
`;
