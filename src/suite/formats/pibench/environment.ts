import { posix } from 'node:path';
import { quoteShellWord } from '../../../common/strings.ts';
import { type FileTree, filterTree } from '../../../common/tree/file-tree.ts';
import type { SandboxEnvironment } from '../../../sandbox/environment.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { checkPrograms } from '../in-place/startup.ts';
import { getSubtree, type PibenchInstance } from './instance.ts';

export const AGENT_USER = 'agent';
/** The scripts' PATH has this directory before those of the image. */
export const VENV_BIN = '/opt/venv/bin';
export const OUTPUT_DIRECTORY = '/output';
const WORKSPACE_DIRECTORY = '/workspace';

/** Java does not read HTTPS_PROXY. */
const MAVEN_RC = `MAVEN_OPTS="$MAVEN_OPTS $(echo "$HTTPS_PROXY" | sed -n 's|^http://\\(.*\\):|-Dhttps.proxyHost=\\1 -Dhttps.proxyPort=|p')"`;

const BUILD_SCRIPT = `if ! id ${AGENT_USER} >/dev/null 2>&1; then
  number=1000
  while grep -q ":$number:" /etc/passwd /etc/group; do number=$((number + 1)); done
  echo "${AGENT_USER}:*:$number:$number::/home/${AGENT_USER}:/bin/bash" >>/etc/passwd
  echo "${AGENT_USER}:x:$number:" >>/etc/group
  mkdir -p /home/${AGENT_USER} && chown ${AGENT_USER}: /home/${AGENT_USER}
fi
if command -v sudo >/dev/null; then
  mkdir -p /etc/sudoers.d && echo '${AGENT_USER} ALL=(ALL) NOPASSWD:ALL' >/etc/sudoers.d/rubricon
fi
echo ${quoteShellWord(MAVEN_RC)} >>/etc/mavenrc
mkdir -p ${WORKSPACE_DIRECTORY} ${OUTPUT_DIRECTORY} && chown -R ${AGENT_USER}: ${WORKSPACE_DIRECTORY} ${OUTPUT_DIRECTORY}`;

/**
 * @throws InputError if the task's scripts or the helper programs cannot start in `sandbox`, in which no agent has run.
 */
export async function verifyImage(sandbox: Sandbox): Promise<void> {
  const programs = ['bash', 'python3'].map((command) => ({
    command,
    reason: 'every task in the PIBench layout needs',
  }));
  await checkPrograms(sandbox, programs, {});
}

const getDockerfileInstructions = ({ files }: PibenchInstance) =>
  String(files.get('task/Dockerfile')?.content).replace(/^[ \t]*#.*$/gm, '');

/**
 * Returns whether the task needs a Docker engine. No setting states this: PIBench's own runner starts an engine if the
 * image has one.
 */
export const runsDocker = (instance: PibenchInstance) =>
  /\b(docker-ce(?![\w-])|docker\.io(?![\w/])|dockerd\b|moby-engine\b|dind\b)/.test(getDockerfileInstructions(instance));

export function createPibenchEnvironment(instance: PibenchInstance): SandboxEnvironment {
  // Tasks with the same Dockerfile share an image, unless it reads their files.
  const readsContext = /^\s*(COPY|ADD)\s(?!\s*--from)|--mount/im.test(getDockerfileInstructions(instance));
  const keysPath = instance.keysInput?.workspace_path;
  return {
    build: filterTree(getSubtree('task', instance.files), (path) => readsContext || path === 'Dockerfile'),
    manifestPaths: [],
    manifests: new Map(),
    installs: keysPath ? [keysPath] : [],
    registries: createRegistriesScript(instance.repository),
    requires: ['bash', 'python3'],
    cpus: 2,
    memory: 6144,
    processes: 4096,
    storage: 8192,
    external: {
      workspace: WORKSPACE_DIRECTORY,
      user: AGENT_USER,
      buildScript: BUILD_SCRIPT,
      privileged: runsDocker(instance),
    },
  };
}

/** Next.js downloads fonts during a build, unless the image has mocked responses for them. */
const FONT_HOSTS_SCRIPT = `[ -n "$NEXT_FONT_GOOGLE_MOCKED_RESPONSES" ] || printf 'https://fonts.%s.com\\n' googleapis gstatic`;

const readFilesByBaseName = (tree: FileTree, name: string) =>
  [...tree].filter(([path]) => posix.basename(path) === name).map(([, { content }]) => content.toString());

/**
 * Returns a script that prints the registries of the package managers that the project uses, so that a mirror is
 * allowed only if it would be used.
 */
function createRegistriesScript(repository: FileTree): string {
  const settings = readFilesByBaseName(repository, '.npmrc').flatMap((text) => text.match(/^registry\s*=.*$/m) ?? []);
  const npmScripts = ['', ...new Set(settings)].map(
    (setting) => `(cd "$(mktemp -d)" && echo ${quoteShellWord(setting)} >.npmrc && npm config get registry)`,
  );
  const hasFile = (name: string) => readFilesByBaseName(repository, name).length > 0;
  const printSuperPomScript = `import glob, zipfile
for jar in glob.glob("/usr/share/maven/lib/maven-model-builder*.jar"):
    print(zipfile.ZipFile(jar).read("org/apache/maven/model/pom-4.0.0.xml").decode())`;
  const usesFonts = [...repository].some(
    ([path, { content }]) => /\.[jt]sx$/.test(path) && content.includes('next/font/google'),
  );
  return [
    ...(usesFonts ? [FONT_HOSTS_SCRIPT] : []),
    ...(hasFile('package.json') ? npmScripts : []),
    ...(hasFile('pom.xml')
      ? [`python3 -c ${quoteShellWord(printSuperPomScript)} | sed -n 's|.*<url>\\(.*\\)</url>.*|\\1|p'`]
      : []),
    ...(hasFile('composer.json') ? [`composer config --global --list | sed -n 's|^.repositories.*url. ||p'`] : []),
    'true',
  ].join('\n');
}

/**
 * Returns the hosts that only the task's scripts may reach. Composer downloads from GitHub, but the agent may not,
 * since GitHub also serves the checks of the published tasks.
 */
export const listScriptHosts = ({ repository }: PibenchInstance) =>
  readFilesByBaseName(repository, 'composer.lock').some((lock) => lock.includes('://api.github.com/'))
    ? ['api.github.com', 'codeload.github.com']
    : [];
