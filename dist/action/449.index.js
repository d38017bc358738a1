export const id = 449;
export const ids = [449];
export const modules = {

/***/ 38295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runShardStep: () => (/* binding */ runShardStep)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./build/js/common/digest.js
var digest = __webpack_require__(42712);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/results/deduplication.js
var deduplication = __webpack_require__(13370);
// EXTERNAL MODULE: ./build/js/results/run-directory.js
var run_directory = __webpack_require__(24888);
// EXTERNAL MODULE: ./build/js/runner/plan/plan.js + 2 modules
var plan_plan = __webpack_require__(84671);
// EXTERNAL MODULE: ./build/js/runner/run-dependencies.js + 2 modules
var run_dependencies = __webpack_require__(60300);
// EXTERNAL MODULE: ./build/js/common/debug-log.js
var debug_log = __webpack_require__(50098);
// EXTERNAL MODULE: ./build/js/common/number-format.js
var number_format = __webpack_require__(36589);
// EXTERNAL MODULE: ./build/js/llm/tokens.js
var tokens = __webpack_require__(4106);
;// CONCATENATED MODULE: ./build/js/llm/budget.js

/** Tracks the spending of one trial, or of a whole run, against a limit. */
class Budget {
    limit;
    #spentUsd = 0;
    #spentTokens = 0;
    /** @param initialUsage The usage that has already been charged, such as by an earlier round of the run. */
    constructor(limit, initialUsage = {}) {
        this.limit = limit;
        this.recordUsage(initialUsage);
    }
    /** Whether the spending has reached the limit in dollars or the limit in tokens. */
    get isExhausted() {
        const { usd = Infinity, tokens = Infinity } = this.limit;
        return this.#spentUsd >= usd || this.#spentTokens >= tokens;
    }
    /** Charges `usage` to the budget. An unknown amount is charged as 0. */
    recordUsage(usage) {
        this.#spentUsd += usage.costUsd ?? 0;
        this.#spentTokens += (0,tokens/* countPromptTokens */.Q)(usage) + (usage.outputTokens ?? 0);
    }
}

// EXTERNAL MODULE: ./build/js/results/rpr.js
var rpr = __webpack_require__(7743);
// EXTERNAL MODULE: ./build/js/runner/concurrency.js
var runner_concurrency = __webpack_require__(73210);
// EXTERNAL MODULE: ./build/js/agents/registry.js + 15 modules
var registry = __webpack_require__(52423);
// EXTERNAL MODULE: ./build/js/common/subprocess.js
var subprocess = __webpack_require__(36627);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/common/network.js
var network = __webpack_require__(39120);
// EXTERNAL MODULE: ./build/js/common/retry.js
var retry = __webpack_require__(72696);
;// CONCATENATED MODULE: ./build/js/sandbox/build-failures.js
// Distinguishes an invalid image, Dockerfile or `setup` from an outage. The outputs that it examines are written before
// any agent's code has run, so an agent cannot influence the decision.




const joinPatterns = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'), 'im');
/**
 * Signs of an outage beyond those of `isNetworkFailure`: less specific wordings, and an exhausted disk or memory. A build
 * that matches by mistake only leaves its trials unscored, while one that is missed stops the whole run.
 */
const BUILD_OUTAGE_PATTERN = joinPatterns(/\bE(CONN(REFUSED|RESET|ABORTED)|TIMEDOUT|SOCKETTIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH|NOSPC|NOMEM)\b/, /temporary failure|couldn't resolve (host|proxy|')|unknown ?host|dns error/, /connection (was )?(refused|reset|closed|aborted|broken|error|failed)|(unable|failed) to connect|dial tcp|unreachable/, /timed out|(i\/o|handshake|network|read|connect) ?timeout|deadline exceeded|unexpected EOF|: EOF\b|hang up|hung up/, /failed to fetch|could not transfer|max retries exceeded|hash sum mismatch|network (error|problem)/, /(\bE|(status|status ?code|http(\/[\d.]+)?|error|response|returned)\W{1,3})(429|5\d\d)\b/, /too ?many ?requests|rate limit|internal server error|bad gateway|service unavailable|gateway time-?out/, /no space left|input\/output error|cannot allocate memory|out of memory|(code|status|with):? 137\b|SIGKILL/);
/** How builders report an instruction that failed or is invalid, as opposed to a failure of the builder itself. */
const INSTRUCTION_FAILURE_PATTERN = joinPatterns(/returned a non-zero code|did not complete successfully|building at STEP/, /dockerfile parse error|parse error on line|unknown (instruction|flag)|requires BuildKit|no build stage|no FROM statement/, /(COPY|ADD) failed|failed to (calculate checksum|compute cache key)|cannot locate specified Dockerfile|failed to read dockerfile/, /invalid reference format|should not be blank|manifest unknown|pull access denied|resolve source metadata.*: not found/, /no match(ing manifest)? for|no image found in|unable to find user/);
/** BuildKit quotes the failed instruction after its output, and a long instruction would displace that output. */
const DOCKERFILE_EXCERPT_PATTERN = /^ +\d+ \| .*\n/gm;
/** An image build or an installation failed. `retryBuild` decides whether the configuration is the cause. */
class BuildError extends errors/* InfrastructureError */.EN {
    /** Everything that the build printed. */
    output;
    /** Whether a command or an instruction failed, as opposed to the engine failing or the build timing out. */
    isCommandFailure;
    constructor(summary, output, isCommandFailure = INSTRUCTION_FAILURE_PATTERN.test(output) || findShellError(output) !== undefined) {
        super(`${summary}: ${(0,subprocess/* getLastLines */.S)(output.replace(DOCKERFILE_EXCERPT_PATTERN, ''), 30)}`);
        this.output = output;
        this.isCommandFailure = isCommandFailure;
    }
}
function isPossibleOutage(error) {
    if (!(error instanceof BuildError && error.isCommandFailure))
        return true;
    return (0,network/* isNetworkFailure */.N)(error.output) || BUILD_OUTAGE_PATTERN.test(error.output);
}
/**
 * Runs `build`, and retries it on an infrastructure error.
 *
 * @throws InputError if a command fails on every attempt and no attempt's output shows an outage.
 * @throws The error of the last attempt in any other case.
 */
async function retryBuild(build) {
    let hasSeenOutage = false;
    const recordOutage = (error) => {
        hasSeenOutage ||= isPossibleOutage(error);
        throw error;
    };
    try {
        return await (0,retry/* retryInfrastructureErrors */.H)(() => build().catch(recordOutage));
    }
    catch (error) {
        if (hasSeenOutage || !(error instanceof BuildError))
            throw error;
        throw findShellError(error.message) ?? new errors/* InputError */.dz(error.message, { cause: error });
    }
}
/** Returns an error if an engine's `output` says that the image's /bin/sh cannot be executed. */
function findShellError(output) {
    if (/\/bin\/sh\W{1,4}exec format error|(user|container) process.*exec format error/i.test(output))
        return new errors/* InputError */.dz(`The image is for another CPU architecture, which this engine cannot run. ${output}`);
    if (/(exec|stat|executable file|process)\W{1,6}\/bin\/sh\W{1,4}(no such file|not found|permission denied)/i.test(output))
        return new errors/* InputError */.dz(`The image has no working /bin/sh. ${output}`);
    return undefined;
}

// EXTERNAL MODULE: ./build/js/sandbox/errors.js
var sandbox_errors = __webpack_require__(6707);
// EXTERNAL MODULE: external "node:dns"
var external_node_dns_ = __webpack_require__(40610);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/proxy-chain/dist/index.js + 27 modules
var dist = __webpack_require__(65513);
// EXTERNAL MODULE: ./node_modules/proxy-from-env/index.js
var proxy_from_env = __webpack_require__(98182);
// EXTERNAL MODULE: ./build/js/sandbox/sandbox.js + 1 modules
var sandbox_sandbox = __webpack_require__(53070);
// EXTERNAL MODULE: ./build/js/sandbox/network/machine-settings.js
var machine_settings = __webpack_require__(12606);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./build/js/sandbox/network/public-hosts.js


const PRIVATE_SUBNETS = [
    '0.0.0.0/8',
    '10.0.0.0/8',
    '100.64.0.0/10',
    '127.0.0.0/8',
    // A GitHub-hosted runner reaches its cloud platform's services at this address.
    '168.63.129.16/32',
    '169.254.0.0/16',
    '172.16.0.0/12',
    '192.168.0.0/16',
    '::/127',
    'fc00::/7',
    'fe80::/10',
];
const getAddressFamily = (address) => ((0,external_node_net_.isIP)(address) === 6 ? 'ipv6' : 'ipv4');
const privateAddresses = new external_node_net_.BlockList();
for (const subnet of PRIVATE_SUBNETS) {
    const [address = '', prefixLength] = subnet.split('/');
    privateAddresses.addSubnet(address, Number(prefixLength), getAddressFamily(address));
}
/**
 * Returns whether `host` is `localhost` or an IP address of this machine or its private networks. It does no DNS lookup,
 * so any other name must be resolved with `lookUpPublicHost`.
 */
function isPrivateHost(host) {
    const address = host.replace(/^\[|\]$/g, '');
    if (!(0,external_node_net_.isIP)(address))
        return /(^|\.)localhost\.?$/i.test(address);
    return privateAddresses.check(address, getAddressFamily(address));
}
/**
 * A DNS lookup that fails if any resulting address is private. The addresses that it checks are the ones that the socket
 * connects to, which prevents DNS rebinding.
 */
const lookUpPublicHost = (hostname, options, callback) => (0,external_node_dns_.lookup)(hostname, options, (error, result, family) => {
    const addresses = error ? [] : [result].flat().map((entry) => (typeof entry === 'string' ? entry : entry.address));
    callback(addresses.some(isPrivateHost) ? new Error(`${hostname} is not a public host`) : error, result, family);
});

;// CONCATENATED MODULE: ./build/js/sandbox/network/upstream-monitor.js


/** A client that disconnects after waiting this long for an upstream has timed out. */
const MIN_CLIENT_TIMEOUT_MS = 10_000;
const isFailureStatus = (statusCode = 0) => statusCode === 429 || statusCode >= 500;
/** An idle tunnel, through which the client has sent nothing, awaits no response. */
function isAwaitingResponse(upstream) {
    if (!(upstream instanceof external_node_net_.Socket))
        return upstream === undefined;
    return upstream.connecting || (upstream.bytesWritten > 0 && upstream.bytesRead === 0);
}
/**
 * Calls `onFailure` if the upstream of one proxied request fails, and destroys that upstream when `downstream` closes.
 * `downstream` is a tunnel's socket or a plain request's response. The proxy library has no event for these failures,
 * but it pipes each upstream into `downstream`, and otherwise writes an error response of its own.
 */
function watchUpstream(downstream, onFailure) {
    const startedAtMs = performance.now();
    let upstream;
    let isClosed = false;
    downstream.once('pipe', (source) => {
        upstream = source;
        if (isClosed)
            source.destroy();
        source.prependOnceListener('error', () => isClosed || onFailure());
        if (source instanceof external_node_http_.IncomingMessage && isFailureStatus(source.statusCode))
            onFailure();
    });
    downstream.once('finish', () => upstream || isClosed || onFailure());
    downstream.prependOnceListener('close', () => {
        isClosed = true;
        if (isAwaitingResponse(upstream) && performance.now() - startedAtMs >= MIN_CLIENT_TIMEOUT_MS)
            onFailure();
        upstream?.destroy();
    });
}

;// CONCATENATED MODULE: ./build/js/sandbox/network/allow-list.js









const MAX_LISTED_HOSTS = 50;
const MAX_HOSTNAME_LENGTH = 253;
/** The harness has one queue of DNS lookups, and a flood of them would delay those for the model's provider. */
const MAX_CONCURRENT_LOOKUPS = 2;
/** Returns whether one of `entries`, which have the syntax that `NetworkPolicy` describes, matches a host and port. */
function isHostAllowed(entries, hostname, port) {
    const lowerCaseHostname = hostname.toLowerCase();
    return entries.some((entry) => {
        const [entryHost = '', entryPort] = entry.toLowerCase().split(':');
        const matchesPort = entryPort ? Number(entryPort) === port : port === 80 || port === 443;
        const matchesHost = entryHost.startsWith('*')
            ? lowerCaseHostname.endsWith(entryHost.slice(1))
            : lowerCaseHostname === entryHost;
        return entry === '*' || (matchesPort && matchesHost);
    });
}
/**
 * Serves an HTTP proxy on a loopback port of `sandbox` that reaches only the hosts of the policy, through this machine's
 * own proxy if it has one.
 */
async function startAllowListProxy(sandbox, { trustedHosts, publicHosts = [] }) {
    const [reachedHosts, blockedHosts, failedHosts] = [new Set(), new Set(), new Set()];
    let unlistedBlockedRequestCount = 0;
    let isOpen = true;
    /** The open connections from the sandbox, each with the agent that owns its plain HTTP upstreams. */
    const httpAgentsByConnection = new Map();
    const responsesByRequest = new WeakMap();
    const limitLookups = (0,p_limit/* default */.A)(MAX_CONCURRENT_LOOKUPS);
    const createQueuedLookup = (lookUpHost, connection) => (hostname, options, callback) => void limitLookups(async () => {
        if (connection.destroyed)
            return;
        const { promise, resolve } = Promise.withResolvers();
        lookUpHost(hostname, options, (...result) => resolve(result));
        callback(...(await promise));
    });
    // This server never listens on a port: it receives the sandbox's connections directly.
    const proxy = new dist/* Server */.gq({
        prepareRequestFunction: ({ hostname, port, isHttp, request }) => {
            const host = `${hostname.slice(0, MAX_HOSTNAME_LENGTH)}:${port}`;
            const isTrusted = isHostAllowed(trustedHosts, hostname, port);
            if (!isTrusted && (isPrivateHost(hostname) || !isHostAllowed(publicHosts, hostname, port))) {
                if (!recordHost(blockedHosts, host))
                    unlistedBlockedRequestCount++;
                throw new dist/* RequestError */.GI('This host is not on the allow-list of the sandbox', 403);
            }
            recordHost(reachedHosts, host);
            watchUpstream(responsesByRequest.get(request) ?? request.socket, () => recordHost(failedHosts, host));
            const upstreamProxyUrl = (0,proxy_from_env/* getProxyForUrl */.T)(`${isHttp ? 'http' : 'https'}://${hostname}:${port}`) || null;
            const dnsLookup = createQueuedLookup(isTrusted || upstreamProxyUrl ? external_node_dns_.lookup : lookUpPublicHost, request.socket);
            const httpAgent = httpAgentsByConnection.get(request.socket);
            return { upstreamProxyUrl, dnsLookup: dnsLookup, httpAgent };
        },
    });
    proxy.server.prependListener('request', (request, response) => responsesByRequest.set(request, response));
    const proxyPort = await sandbox.listen((connection) => {
        if (!isOpen)
            return void connection.destroy();
        const httpAgent = new external_node_http_.Agent({ keepAlive: true });
        httpAgentsByConnection.set(connection, httpAgent);
        connection.once('close', () => {
            httpAgentsByConnection.delete(connection);
            httpAgent.destroy();
        });
        proxy.server.emit('connection', addSocketMembers(connection));
    });
    async function closeNetwork() {
        isOpen = false;
        const connections = [...httpAgentsByConnection.keys()];
        await Promise.all(connections.map((connection) => new Promise((resolve) => connection.destroy().once('close', resolve))));
    }
    return {
        env: {
            ...createProxyEnv((0,sandbox_sandbox/* getLoopbackOrigin */.U5)(proxyPort), [...sandbox.loopbackHosts, 'localhost']),
            ...(0,machine_settings/* getMirrorEnvWithoutCredentials */.rp)(),
        },
        reachedHosts,
        blockedHosts,
        failedHosts,
        get unlistedBlockedRequestCount() {
            return unlistedBlockedRequestCount;
        },
        close: closeNetwork,
        [Symbol.asyncDispose]: closeNetwork,
    };
}
const createProxyEnv = (proxyUrl, directHosts) => ({
    HTTP_PROXY: proxyUrl,
    http_proxy: proxyUrl,
    HTTPS_PROXY: proxyUrl,
    https_proxy: proxyUrl,
    NO_PROXY: directHosts.join(),
    no_proxy: directHosts.join(),
});
/** Adds `host` to `hosts` unless that set is full, and returns whether the set then contains it. */
function recordHost(hosts, host) {
    if (hosts.size < MAX_LISTED_HOSTS)
        hosts.add(host);
    return hosts.has(host);
}
/** Adds the members of `net.Socket` that the proxy library uses. It sets a timeout only to close a rejected connection. */
function addSocketMembers(connection) {
    return Object.assign(connection, {
        remoteAddress: '127.0.0.1',
        readyState: 'open',
        setTimeout(delayMs, onTimeout) {
            if (!onTimeout)
                return;
            const timer = setTimeout(onTimeout, delayMs).unref();
            connection.once('close', () => clearTimeout(timer));
        },
    });
}

// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
;// CONCATENATED MODULE: ./build/js/sandbox/container/dockerfiles.js
// The Dockerfiles of the images that the harness builds. Their text is hashed into the images' tags.



const USER_ID = 1000;
/** The unprivileged user who runs commands in every image that is not external. */
const SANDBOX_USER = `${USER_ID}:${USER_ID}`;
const CONTAINER_DIRECTORIES = {
    workspace: '/workspace',
    home: '/home/sandbox',
    tmp: '/tmp',
    scratch: '/run/rubricon',
};
const SUPERVISOR_COMMAND = '/opt/rubricon/node --snapshot-blob /opt/rubricon/startup.blob /opt/rubricon/supervisor.mjs';
/** The prefix at which the image of `NODE_IMAGE_CONTEXT` has Node. */
const NODE_PREFIX = '/opt/node';
/** The built-in modules that the supervisor imports, which its startup snapshot holds. */
const PRELOADED_MODULES = ['crypto', 'events', 'fs/promises', 'net', 'stream', 'timers/promises', 'util'];
const formatRunInstruction = (script) => `RUN ${JSON.stringify(['/bin/sh', '-ec', script])}`;
const joinLines = (...lines) => `${lines.filter(Boolean).join('\n')}\n`;
const CA_INSTRUCTIONS = joinLines('COPY ca.pem /etc/rubricon-ca.pem', `ENV ${machine_settings/* CA_VARIABLES */.L8.map((name) => `${name}=/etc/rubricon-ca.pem`).join(' ')}`);
const INSTALL_NODE_SOURCE = `import asyncio, rattler
async def main():
    specs = ['nodejs=26', 'ripgrep']
    records = await rattler.solve(['conda-forge'], specs, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, '${NODE_PREFIX}', show_progress=False)
asyncio.run(main())
`;
const NODE_DOCKERFILE = joinLines('ARG BASE_IMAGE', 'FROM $BASE_IMAGE', 'ARG PIP_INDEX_URL', 'RUN apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates python3-venv', 'COPY install-node.py /', 'RUN python3 -m venv /venv && /venv/bin/pip install -q py-rattler==0.30.2 && /venv/bin/python /install-node.py');
/**
 * The build context of an image with conda-forge's Node and ripgrep, from which both the supervisor and agents get their
 * Node. Debian's Node is too old, and this build includes every library except libc, so a copy runs in other images.
 */
const NODE_IMAGE_CONTEXT = new Map([
    ['install-node.py', (0,file_tree/* createFileEntry */.Zk)(INSTALL_NODE_SOURCE)],
    ['Dockerfile', (0,file_tree/* createFileEntry */.Zk)(NODE_DOCKERFILE)],
]);
/**
 * Gives `ARG NODE_IMAGE` in the Dockerfile of a task's build context the value `nodeImage`.
 *
 * @returns `context` itself if the Dockerfile has no such line.
 */
function bindNodeImage(context, nodeImage) {
    const dockerfile = String(context.get('Dockerfile')?.content);
    const boundDockerfile = dockerfile.replace(/^\s*ARG[ \t]+NODE_IMAGE(?=\s*$)/im, `$&=${nodeImage}`);
    return boundDockerfile === dockerfile
        ? context
        : new Map(context).set('Dockerfile', (0,file_tree/* createFileEntry */.Zk)(boundDockerfile));
}
/** Returns a Dockerfile that makes `baseImage` trust the certificates in the context's `ca.pem`. */
const createCaDockerfile = (baseImage) => joinLines(`FROM ${baseImage}`, CA_INSTRUCTIONS);
/**
 * Returns the Dockerfile of the supervisor's runtime in /opt/rubricon: the Node of `nodeImage` with its own dynamic
 * loader and libraries, so that it runs in any image, even one with another libc.
 *
 * That Node has no built-in startup snapshot, which would make it the slowest part of starting a container, so one is
 * built here. It omits the code cache, because Node rejects a snapshot with a code cache on a CPU with other features,
 * and images move between machines.
 */
const createRuntimeDockerfile = (nodeImage) => joinLines(`FROM ${nodeImage}`, formatRunInstruction(`mkdir -p /opt/rubricon/lib && cd /opt/rubricon/lib
cp -L ${NODE_PREFIX}/bin/node $(ldd ${NODE_PREFIX}/bin/node | grep -o '/[^ ]*') . && mv ld-* ld.so
printf '#!/bin/sh\\nL=/opt/rubricon/lib\\nexec $L/ld.so --library-path $L $L/node --openssl-config=/dev/null "$@"\\n' >../node
chmod 755 ../node
echo '${JSON.stringify(PRELOADED_MODULES)}.forEach((name) => require(name))' >/preload.js
echo '${JSON.stringify({ builder: '/preload.js', withoutCodeCache: true })}' >/snapshot.json
../node --snapshot-blob ../startup.blob --build-snapshot-config /snapshot.json`));
/**
 * Returns the Dockerfile of the image from which containers of `environment` start. It adds the supervisor and, unless
 * the image is external, an unprivileged user and the dependencies.
 */
function createEnvironmentDockerfile(environment, { baseImage, runtimeImage, hasCaBundle }) {
    const { external } = environment;
    return joinLines(`FROM ${baseImage}`, !external && 'USER 0', `COPY --from=${runtimeImage} /opt/rubricon /opt/rubricon`, hasCaBundle && CA_INSTRUCTIONS, external
        ? external.buildScript && joinLines('USER 0', formatRunInstruction(external.buildScript))
        : formatWorkspaceInstructions(environment), 
    // This comes last, so that a new supervisor does not invalidate the builder's cache of the dependencies.
    'COPY supervisor.mjs /opt/rubricon/');
}
/** Returns the instructions that create the sandbox's user and directories, and run `setup` as that user. */
function formatWorkspaceInstructions({ setup, manifests }) {
    const { workspace, home, scratch } = CONTAINER_DIRECTORIES;
    const manifestPaths = [...manifests.keys()].map(strings/* quoteShellWord */.BV).join(' ');
    return joinLines(formatRunInstruction(`mkdir -p ${workspace} ${home} ${scratch} && chown -R ${SANDBOX_USER} ${workspace} ${home}
grep -q '^[^:]*:[^:]*:${USER_ID}:' /etc/passwd || echo 'sandbox:x:${SANDBOX_USER}::${home}:/bin/sh' >>/etc/passwd
grep -q '^[^:]*:[^:]*:${USER_ID}:' /etc/group || echo 'sandbox:x:${USER_ID}:' >>/etc/group`), `ENV HOME=${home} LANG=C.UTF-8`, `WORKDIR ${workspace}`, setup &&
        joinLines(...machine_settings/* MIRROR_VARIABLES */.sP.map((name) => `ARG ${name}`), manifests.size > 0 && `COPY --chown=${SANDBOX_USER} manifests/ ./`, `USER ${SANDBOX_USER}`, `RUN ${JSON.stringify(['/bin/sh', '-c', `(\n${setup}\n) && rm -f -- ${manifestPaths}`])}`, 'USER 0'));
}

;// CONCATENATED MODULE: ./build/js/sandbox/package-installer.js
// The environments in which an agent's npm package is installed, on the host and in a container.


const INSTALLER_DEFAULTS = {
    manifestPaths: [],
    manifests: new Map(),
    installs: [],
    requires: [],
    cpus: 2,
    memory: 4096,
    processes: 1024,
};
/** Returns the path of a package's executable, given the directory in which its install script ran. */
const getBinPath = (installDirectory, { bin }) => `${installDirectory}/node_modules/.bin/${bin}`;
/** Returns a script that installs a package in the working directory, and fails unless its executable then runs. */
const createInstallScript = ({ name, version, bin }) => `npm install --prefix . --no-audit --no-fund --ignore-scripts=false ${(0,strings/* quoteShellWord */.BV)(`${name}@${version}`)} && node_modules/.bin/${bin} --version`;
/** Returns an environment whose `setup` installs `npmPackage` with the host's npm. */
const createHostInstallerEnvironment = (npmPackage) => ({
    ...INSTALLER_DEFAULTS,
    setup: createInstallScript(npmPackage),
});
/** The environment of the container that installs a package into a volume. */
const CONTAINER_INSTALLER_ENVIRONMENT = { ...INSTALLER_DEFAULTS, build: NODE_IMAGE_CONTEXT };

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/common/package-root.js
var package_root = __webpack_require__(3467);
// EXTERNAL MODULE: ./build/js/sandbox/container/image-index.js
var image_index = __webpack_require__(54946);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/js/common/filesystem.js
var filesystem = __webpack_require__(42363);
;// CONCATENATED MODULE: ./build/js/sandbox/cpu-key.js

const CPU_INFO_PATH = '/proc/cpuinfo';
/**
 * Returns the part of a cache key that identifies the CPU. Some packages, such as OpenCode and Bun, choose their binary
 * during installation by whether the CPU has AVX2, and the AVX2 binary crashes on a CPU without it.
 *
 * @param cpuInfo The content of /proc/cpuinfo.
 */
function getCpuKey(cpuInfo = (0,external_node_fs_.existsSync)(CPU_INFO_PATH) ? (0,external_node_fs_.readFileSync)(CPU_INFO_PATH, 'utf8') : '') {
    const flags = /^flags\s*:(.*)$/m.exec(cpuInfo)?.[1]?.split(' ');
    return flags && !flags.includes('avx2') ? `${process.arch}-no-avx2` : process.arch;
}

;// CONCATENATED MODULE: ./build/js/sandbox/container/remote-cache.js






/** Keeps resources in `remoteCache` as archives. Without a cache, every resource is created. */
function createArchiveCache(remoteCache, notify) {
    if (!remoteCache)
        return (_name, resource) => resource.create();
    // Archives are as large as images, so only one is on the disk at a time.
    const runExclusively = (0,p_limit/* default */.A)(1);
    return async (name, resource) => {
        const cacheKey = `${name}-${getCpuKey()}`;
        const path = (0,filesystem/* getCachePath */.Ej)('archives', `${cacheKey}.tar`);
        const tryTransfer = (transferArchive) => runExclusively(async () => {
            try {
                await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
                return await transferArchive();
            }
            catch (error) {
                notify(`The cache of ${name} is not used: ${(0,errors/* getErrorMessage */.u1)(error)}`);
                return false;
            }
            finally {
                await (0,promises_.rm)(path, { force: true });
            }
        });
        const isRestored = await tryTransfer(async () => (await remoteCache.restore(cacheKey, path)) && resource.readArchive(path).then(() => true));
        if (isRestored)
            return;
        await resource.create();
        await tryTransfer(() => resource.writeArchive(path).then(() => remoteCache.save(cacheKey, path)));
    };
}

;// CONCATENATED MODULE: ./build/js/sandbox/container/image-store.js













const createBuildContext = (dockerfile, ...trees) => new Map([['Dockerfile', (0,file_tree/* createFileEntry */.Zk)(dockerfile)], ...trees.flatMap((tree) => [...tree])]);
/** Returns a memoized lookup of the specification of an environment's image, which links to the images it needs. */
function createImagePlanner(baseImage) {
    function createSpec(name, inputs) {
        const hash = (0,digest/* computeDigest */.MK)([inputs.context, baseImage, inputs.parent?.tag, inputs.copySource?.tag]);
        return { ...inputs, tag: `localhost/rubricon/${name}:${hash.slice(0, 24)}` };
    }
    const caBundle = (0,machine_settings/* readCaBundle */.hA)();
    const caFiles = new Map(caBundle ? [['ca.pem', (0,file_tree/* createFileEntry */.Zk)(caBundle)]] : []);
    const supervisorSource = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(package_root/* packageRoot */.Z, 'dist/supervisor/index.js'));
    const supervisorFiles = new Map([['supervisor.mjs', (0,file_tree/* createFileEntry */.Zk)(supervisorSource)]]);
    const baseSpec = caBundle
        ? createSpec('base', { context: createBuildContext(createCaDockerfile(baseImage), caFiles) })
        : undefined;
    const nodeSpec = createSpec('node', { context: NODE_IMAGE_CONTEXT, parent: baseSpec });
    const runtimeContext = createBuildContext(createRuntimeDockerfile(nodeSpec.tag));
    const runtimeSpec = createSpec('runtime', { context: runtimeContext, parent: nodeSpec });
    function createParentSpec({ build, image, external }) {
        if (!build)
            return image === undefined ? baseSpec : undefined;
        if (build === NODE_IMAGE_CONTEXT)
            return nodeSpec;
        const context = external ? build : bindNodeImage(build, nodeSpec.tag);
        const copySource = context === build ? undefined : nodeSpec;
        return createSpec('task', { context, parent: baseSpec, copySource, timeoutSeconds: external?.buildTimeoutSeconds });
    }
    return (0,collections/* memoizeByKey */.l)((environment) => {
        const parent = createParentSpec(environment);
        const dockerfile = createEnvironmentDockerfile(environment, {
            baseImage: parent?.tag ?? environment.image ?? baseImage,
            runtimeImage: runtimeSpec.tag,
            hasCaBundle: Boolean(caBundle),
        });
        const manifestFiles = (0,file_tree/* prefixPaths */.rC)('manifests', environment.manifests);
        return createSpec('environment', {
            context: createBuildContext(dockerfile, caFiles, manifestFiles, supervisorFiles),
            parent,
            copySource: runtimeSpec,
            // An unusually large image would evict all others from the cache, and pulling it is just as fast.
            usesRemoteCache: environment.imageSizeMib === undefined,
        });
    });
}
/**
 * Returns the mirror variables whose credentials would be in the history of an image, where a build records the value
 * of every `ARG`. An image inherits the history of its parent, but not that of an image from which it copies files.
 */
function findRecordedCredentials({ context, parent }) {
    const dockerfile = String(context.get('Dockerfile')?.content);
    const variableNames = Object.entries((0,machine_settings/* pickEnvVariables */.UV)(machine_settings/* MIRROR_VARIABLES */.sP))
        .filter(([name, url]) => url !== (0,machine_settings/* removeUrlCredentials */.ID)(url) && dockerfile.includes(name))
        .map(([name]) => name);
    return [...variableNames, ...(parent ? findRecordedCredentials(parent) : [])];
}
/**
 * Creates the store that provides the images of environments in `engine`.
 *
 * @param notify Receives a message for each pull and build.
 * @param restoreOrCreate The remote cache. By default there is none.
 */
function createImageStore(engine, { baseImage, imageIndexPath }, notify, restoreOrCreate = createArchiveCache(undefined, notify)) {
    const publishedImages = (0,image_index/* readImageIndex */.A)(imageIndexPath);
    const getImageSpec = createImagePlanner(baseImage);
    const inheritedVariables = Object.keys((0,machine_settings/* pickEnvVariables */.UV)([...machine_settings/* PROXY_VARIABLES */.bD, ...machine_settings/* MIRROR_VARIABLES */.sP]));
    /** Returns false if the image is not published or cannot be pulled. */
    async function pullImage(tag) {
        const reference = publishedImages[(0,image_index/* getImageKey */.V)(tag)];
        if (!reference)
            return false;
        notify(`Pulling image ${reference}`);
        try {
            await (0,retry/* retryInfrastructureErrors */.H)(() => engine.pullImage(reference, tag));
            return true;
        }
        catch (error) {
            if (!(0,errors/* isInfrastructureError */.kD)(error))
                throw error;
            notify(`The image ${reference} cannot be pulled: ${(0,errors/* getErrorMessage */.u1)(error)}`);
            return false;
        }
    }
    async function buildImage({ tag, context, parent, copySource, timeoutSeconds }) {
        await Promise.all([copySource, parent].map((spec) => spec && ensureSpecImage(spec)));
        notify(`Building image ${tag}`);
        await retryBuild(async () => {
            const signal = timeoutSeconds === undefined ? undefined : AbortSignal.timeout(timeoutSeconds * 1000);
            try {
                await engine.buildImage({ tag, context, baseImage: parent?.tag ?? baseImage, inheritedVariables, signal });
            }
            catch (error) {
                if (!signal?.aborted)
                    throw error;
                throw new errors/* InfrastructureError */.EN(`Building ${tag} timed out after ${timeoutSeconds} seconds`);
            }
        });
    }
    async function acquireImage(spec) {
        const { tag } = spec;
        if (await pullImage(tag))
            return;
        if (!spec.usesRemoteCache || findRecordedCredentials(spec).length > 0)
            return buildImage(spec);
        await restoreOrCreate((0,image_index/* getImageKey */.V)(tag), {
            create: () => buildImage(spec),
            writeArchive: (path) => engine.saveImage(tag, path),
            readArchive: (path) => engine.loadImage(path),
        });
    }
    const ensureSpecImage = (0,collections/* memoizeByKey */.l)(async (spec) => {
        const { tag } = spec;
        const image = (await engine.inspectImage(tag)) ?? (await acquireImage(spec).then(() => engine.inspectImage(tag)));
        if (!image)
            throw new errors/* InfrastructureError */.EN(`The engine has no image ${tag}`);
        return { ...image, tag };
    }, ({ tag }) => tag);
    return {
        ensureImage: (environment) => ensureSpecImage(getImageSpec(environment)),
        async publishImages(environments, repository) {
            const index = {};
            for (const spec of environments.map((environment) => getImageSpec(environment))) {
                const [variableName] = findRecordedCredentials(spec);
                if (variableName) {
                    throw new errors/* InputError */.dz(`A pushed image's history would show the credentials in ${variableName}. Remove them from that URL.`);
                }
                const { tag } = await ensureSpecImage(spec);
                const imageKey = (0,image_index/* getImageKey */.V)(tag);
                index[imageKey] ??= await (0,retry/* retryInfrastructureErrors */.H)(() => engine.pushImage(tag, `${repository}:${imageKey}`));
            }
            return index;
        },
    };
}

;// CONCATENATED MODULE: ./build/js/sandbox/container/orphan-cleanup.js
/** The label of every container. Its value is the pid of the harness that created the container. */
const HARNESS_PID_LABEL = 'rubricon.harness';
function hasProcessExited(pid) {
    try {
        return !process.kill(pid, 0);
    }
    catch (error) {
        return error.code === 'ESRCH';
    }
}
/**
 * Removes the containers that were never started and whose harness has exited. A container removes itself only once it
 * has started, and the engine or the harness can die before that. Failures are ignored.
 */
async function removeOrphanedContainers(engine) {
    const containers = await engine.listUnstartedContainers(HARNESS_PID_LABEL).catch(() => []);
    const orphans = containers.filter(({ labelValue }) => hasProcessExited(Number(labelValue)));
    await Promise.allSettled(orphans.map(({ id }) => engine.removeContainer(id)));
}

// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./build/js/sandbox/provider.js
var provider = __webpack_require__(86577);
;// CONCATENATED MODULE: ./build/js/sandbox/container/package-volume.js











const PACKAGE_MOUNT_PATH = '/opt/rubricon-agent';
const PACKAGE_DIRECTORY = `${PACKAGE_MOUNT_PATH}/installed`;
/** The file in `PACKAGE_DIRECTORY` that marks a complete installation. */
const MARKER_NAME = 'done';
/** Wraps a script that populates the volume so that it is skipped if another run has completed it in the meantime. */
const guardWithMarker = (script) => `test -e ${MARKER_NAME} || { rm -rf ./* && ${script} && : >${MARKER_NAME}; }`;
/**
 * Installs a package, with a copy of Node, into a named volume that the container of any task can mount read-only. A
 * volume that is already complete is reused.
 *
 * @throws BuildError if the installation fails.
 */
async function installPackageInVolume(npmPackage, { createInstallerSandbox, restoreOrCreate, notify }) {
    const id = `rubricon-${npmPackage.bin}-${(0,digest/* computeDigest */.MK)([npmPackage, CONTAINER_INSTALLER_ENVIRONMENT]).slice(0, 24)}`;
    const installedPackage = {
        id,
        binPath: getBinPath(PACKAGE_DIRECTORY, npmPackage),
        nodePath: `${PACKAGE_DIRECTORY}/node/bin/node`,
    };
    await using sandbox = await createInstallerSandbox(installedPackage);
    /** Runs `script` in the package's directory, under a lock that excludes other runs. */
    async function runScript(script, env) {
        const execResult = await sandbox.exec({ script: `cd ${PACKAGE_DIRECTORY} && flock . bash -c ${(0,strings/* quoteShellWord */.BV)(script)}`, env }, { timeoutSeconds: provider/* SETUP_TIMEOUT_SECONDS */.S });
        if (execResult.code === 0)
            return;
        const summary = `Installing ${npmPackage.name} ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}`;
        throw new BuildError(summary, execResult.output, execResult.signal === null);
    }
    /** Runs a script that opens `socketPath`, while `transferData` serves the harness's end of that connection. */
    async function runStreamingScript(createScript, transferData) {
        let transfer;
        const port = await sandbox.listen((connection) => {
            transfer = transferData(connection);
            transfer.catch(() => connection.destroy());
        });
        await runScript(createScript(`/dev/tcp/127.0.0.1/${port}`));
        await transfer;
    }
    if (await sandbox.readFile(`${PACKAGE_DIRECTORY}/${MARKER_NAME}`, 0))
        return installedPackage;
    await sandbox.createDirectory(PACKAGE_DIRECTORY);
    await restoreOrCreate(id, {
        async create() {
            notify(`Installing ${npmPackage.name}@${npmPackage.version}`);
            // No agent runs in this sandbox, so it may reach any host and use the mirrors' credentials.
            await using network = await startAllowListProxy(sandbox, { trustedHosts: ['*'] });
            const script = `cp -a ${NODE_PREFIX} node && PATH=$PWD/node/bin:$PATH && ${createInstallScript(npmPackage)}`;
            await runScript(guardWithMarker(script), { ...network.env, ...(0,machine_settings/* pickEnvVariables */.UV)(machine_settings/* MIRROR_VARIABLES */.sP) });
        },
        writeArchive: (path) => runStreamingScript((socketPath) => `tar -c --exclude ./${MARKER_NAME} . >${socketPath}`, (connection) => (0,external_node_stream_promises_.pipeline)(connection, (0,external_node_fs_.createWriteStream)(path))),
        readArchive: (path) => runStreamingScript((socketPath) => guardWithMarker(`{ tar -x && cat >/dev/null; } <${socketPath}`), (connection) => (0,external_node_stream_promises_.pipeline)((0,external_node_fs_.createReadStream)(path), connection)),
    });
    return installedPackage;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/multiplexer.js
// Carries the calls and connections of a sandbox over one pair of streams. Unlike an HTTP/2 session, which by default ends
// after about 1,000 stream resets, it has no such limit, because the code in a sandbox decides how many are reset.

/** A frame is its type (1 byte), its stream's id (4 bytes), its payload's length (4 bytes) and its payload. */
const FRAME_TYPES = { open: 0, data: 1, end: 2, reset: 3, acknowledge: 4 };
const HEADER_BYTES = 9;
const MAX_PAYLOAD_BYTES = 64 << 10;
/** A stream's writer waits while this many of its bytes are unacknowledged, so a stalled stream blocks no other. */
const WINDOW_BYTES = 256 << 10;
const EMPTY_BUFFER = Buffer.alloc(0);
/** Behaves as a TCP socket with `allowHalfOpen`. After the peer's reset, the data that has arrived is still readable. */
class MultiplexedStream extends external_node_stream_.Duplex {
    #sendFrame;
    #onDestroy;
    #unacknowledgedSentBytes = 0;
    #unacknowledgedReceivedBytes = 0;
    #resumeWriting;
    #hasReceivedEnd = false;
    #hasReceivedReset = false;
    constructor(sendFrame, onDestroy) {
        super();
        this.#sendFrame = sendFrame;
        this.#onDestroy = onDestroy;
        this.on('error', () => { });
    }
    _write(chunk, _encoding, callback) {
        let offset = 0;
        this.#resumeWriting = () => {
            while (offset < chunk.length && !this.#hasReceivedReset) {
                if (this.#unacknowledgedSentBytes >= WINDOW_BYTES)
                    return;
                const payload = chunk.subarray(offset, offset + MAX_PAYLOAD_BYTES);
                offset += payload.length;
                this.#unacknowledgedSentBytes += payload.length;
                this.#sendFrame(FRAME_TYPES.data, payload);
            }
            this.#resumeWriting = undefined;
            callback();
        };
        this.#resumeWriting();
    }
    _final(callback) {
        this.#sendFrame(FRAME_TYPES.end);
        callback();
    }
    _read() {
        if (this.#unacknowledgedReceivedBytes < WINDOW_BYTES / 4)
            return;
        const payload = Buffer.alloc(4);
        payload.writeUInt32BE(this.#unacknowledgedReceivedBytes);
        this.#unacknowledgedReceivedBytes = 0;
        this.#sendFrame(FRAME_TYPES.acknowledge, payload);
    }
    _destroy(error, callback) {
        if (!this.#hasReceivedReset && !(this.#hasReceivedEnd && this.writableFinished))
            this.#sendFrame(FRAME_TYPES.reset);
        this.#onDestroy();
        callback(error);
    }
    receiveFrame(type, payload) {
        if (type === FRAME_TYPES.data) {
            this.#unacknowledgedReceivedBytes += payload.length;
            this.push(payload);
        }
        else if (type === FRAME_TYPES.acknowledge) {
            this.#unacknowledgedSentBytes -= payload.readUInt32BE();
            this.#resumeWriting?.();
        }
        else {
            this.#hasReceivedEnd = true;
            this.push(null);
            if (type === FRAME_TYPES.reset)
                this.#receiveReset();
            // This emits `end` if the stream is empty and has no reader.
            this.read(0);
        }
    }
    #receiveReset() {
        this.#hasReceivedReset = true;
        this.#resumeWriting?.();
        if (this.readableEnded)
            this.destroy();
        else
            this.once('end', () => this.destroy());
    }
}
/** Carries any number of duplex streams, each with its own flow control, over `input` and `output`. */
class Multiplexer {
    #output;
    #options;
    #streams = new Map();
    #nextStreamId;
    #pendingInput = EMPTY_BUFFER;
    #isCorrupt = false;
    constructor(input, output, options) {
        this.#output = output;
        this.#options = options;
        this.#nextStreamId = options.firstStreamId;
        // The owner of the two streams detects their failure by the exit of the peer's process.
        for (const stream of [input, output])
            stream.on('error', () => { });
        input.on('data', (chunk) => this.#parseFrames(chunk));
    }
    /** Opens a stream, which the peer receives in `onStream` together with `path`. */
    openStream(path) {
        const id = this.#nextStreamId;
        this.#nextStreamId += 2;
        this.#sendFrame(FRAME_TYPES.open, id, Buffer.from(path));
        return this.#createStream(id);
    }
    destroyStreams(error) {
        for (const stream of this.#streams.values())
            stream.destroy(error);
    }
    #createStream(id) {
        const stream = new MultiplexedStream((type, payload) => this.#sendFrame(type, id, payload), () => this.#streams.delete(id));
        this.#streams.set(id, stream);
        return stream;
    }
    #sendFrame(type, id, payload = EMPTY_BUFFER) {
        const output = this.#output;
        if (!output.writable)
            return;
        // The frames of one tick share a system call.
        if (!output.writableCorked) {
            output.cork();
            process.nextTick(() => output.uncork());
        }
        const frame = Buffer.allocUnsafe(HEADER_BYTES + payload.length);
        frame.writeUInt8(type, 0);
        frame.writeUInt32BE(id, 1);
        frame.writeUInt32BE(payload.length, 5);
        payload.copy(frame, HEADER_BYTES);
        output.write(frame);
    }
    #parseFrames(chunk) {
        if (this.#isCorrupt)
            return;
        let input = this.#pendingInput.length > 0 ? Buffer.concat([this.#pendingInput, chunk]) : chunk;
        while (input.length >= HEADER_BYTES) {
            const [type, id, length] = [input.readUInt8(0), input.readUInt32BE(1), input.readUInt32BE(5)];
            if (type > FRAME_TYPES.acknowledge ||
                length > MAX_PAYLOAD_BYTES ||
                (type === FRAME_TYPES.acknowledge && length !== 4)) {
                this.#isCorrupt = true;
                this.#options.onProtocolError(new Error(`Invalid frame: ${JSON.stringify(input.toString('utf8', 0, 100))}`));
                return;
            }
            if (input.length < HEADER_BYTES + length)
                break;
            const payload = input.subarray(HEADER_BYTES, HEADER_BYTES + length);
            input = input.subarray(HEADER_BYTES + length);
            if (type === FRAME_TYPES.open)
                this.#options.onStream(this.#createStream(id), payload.toString());
            else
                this.#streams.get(id)?.receiveFrame(type, payload);
        }
        this.#pendingInput = input;
    }
}

// EXTERNAL MODULE: ./build/js/sandbox/supervisor/protocol.js
var protocol = __webpack_require__(33557);
;// CONCATENATED MODULE: ./build/js/sandbox/supervisor-connection.js







/** The timeout of every call except `wait`. For the first call, it includes the start of the container. */
const CALL_TIMEOUT_SECONDS = 180;
const SHUTDOWN_TIMEOUT_MS = 20_000;
const MAX_STDERR_LENGTH = 4000;
const UNCAUGHT_EXCEPTION_EXIT_CODE = 1;
/** The harness's end of the connection to one supervisor. It attributes each failure of a call to its cause. */
class SupervisorConnection {
    #channel;
    #options;
    #multiplexer;
    /** Resolves to undefined if the channel failed. */
    #channelExitCode;
    #listenersByPath = new Map();
    #stderr = '';
    #hasEnded = false;
    #hasResponded = false;
    #hasSpawnedCommand = false;
    #disconnectReason;
    /** Set once the supervisor is lost. It resolves to a factory for the error of each affected call. */
    #lossDiagnosis;
    constructor(channel, options = {}) {
        this.#channel = channel;
        this.#options = options;
        this.#multiplexer = new Multiplexer(channel.stdout, channel.stdin, {
            firstStreamId: 1,
            onStream: (stream, path) => (this.#listenersByPath.get(path) ?? (() => stream.destroy()))(stream),
            onProtocolError: ({ message }) => this.#disconnect({ message, isTimeout: false }),
        });
        channel.stderr.on('data', (chunk) => {
            this.#stderr = (this.#stderr + chunk).slice(-MAX_STDERR_LENGTH);
        });
        this.#channelExitCode = channel.exitCode
            .catch((error) => {
            this.#stderr += `\n${(0,errors/* getErrorMessage */.u1)(error)}`;
            return undefined;
        })
            .finally(() => this.#endStreams());
    }
    /**
     * Makes one of the `SupervisorCalls` and returns its result.
     *
     * @param signal Aborted when the calling sandbox closes.
     * @throws SandboxKilledError if code in the sandbox caused the failure.
     * @throws InputError if the image or its limits caused it.
     * @throws InfrastructureError if the engine or the machine caused it, or `signal` is aborted.
     */
    async call(name, request, signal) {
        const body = JSON.stringify(request);
        const timer = name === 'wait' ? undefined : this.#startCallTimer();
        let response;
        // A command can kill the supervisor before the response to `spawn` is sent.
        if (name === 'spawn' && !signal?.aborted)
            this.#hasSpawnedCommand = true;
        try {
            response = JSON.parse(await (0,consumers_.text)(this.openStream(`/call/${name}`, signal).end(body)));
        }
        catch (cause) {
            // If the supervisor has been lost, a call that is pending when its sandbox closes reports that loss instead.
            if (signal?.aborted && !this.#lossDiagnosis)
                throw new errors/* InfrastructureError */.EN(`The sandbox was closed during "${name}"`, { cause });
            if (!this.#hasEnded)
                this.#disconnect({ message: `Invalid response: ${(0,errors/* getErrorMessage */.u1)(cause)}`, isTimeout: false });
            this.#lossDiagnosis ??= this.#diagnoseLoss();
            throw (await this.#lossDiagnosis)(name);
        }
        finally {
            clearInterval(timer);
        }
        this.#hasResponded = true;
        if ('failure' in response)
            throw this.#createCallError(name, response.failure);
        if (name === 'reset')
            this.#hasSpawnedCommand = false;
        return response.result;
    }
    /**
     * Opens a stream to `path` of the supervisor, which is destroyed when `signal` is aborted.
     *
     * @throws InfrastructureError if the connection has ended, or the reason of `signal` if it is already aborted.
     */
    openStream(path, signal) {
        signal?.throwIfAborted();
        if (this.#hasEnded)
            throw new errors/* InfrastructureError */.EN('The sandbox has ended');
        const stream = this.#multiplexer.openStream(path);
        return signal ? (0,external_node_stream_.addAbortSignal)(signal, stream) : stream;
    }
    /**
     * Passes each connection to `endpoint` of the sandbox to `onConnection`, until `signal` is aborted.
     *
     * @returns False if the endpoint is in use.
     */
    async listen(endpoint, onConnection, signal) {
        const path = `/accept/${endpoint.host}/${endpoint.port}`;
        if (this.#listenersByPath.has(path))
            return false;
        let connectionCount = 0;
        this.#listenersByPath.set(path, (connection) => {
            // A connection can outlive its socket in the sandbox, so the supervisor's limit does not bound this count.
            if (connectionCount >= 2 * protocol/* MAX_CONNECTIONS */.tp)
                return void connection.destroy();
            connectionCount++;
            connection.once('close', () => connectionCount--);
            onConnection(signal ? (0,external_node_stream_.addAbortSignal)(signal, connection) : connection);
        });
        const removeListener = () => this.#listenersByPath.delete(path);
        let isListening = false;
        try {
            isListening = await this.call('listen', endpoint, signal);
            return isListening;
        }
        finally {
            if (isListening && !signal?.aborted)
                signal?.addEventListener('abort', removeListener);
            else
                removeListener();
        }
    }
    /** Returns the error for a failure that the sandbox's files, processes or ports caused. */
    createStateError(message) {
        return new (this.#hasSpawnedCommand ? sandbox_errors/* SandboxStateError */.xG : errors/* InfrastructureError */.EN)(message);
    }
    /** Sets whether the connection keeps the harness's event loop alive. */
    setReferenced(isReferenced) {
        this.#channel.setReferenced?.(isReferenced);
    }
    /**
     * Closes the supervisor's standard input, which makes it kill every command and exit.
     *
     * @returns Whether it exited with code 0 within the timeout. If not, the caller must clean up after it.
     */
    async close() {
        this.#channel.stdin.destroy();
        const timer = setTimeout(this.#channel.abort, this.#disconnectReason ? 0 : SHUTDOWN_TIMEOUT_MS);
        return (await this.#channelExitCode.finally(() => clearTimeout(timer))) === 0;
    }
    /** Counts interval ticks instead of elapsed time, so that time during which the harness is suspended is excluded. */
    #startCallTimer() {
        const { callTimeoutSeconds = CALL_TIMEOUT_SECONDS } = this.#options;
        const message = `The supervisor did not respond within ${callTimeoutSeconds} seconds`;
        let tickCount = 0;
        return setInterval(() => ++tickCount === callTimeoutSeconds && this.#disconnect({ message, isTimeout: true }), 1000).unref();
    }
    #disconnect(reason) {
        this.#disconnectReason ??= reason;
        this.#endStreams();
    }
    #endStreams() {
        this.#hasEnded = true;
        this.#multiplexer.destroyStreams(new errors/* InfrastructureError */.EN('The sandbox has ended'));
    }
    #createCallError(callName, failure) {
        if (failure.source === 'configuration')
            return new errors/* InputError */.dz(failure.message);
        const message = `The sandbox failed at "${callName}": ${failure.message}`;
        if (failure.source === 'sandbox-state')
            return this.createStateError(message);
        return new (failure.source === 'machine' ? errors/* InfrastructureError */.EN : Error)(message);
    }
    async #diagnoseLoss() {
        await this.close();
        const { container } = this.#options;
        const disconnectReason = this.#disconnectReason;
        const stderr = (0,subprocess/* getLastLines */.S)(this.#stderr);
        const channelExitCode = await this.#channelExitCode;
        // After a disconnect the harness itself has ended the channel, so the exit code says nothing about the cause.
        const exitCode = disconnectReason ? undefined : container ? container.parseExitCode(stderr) : channelExitCode;
        const exitSummary = channelExitCode === undefined ? 'The connection ended' : `It exited with ${channelExitCode}`;
        const reason = `${disconnectReason?.message ?? exitSummary}. ${stderr}`.trim();
        const configError = this.#hasResponded ? undefined : container?.findConfigError(stderr);
        if (configError)
            return () => configError;
        if (this.#hasResponded && (await this.#isCausedByCommand(exitCode)))
            return () => new sandbox_errors/* SandboxKilledError */.l8(`The code in the sandbox has killed the sandbox. ${reason}`);
        if (this.#hasResponded && exitCode === UNCAUGHT_EXCEPTION_EXIT_CODE)
            return (callName) => new Error(`The supervisor crashed during "${callName}". ${reason}`);
        return (callName) => new errors/* InfrastructureError */.EN(`The sandbox was lost during "${callName}". ${reason}`);
    }
    async #isCausedByCommand(exitCode = 0) {
        const { container } = this.#options;
        const isSignal = exitCode >= 128;
        // Even before any command, a patch's files can exhaust a container's memory.
        if (!this.#hasSpawnedCommand)
            return isSignal && container !== undefined;
        // A command can stop the supervisor, or leave more files than it can read in time.
        if (this.#disconnectReason?.isTimeout)
            return container?.isEngineResponsive() ?? true;
        return isSignal || (Boolean(container?.allowsRoot) && (exitCode > 0 || this.#disconnectReason !== undefined));
    }
}

;// CONCATENATED MODULE: ./build/js/sandbox/container/external-image.js



/**
 * Creates the sandbox of a container whose image is used as its author built it, and starts the image's entry point in
 * the background. The image's user, working directory and home directory apply unless `options` overrides them.
 *
 * @param destroy Removes the container. After an exception, the caller must call it.
 * @throws InputError if the image lacks the user, or the workspace cannot be created in it.
 */
async function createExternalImageSandbox(connection, options, { Config: imageConfig = {} }, destroy) {
    const imageUser = imageConfig.User || '0';
    const defaultUser = options.user ?? imageUser;
    const { workspace, home: accountHome } = await connection.call('prepareWorkspace', {
        user: defaultUser,
        workspace: options.workspace ?? (imageConfig.WorkingDir || '/'),
    });
    const imageHome = imageConfig.Env?.find((line) => line.startsWith('HOME='))?.slice('HOME='.length);
    const sandbox = new sandbox_sandbox/* Sandbox */.ak(connection, {
        directories: { ...CONTAINER_DIRECTORIES, workspace, home: options.env?.HOME ?? imageHome ?? accountHome },
        defaultUser,
        imageUser,
        env: options.env,
        keepsBackgroundProcesses: true,
        destroy,
    });
    if (imageConfig.Entrypoint?.length) {
        const words = [...imageConfig.Entrypoint, 'sh', '-c', 'sleep infinity'];
        await sandbox.spawn({ script: words.map(strings/* quoteShellWord */.BV).join(' '), user: imageUser, detach: true });
    }
    return sandbox;
}

;// CONCATENATED MODULE: ./build/js/sandbox/container/start-container.js










/** What the supervisor needs to write files for the sandbox's user, and to start and kill that user's commands. */
const SUPERVISOR_CAPABILITIES = ['CHOWN', 'DAC_OVERRIDE', 'FOWNER', 'KILL', 'SETGID', 'SETUID'];
/** What a container's first process prints, before the exit code, if the supervisor fails. */
const EXIT_MESSAGE_PREFIX = 'rubricon: the supervisor exited with ';
const SIGKILL_EXIT_CODE = 137;
/** Lets the supervisor listen on port 80 without a capability. It is Docker's default, but not Podman's. */
const SANDBOX_SYSCTLS = { 'net.ipv4.ip_unprivileged_port_start': '0' };
const DEFAULT_STORAGE_MIB = 4096;
const MAX_SHARED_MEMORY_MIB = 512;
const ENGINE_TIMEOUT_MS = 30_000;
const MIB = 2 ** 20;
/**
 * Returns the script of a container's first process.
 * - It unsets the proxy variables, because engines pass their own, including passwords, to every container.
 * - The shell remains process 1, because it reaps orphans and no signal from inside the container can kill it.
 * - Its own streams are redirected, because programs conventionally log to /proc/1/fd/1, which must not be the
 *   supervisor's output.
 */
const createInitScript = (storageMib) => `unset ${machine_settings/* PROXY_VARIABLES */.bD.join(' ')}
trap : INT
exec 3<&0 4>&1 5>&2 </dev/null >/dev/null 2>&1
(exec ${SUPERVISOR_COMMAND} --storage ${storageMib} <&3 >&4 2>&5 3<&- 4>&- 5>&-)
code=$?; [ $code = 0 ] || echo "${EXIT_MESSAGE_PREFIX}$code" >&5; exit $code`;
function parseExitCode(stderr) {
    const matches = [...stderr.matchAll(new RegExp(`${EXIT_MESSAGE_PREFIX}(\\d+)`, 'g'))];
    return matches.map(([, exitCode]) => Number(exitCode)).at(-1);
}
/** Interprets the `stderr` of a container whose supervisor never responded. */
function findConfigError(stderr, memoryMib) {
    const imageError = findShellError(stderr);
    if (imageError)
        return imageError;
    const exceedsMemoryLimit = parseExitCode(stderr) === SIGKILL_EXIT_CODE || /minimum memory limit|memory limit too low/i.test(stderr);
    if (!exceedsMemoryLimit)
        return undefined;
    return new errors/* InputError */.dz(`A container cannot start within the task's memory limit of ${memoryMib} MiB: ${stderr}`);
}
function selectPrivileges({ external }) {
    if (!external)
        return { kind: 'restricted', capabilities: SUPERVISOR_CAPABILITIES, sysctls: SANDBOX_SYSCTLS };
    return { kind: external.privileged ? 'privileged' : 'engine-default' };
}
/**
 * Starts a container with the limits of `environment`. Unless the image is external, this does not wait for the
 * supervisor, so a failure to start is thrown by the sandbox's first call.
 *
 * @param image The image of `environment`.
 * @param volumes The named volumes to mount, as in `ContainerSpec`.
 */
async function startContainerSandbox(engine, environment, image, volumes) {
    const { external } = environment;
    const name = `rubricon-${(0,external_node_crypto_.randomUUID)()}`;
    const channel = engine.startContainer({
        name,
        image: image.tag,
        script: createInitScript(environment.storage ?? DEFAULT_STORAGE_MIB),
        labels: { [HARNESS_PID_LABEL]: String(process.pid) },
        volumes,
        privileges: selectPrivileges(environment),
        cpuLimit: Math.min(environment.cpus, engine.cpuCount),
        memoryBytes: environment.memory * MIB,
        // Files in /dev/shm count as memory, and outlive the process that wrote them.
        sharedMemoryBytes: Math.min(MAX_SHARED_MEMORY_MIB, environment.memory / 4) * MIB,
        maxProcessCount: environment.processes,
    });
    const connection = new SupervisorConnection(channel, {
        container: {
            parseExitCode,
            findConfigError: (stderr) => findConfigError(stderr, environment.memory),
            isEngineResponsive: () => Promise.race([
                engine.inspectImage(image.tag).then(Boolean),
                (0,external_node_timers_promises_.setTimeout)(ENGINE_TIMEOUT_MS, false, { ref: false }),
            ]),
            allowsRoot: external !== undefined,
        },
    });
    async function destroyContainer() {
        if (!(await connection.close()))
            await engine.removeContainer(name).catch(() => { });
    }
    if (!external) {
        return new sandbox_sandbox/* Sandbox */.ak(connection, {
            directories: CONTAINER_DIRECTORIES,
            defaultUser: SANDBOX_USER,
            // An external image does not get this option, since it may run its own server on port 80 of every address.
            reservesHttpPort: true,
            destroy: destroyContainer,
        });
    }
    try {
        return await createExternalImageSandbox(connection, external, image, destroyContainer);
    }
    catch (error) {
        await destroyContainer();
        throw error;
    }
}

;// CONCATENATED MODULE: ./build/js/sandbox/container/container-provider.js


















const REGISTRIES_TIMEOUT_SECONDS = 60;
/**
 * Creates a provider whose sandboxes are containers of `engine`, and starts removing containers that earlier runs left.
 *
 * @param notify Receives progress messages about builds and installations.
 */
function createContainerProvider(engine, options, notify) {
    void removeOrphanedContainers(engine);
    const restoreOrCreate = createArchiveCache(options.remoteCache, notify);
    const imageStore = createImageStore(engine, options, notify, restoreOrCreate);
    async function createSandbox(environment, installedPackage, mountMode = 'ro') {
        const volumes = installedPackage ? [`${installedPackage.id}:${PACKAGE_MOUNT_PATH}:${mountMode}`] : [];
        return startContainerSandbox(engine, environment, await imageStore.ensureImage(environment), volumes);
    }
    /** Runs `environment.registries` in a new sandbox, so that no agent can influence which hosts are trusted. */
    async function queryRegistryHosts(environment) {
        const script = environment.registries;
        if (!script)
            return [];
        await using sandbox = await createSandbox(environment);
        const execResult = await sandbox
            .exec({ script, env: (0,machine_settings/* getMirrorEnvWithoutCredentials */.rp)() }, { timeoutSeconds: REGISTRIES_TIMEOUT_SECONDS })
            .catch(sandbox_errors/* rethrowAsInfrastructureError */.dN);
        if (execResult.code !== 0) {
            const message = `environment.registries "${script}" ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}: ${(0,subprocess/* getLastLines */.S)(execResult.output)}`;
            // The command has no network, so only a timeout can be an infrastructure error.
            throw new (execResult.timedOut ? errors/* InfrastructureError */.EN : errors/* InputError */.dz)(message);
        }
        const urls = execResult.output.match(/^https?:\/\/\S+/gm) ?? [];
        return urls.flatMap((url) => URL.parse(url)?.host ?? []);
    }
    const getRegistryHosts = (0,collections/* memoizeByKey */.l)((environment) => (0,retry/* retryInfrastructureErrors */.H)(() => queryRegistryHosts(environment)));
    const createInstallerSandbox = (installedPackage) => createSandbox(CONTAINER_INSTALLER_ENVIRONMENT, installedPackage, 'rw');
    const installPackage = (npmPackage) => retryBuild(() => installPackageInVolume(npmPackage, { createInstallerSandbox, restoreOrCreate, notify }).catch(sandbox_errors/* rethrowAsInfrastructureError */.dN));
    const { description, storageDirectory } = engine;
    return {
        kind: 'container',
        description,
        storageDirectory: storageDirectory && (0,external_node_fs_.existsSync)(storageDirectory) ? storageDirectory : undefined,
        // A container supports every environment.
        assertSupported: async () => { },
        prepareEnvironment: (environment) => imageStore.ensureImage(environment).then(({ tag, Id }) => `${tag} ${Id}`),
        createSandbox,
        installPackage: (0,collections/* memoizeByKey */.l)(installPackage, digest/* computeDigest */.MK),
        async openNetwork(sandbox, { trustedHosts, publicHosts, registriesFrom }) {
            const registryHosts = registriesFrom ? await getRegistryHosts(registriesFrom) : [];
            return startAllowListProxy(sandbox, { trustedHosts: [...trustedHosts, ...registryHosts], publicHosts });
        },
        async forwardPort(clientSandbox, serverSandbox, port, host) {
            await clientSandbox.listen((connection) => (0,network/* pipeBidirectional */.O)(connection, serverSandbox.connect(port, host)), port, host);
        },
    };
}

// EXTERNAL MODULE: ./node_modules/which/lib/index.js
var lib = __webpack_require__(11189);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/js/common/process.js
var common_process = __webpack_require__(52399);
// EXTERNAL MODULE: ./build/js/common/tree/disk.js
var disk = __webpack_require__(53678);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./build/js/sandbox/channel.js



/** Starts `program`, which is a supervisor or an engine's command that is attached to one, as a child process. */
function spawnChannel(program, args, options = {}) {
    // The child is detached so that Ctrl-C reaches only the harness, which then closes its sandboxes in order.
    const child = (0,external_node_child_process_.spawn)(program, args, { ...options, detached: true });
    const { pid, stdin, stdout, stderr } = child;
    const handles = [child, stdin, stdout, stderr];
    return {
        pid,
        stdin,
        stdout,
        stderr,
        exitCode: (0,external_node_events_.once)(child, 'close').then(([code, signal]) => code ?? 128 + external_node_os_.constants.signals[signal]),
        abort: () => void child.kill('SIGKILL'),
        setReferenced(isReferenced) {
            for (const handle of handles)
                handle[isReferenced ? 'ref' : 'unref']();
        },
    };
}

// EXTERNAL MODULE: ./build/js/sandbox/engines/engine.js
var engine = __webpack_require__(20118);
;// CONCATENATED MODULE: ./build/js/sandbox/engines/cli-engine.js











const MAX_OUTPUT_BYTES = 256 << 20;
/**
 * Connects to Docker or Podman through its own command, which applies the user's contexts and registry logins.
 *
 * @throws InfrastructureError if the engine does not respond.
 */
async function connectCliEngine(program) {
    const runCommand = async (...args) => String(await (0,subprocess/* runProgram */.m)(program, args));
    const queryJson = async (...args) => (0,engine/* parseEngineJson */.W)(await runCommand(...args));
    const info = await queryJson('info', '--format', '{{json .}}');
    const cpuCount = Number(info.NCPU ?? info.host?.cpus);
    if (!(cpuCount > 0))
        throw new errors/* InfrastructureError */.EN(info.ServerErrors?.[0] ?? 'it does not respond');
    const isPodman = Boolean(info.host);
    // Both engines reject a limit that they cannot apply, and systemd often withholds this controller from a rootless one.
    const supportsCpuLimit = info.CpuCfsQuota ?? info.host?.cgroupControllers?.includes('cpu') ?? true;
    const env = {
        ...process.env,
        // Only the engine's default builder can read the engine's images and add its result to them.
        BUILDX_BUILDER: info.ClientInfo?.Context,
        // An attestation has a timestamp, so with the containerd image store it would give each build another image id.
        BUILDX_NO_DEFAULT_ATTESTATIONS: '1',
        BUILDKIT_PROGRESS: 'plain',
    };
    /** Runs a command that can take minutes, and that is therefore killed if the harness is interrupted. */
    const runLongCommand = (args, signal = common_process/* interruptSignal */.CW) => (0,external_node_util_.promisify)(external_node_child_process_.execFile)(program, args, {
        env,
        signal: AbortSignal.any([signal, common_process/* interruptSignal */.CW]),
        maxBuffer: MAX_OUTPUT_BYTES,
    }).then(({ stdout }) => stdout, (cause) => {
        if (common_process/* interruptSignal */.CW.aborted)
            throw new errors/* NonRetryableError */.OI((0,errors/* getErrorMessage */.u1)(common_process/* interruptSignal */.CW.reason));
        const output = `${cause.stdout}\n${cause.stderr}`.trim() || (0,errors/* getErrorMessage */.u1)(cause);
        if (args[0] === 'build')
            throw new BuildError(`${program} build failed`, output);
        throw new errors/* InfrastructureError */.EN(`${program} ${args[0]} failed: ${(0,subprocess/* getLastLines */.S)(output)}`, { cause });
    });
    return {
        cpuCount,
        description: `${program} ${info.ServerVersion ?? info.version?.Version}`,
        storageDirectory: info.DockerRootDir ?? info.store?.graphRoot,
        inspectImage: (tag) => queryJson('image', 'inspect', tag).then(([image]) => image, engine/* ignoreEngineFailure */.Pt),
        saveImage: async (tag, archivePath) => void (await runLongCommand(['save', '--output', archivePath, tag])),
        loadImage: async (archivePath) => void (await runLongCommand(['load', '--quiet', '--input', archivePath])),
        async pullImage(reference, tag) {
            await runLongCommand(['pull', '--quiet', reference]);
            await runCommand('tag', reference, tag);
        },
        async pushImage(tag, targetReference) {
            if (isPodman)
                throw new errors/* InputError */.dz("Pushing images requires Docker, which reports an image's digest in the registry.");
            await runCommand('tag', tag, targetReference);
            // `RepoDigests` abbreviates Docker Hub's names, and with the containerd image store it holds the local digest.
            const [, digest] = /\bdigest: (sha256:[0-9a-f]{64})/.exec(await runLongCommand(['push', targetReference])) ?? [];
            if (!digest)
                throw new errors/* InfrastructureError */.EN(`Docker reports no digest for ${targetReference}`);
            return `${targetReference.slice(0, targetReference.lastIndexOf(':'))}@${digest}`;
        },
        async buildImage({ tag, context, baseImage, inheritedVariables, signal }) {
            await using directory = await (0,filesystem/* createDisposableDirectory */.mt)();
            (0,disk/* writeTree */.WM)(directory.path, context);
            // The variables are passed by name, so that a proxy's password does not appear on the command line.
            const buildArgs = repeatFlag('--build-arg', [`BASE_IMAGE=${baseImage}`, ...inheritedVariables]);
            const options = ['--network', 'host', '--force-rm', '--tag', tag, ...buildArgs];
            await runLongCommand(['build', ...options, directory.path], signal);
        },
        // Podman leaves a file named `oom` in its working directory.
        startContainer: (spec) => spawnChannel(program, createRunArgs(spec, supportsCpuLimit), { cwd: (0,external_node_os_.tmpdir)() }),
        async listUnstartedContainers(labelName) {
            const filters = repeatFlag('--filter', ['status=created', `label=${labelName}`]);
            const ids = (await runCommand('ps', '--all', '--quiet', ...filters)).match(/\w+/g) ?? [];
            const readLabel = (id) => queryJson('inspect', id).then(([container]) => container?.Config.Labels[labelName], engine/* ignoreEngineFailure */.Pt);
            return Promise.all(ids.map(async (id) => ({ id, labelValue: await readLabel(id) })));
        },
        removeContainer: async (nameOrId) => void (await runCommand('rm', '--force', nameOrId)),
    };
}
const repeatFlag = (flag, values) => values.flatMap((value) => [flag, value]);
const formatAssignments = (values) => Object.entries(values).map(([name, value]) => `${name}=${value}`);
function createRunArgs(spec, supportsCpuLimit) {
    const { privileges, memoryBytes } = spec;
    return [
        ...['run', '--rm', '--interactive', '--name', spec.name, '--log-driver', 'none', '--network', 'none'],
        ...repeatFlag('--label', formatAssignments(spec.labels)),
        ...repeatFlag('--volume', spec.volumes),
        ...(supportsCpuLimit ? ['--cpus', `${spec.cpuLimit}`] : []),
        ...['--pids-limit', `${spec.maxProcessCount}`, '--shm-size', `${spec.sharedMemoryBytes}`],
        ...['--memory', `${memoryBytes}`, '--memory-swap', `${memoryBytes}`],
        ...(privileges.kind === 'restricted'
            ? [
                '--security-opt',
                'no-new-privileges',
                '--cap-drop',
                'ALL',
                ...repeatFlag('--cap-add', privileges.capabilities),
                ...repeatFlag('--sysctl', formatAssignments(privileges.sysctls)),
            ]
            : []),
        ...(privileges.kind === 'privileged' ? ['--privileged'] : []),
        ...['--user', '0:0', '--entrypoint', '/bin/sh', spec.image, '-c', spec.script],
    ];
}

// EXTERNAL MODULE: ./node_modules/tar-stream/index.js
var tar_stream = __webpack_require__(56118);
// EXTERNAL MODULE: ./build/js/common/json.js
var common_json = __webpack_require__(78810);
;// CONCATENATED MODULE: ./build/js/sandbox/engines/buildkit-trace.js
/** Field numbers in BuildKit's control.proto: `StatusResponse.logs` and `VertexLog.msg`. */
const LOGS_FIELD = 3;
const MESSAGE_FIELD = 4;
const LENGTH_DELIMITED = 2;
/** Yields the values of `fieldNumber` in a protocol buffer whose fields are all varints or length-delimited. */
function* readFields(message, fieldNumber) {
    let offset = 0;
    function readVarint() {
        const byte = message[offset++] ?? 0;
        return byte < 128 ? byte : byte - 128 + 128 * readVarint();
    }
    while (offset < message.length) {
        const [tag, value] = [readVarint(), readVarint()];
        if (tag % 8 !== LENGTH_DELIMITED)
            continue;
        if (tag >> 3 === fieldNumber)
            yield message.subarray(offset, offset + value);
        offset += value;
    }
}
/** Returns what the build's commands printed, from one `moby.buildkit.trace` event of Docker's API. */
function decodeBuildLog(base64) {
    const logs = [...readFields(Buffer.from(base64, 'base64'), LOGS_FIELD)];
    return Buffer.concat(logs.flatMap((log) => [...readFields(log, MESSAGE_FIELD)])).toString();
}

;// CONCATENATED MODULE: ./build/js/sandbox/engines/docker-api.js










/** The N of the newest API version 1.N that the tests have run against. */
const MAX_MINOR_VERSION = 55;
/** The engine responded with an error status. */
class EngineResponseError extends errors/* InfrastructureError */.EN {
}
/** Rethrows a failure of the connection to the engine. */
function rethrowConnectionError(cause) {
    if (common_process/* interruptSignal */.CW.aborted)
        throw new errors/* NonRetryableError */.OI((0,errors/* getErrorMessage */.u1)(common_process/* interruptSignal */.CW.reason), { cause });
    throw new errors/* InfrastructureError */.EN(`The connection to the engine failed: ${(0,errors/* getErrorMessage */.u1)(cause)}`, { cause });
}
const readText = (response) => (0,consumers_.text)(response).catch(rethrowConnectionError);
async function createResponseError(response) {
    const body = await readText(response);
    const json = (0,common_json/* tryParseJson */.B)(body);
    return new EngineResponseError(`The engine responded with status ${response.statusCode}: ${(0,common_json/* isObject */.G)(json) ? json.message : body.trim()}`);
}
/**
 * A minimal client for Docker's API on a Unix socket. Every failure is an InfrastructureError. The dockerode library is
 * not an option, because its SSH dependency cannot be bundled as an ES module.
 */
class DockerApi {
    #socketPath;
    /** The N of the negotiated version 1.N. */
    minorVersion;
    constructor(socketPath, minorVersion) {
        this.#socketPath = socketPath;
        this.minorVersion = minorVersion;
    }
    /** Uses the engine's version of the API, or the newest tested one if the engine is newer and still accepts it. */
    static async connect(socketPath) {
        const versions = await new DockerApi(socketPath, undefined).requestJson('GET', '/version');
        const [newestVersion = 0, oldestVersion = 0] = [versions.ApiVersion, versions.MinAPIVersion].map((version) => Number(version?.split('.')[1]) || undefined);
        if (!newestVersion)
            throw new errors/* InfrastructureError */.EN('The engine reports no ApiVersion');
        return new DockerApi(socketPath, Math.max(oldestVersion, Math.min(newestVersion, MAX_MINOR_VERSION)));
    }
    #createRequest(path, options) {
        const prefix = this.minorVersion === undefined ? '' : `/v1.${this.minorVersion}`;
        return (0,external_node_http_.request)({ ...options, socketPath: this.#socketPath, path: prefix + path, agent: false }).on('error', () => { });
    }
    /**
     * Sends a request to `path`, which excludes the version prefix, and returns the response with its body unread.
     *
     * @throws EngineResponseError if the status is 300 or more.
     */
    async sendRequest(method, path, body, signal) {
        const headers = { 'content-type': body instanceof external_node_stream_.Readable ? 'application/x-tar' : 'application/json' };
        const clientRequest = this.#createRequest(path, { method, headers, signal });
        if (body instanceof external_node_stream_.Readable)
            (0,external_node_stream_promises_.pipeline)(body, clientRequest).catch(() => { });
        else
            clientRequest.end(JSON.stringify(body));
        const [response] = (await (0,external_node_events_.once)(clientRequest, 'response').catch(rethrowConnectionError));
        if ((response.statusCode ?? 500) < 300)
            return response;
        throw await createResponseError(response);
    }
    async requestText(...args) {
        return readText(await this.sendRequest(...args));
    }
    async requestJson(...args) {
        return (0,engine/* parseEngineJson */.W)(await this.requestText(...args));
    }
    /**
     * Requests a build, a pull or a load. The engine responds to these with status 200 at once, and reports a failure in
     * the stream of events that follows.
     *
     * @returns Whether an event reported a failure, and the text of all events.
     */
    async followProgress(path, body, signal = common_process/* interruptSignal */.CW) {
        const response = await this.requestText('POST', path, body, AbortSignal.any([signal, common_process/* interruptSignal */.CW]));
        const events = (response.match(/[^\r\n]+/g) ?? []).map((line) => (0,engine/* parseEngineJson */.W)(line));
        const parts = events.map(({ id, stream = '', aux, errorDetail }) => {
            if (errorDetail)
                return `\n${errorDetail.message}`;
            return id === 'moby.buildkit.trace' && typeof aux === 'string' ? decodeBuildLog(aux) : stream;
        });
        return { hasFailed: events.some(({ errorDetail }) => errorDetail), output: parts.join('') };
    }
    /** Returns the connection that carries the standard streams of a container that has not started. */
    attachContainer(name) {
        const path = `/containers/${name}/attach?stream=1&stdin=1&stdout=1&stderr=1`;
        return new Promise((resolve, reject) => {
            this.#createRequest(path, { method: 'POST', headers: { connection: 'Upgrade', upgrade: 'tcp' } })
                .on('upgrade', (_response, socket) => resolve(socket))
                .on('response', ({ statusCode }) => reject(new Error(`the attach request received status ${statusCode}`)))
                .on('error', reject)
                .end();
        }).catch(rethrowConnectionError);
    }
}

;// CONCATENATED MODULE: ./build/js/sandbox/engines/socket-engine.js












/**
 * From API 1.55, BuildKit pulls public images without a gRPC session. Older engines use the classic
 * builder, which is deprecated and lacks heredocs and `RUN --mount`.
 */
const MIN_BUILDKIT_MINOR_VERSION = 55;
/** The header of an output frame is the stream's number (1 byte), three zeros and the payload's length (4 bytes). */
const FRAME_HEADER_BYTES = 8;
/**
 * Connects to Docker through its API on a Unix socket. A workflow job that runs in a `container:` has this socket but
 * no `docker` command.
 *
 * @throws InfrastructureError if the engine does not respond.
 */
async function connectSocketEngine(socketPath) {
    const api = await DockerApi.connect(socketPath);
    const info = await api.requestJson('GET', '/info');
    async function transferImage(path, archive) {
        const { hasFailed, output } = await api.followProgress(path, archive);
        if (hasFailed)
            throw new errors/* InfrastructureError */.EN((0,subprocess/* getLastLines */.S)(output));
    }
    return {
        cpuCount: info.NCPU,
        description: `docker ${info.ServerVersion}, through its socket`,
        inspectImage: (tag) => api.requestJson('GET', `/images/${tag}/json`).catch(engine/* ignoreEngineFailure */.Pt),
        async saveImage(tag, archivePath) {
            const archive = await api.sendRequest('GET', `/images/${tag}/get`, undefined, common_process/* interruptSignal */.CW);
            await (0,external_node_stream_promises_.pipeline)(archive, (0,external_node_fs_.createWriteStream)(archivePath)).catch(rethrowConnectionError);
        },
        loadImage: (archivePath) => transferImage('/images/load?quiet=1', (0,external_node_fs_.createReadStream)(archivePath)),
        async pullImage(reference, tag) {
            await transferImage(`/images/create?${new URLSearchParams({ fromImage: reference })}`);
            const [repo = '', tagName = ''] = tag.split(':');
            await api.requestText('POST', `/images/${reference}/tag?${new URLSearchParams({ repo, tag: tagName })}`);
        },
        pushImage() {
            throw new errors/* InputError */.dz('Pushing images requires the docker command, which holds the registry logins.');
        },
        async buildImage({ tag, context, baseImage, inheritedVariables, signal }) {
            const buildargs = JSON.stringify({ BASE_IMAGE: baseImage, ...(0,machine_settings/* pickEnvVariables */.UV)(inheritedVariables) });
            const version = Number(api.minorVersion) >= MIN_BUILDKIT_MINOR_VERSION ? '2' : '1';
            const query = new URLSearchParams({ t: tag, networkmode: 'host', forcerm: '1', buildargs, version });
            const { hasFailed, output } = await api
                .followProgress(`/build?${query}`, createTarStream(context), signal)
                .catch((error) => {
                // A Dockerfile that does not parse is rejected before the first event.
                if (error instanceof EngineResponseError)
                    return { hasFailed: true, output: error.message };
                throw error;
            });
            if (hasFailed)
                throw new BuildError('docker build failed', output);
        },
        startContainer: (spec) => startAttachedContainer(api, spec.name, createContainerConfig(spec, info.CpuCfsQuota)),
        async listUnstartedContainers(labelName) {
            const filters = JSON.stringify({ status: ['created'], label: [labelName] });
            const containers = await api.requestJson('GET', `/containers/json?${new URLSearchParams({ all: '1', filters })}`);
            return containers.map(({ Id, Labels }) => ({ id: Id, labelValue: Labels[labelName] }));
        },
        removeContainer: async (nameOrId) => void (await api.requestText('DELETE', `/containers/${nameOrId}?force=1&v=1`)),
    };
}
/** Creates, attaches to and starts a container, as `docker run --rm --interactive` does. */
function startAttachedContainer(api, name, config) {
    const [stdin, stdout, stderr] = [new external_node_stream_.PassThrough(), new external_node_stream_.PassThrough(), new external_node_stream_.PassThrough()];
    const abortController = new AbortController();
    const { signal } = abortController;
    async function runContainer() {
        await api.requestText('POST', `/containers/create?name=${name}`, config);
        // This is requested before the start, since Docker may never respond for a container that it is already removing.
        const waitPath = `/containers/${name}/wait?condition=removed`;
        const removal = api.requestJson('POST', waitPath, undefined, signal);
        removal.catch(() => { });
        const socket = await api.attachContainer(name);
        const outputEnded = demultiplexOutput(socket, stdout, stderr).catch(() => { });
        await api.requestText('POST', `/containers/${name}/start`).catch((error) => {
            socket.destroy();
            throw error;
        });
        if (stdin.destroyed)
            socket.end();
        else
            stdin.once('close', () => socket.end()).pipe(socket);
        await Promise.race([outputEnded, (0,external_node_events_.once)(signal, 'abort')]);
        socket.destroy();
        return (await removal).StatusCode;
    }
    const abort = () => abortController.abort();
    return { stdin, stdout, stderr, exitCode: runContainer().finally(abort), abort };
}
/** Returns the body of a request to /containers/create. */
function createContainerConfig(spec, supportsCpuLimit) {
    const { privileges, memoryBytes } = spec;
    return {
        Image: spec.image,
        User: '0:0',
        Entrypoint: ['/bin/sh'],
        Cmd: ['-c', spec.script],
        Labels: spec.labels,
        OpenStdin: true,
        StdinOnce: true,
        HostConfig: {
            Binds: spec.volumes,
            AutoRemove: true,
            LogConfig: { Type: 'none' },
            NetworkMode: 'none',
            NanoCpus: supportsCpuLimit ? Math.round(spec.cpuLimit * 1e9) : 0,
            PidsLimit: spec.maxProcessCount,
            ShmSize: spec.sharedMemoryBytes,
            Memory: memoryBytes,
            MemorySwap: memoryBytes,
            Privileged: privileges.kind === 'privileged',
            ...(privileges.kind === 'restricted' && {
                SecurityOpt: ['no-new-privileges'],
                CapDrop: ['ALL'],
                CapAdd: privileges.capabilities,
                Sysctls: privileges.sysctls,
            }),
        },
    };
}
function createTarStream(tree) {
    const tar = (0,tar_stream.pack)();
    for (const [name, { kind, content }] of tree) {
        if (kind === 'link')
            tar.entry({ name, type: 'symlink', linkname: content.toString() });
        else
            tar.entry({ name, mode: kind === 'executable' ? 0o755 : 0o644 }, content);
    }
    tar.finalize();
    return external_node_stream_.Readable.from(tar);
}
/** Separates a container's standard output and standard error, which the engine sends as frames on one connection. */
async function demultiplexOutput(socket, stdout, stderr) {
    let input = Buffer.alloc(0);
    for await (const chunk of socket) {
        input = Buffer.concat([input, chunk]);
        while (input.length >= FRAME_HEADER_BYTES) {
            const frameBytes = FRAME_HEADER_BYTES + input.readUInt32BE(4);
            if (input.length < frameBytes)
                break;
            (input[0] === 1 ? stdout : stderr).write(input.subarray(FRAME_HEADER_BYTES, frameBytes));
            input = input.subarray(frameBytes);
        }
    }
}

;// CONCATENATED MODULE: ./build/js/sandbox/engines/find-engine.js






async function connectEngine(engineName) {
    if (await lib(engineName, { nothrow: true }))
        return connectCliEngine(engineName);
    const socketPath = (process.env.DOCKER_HOST || 'unix:///var/run/docker.sock').replace('unix://', '');
    if (engineName === 'docker' && (0,external_node_fs_.existsSync)(socketPath))
        return connectSocketEngine(socketPath);
    throw new errors/* InputError */.dz('not installed');
}
/**
 * Connects to the engine `requestedName` or, by default, to the first of Docker and Podman that responds.
 *
 * @throws InputError with the reason for each engine, if none is available.
 */
async function findEngine(requestedName) {
    const failureLines = [];
    for (const engineName of requestedName ? [requestedName] : engine/* ENGINE_NAMES */.Gw) {
        try {
            return await connectEngine(engineName);
        }
        catch (error) {
            if ((0,errors/* getErrorOwner */.eR)(error) === 'internal')
                throw error;
            // Even when it fails, `info` prints its JSON, which does not help the user.
            const reason = (0,errors/* getErrorMessage */.u1)(error)
                .split('\n')
                .findLast((line) => !line.includes('{"'));
            failureLines.push(`- ${engineName}: ${reason ?? 'it does not respond'}`);
        }
    }
    const advice = 'Start Docker or Podman, or pass --sandbox host to run on this machine, where no file is hidden.';
    throw new errors/* InputError */.dz(['No container engine is available.', ...failureLines, advice].join('\n'));
}

;// CONCATENATED MODULE: ./build/js/sandbox/supervisor/process-tags.js
// A process can change its parent, its process group and its environment, but it keeps its resource limits. Each command
// therefore gets a CPU-time limit of several decades, whose exact value is a tag that identifies the command and that
// all its descendants inherit. Linux shows the limit in /proc.


/** The number of tags that each supervisor has. */
const MAX_COMMAND_COUNT = 1000;
/** Processes can fork while they are being killed, so the search is repeated. */
const MAX_KILL_ROUNDS = 500;
const computeProcessTag = (supervisorPid, commandId) => 1e9 + supervisorPid * MAX_COMMAND_COUNT + commandId;
/** Sends SIGKILL to `pid`, which follows the conventions of kill(2). */
function killProcess(pid) {
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
        // The process has already exited.
    }
}
/**
 * Kills tagged processes until none remains. It has no effect on systems other than Linux.
 *
 * @param commandId The command whose processes are killed. Defaults to all commands of the supervisor.
 */
async function killTaggedProcesses(supervisorPid, commandId) {
    if (process.platform !== 'linux')
        return;
    const minTag = computeProcessTag(supervisorPid, commandId ?? 0);
    const maxTag = computeProcessTag(supervisorPid, commandId ?? MAX_COMMAND_COUNT - 1);
    for (let round = 0; round < MAX_KILL_ROUNDS; round++) {
        const pids = (0,external_node_fs_.readdirSync)('/proc').filter((name) => /^\d+$/.test(name) && isAliveWithTag(name, minTag, maxTag));
        if (pids.length === 0)
            return;
        for (const pid of pids)
            killProcess(Number(pid));
        await (0,external_node_timers_promises_.setTimeout)(2);
    }
}
function isAliveWithTag(pid, minTag, maxTag) {
    try {
        const tag = Number(/^Max cpu time\s+(\d+)/m.exec((0,external_node_fs_.readFileSync)(`/proc/${pid}/limits`, 'utf8'))?.[1]);
        return tag >= minTag && tag <= maxTag && !/^State:\s+Z/m.test((0,external_node_fs_.readFileSync)(`/proc/${pid}/status`, 'utf8'));
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./build/js/sandbox/host/supervisor-pool.js
// Starting a supervisor takes longer than the rest of a small trial, so host sandboxes reuse idle supervisors.








const idleSupervisors = [];
process.on('beforeExit', () => {
    for (const supervisor of idleSupervisors.splice(0)) {
        supervisor.connection.setReferenced(true);
        void stopSupervisor(supervisor);
    }
});
async function startSupervisor() {
    const rootDirectory = await (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'rubricon-')));
    const args = [(0,external_node_path_.join)(package_root/* packageRoot */.Z, 'dist/supervisor/index.js'), '--remove', rootDirectory];
    const env = { PATH: [process.env.PATH, (0,external_node_path_.dirname)(process.execPath)].join(external_node_path_.delimiter), LANG: 'C.UTF-8' };
    const channel = spawnChannel(process.execPath, args, { cwd: rootDirectory, env });
    return { connection: new SupervisorConnection(channel), rootDirectory, pid: channel.pid };
}
async function stopSupervisor({ connection, rootDirectory, pid }) {
    if (await connection.close())
        return;
    // The supervisor did not shut down cleanly, so its processes and files may remain.
    if (pid)
        await killTaggedProcesses(pid);
    await (0,filesystem/* forceRemoveDirectory */.Bt)(rootDirectory);
}
/** Returns an idle or new supervisor, for the exclusive use of one sandbox until `releaseSupervisor`. */
async function acquireSupervisor() {
    const supervisor = idleSupervisors.pop() ?? (await startSupervisor());
    supervisor.connection.setReferenced(true);
    return supervisor;
}
/** Kills a sandbox's processes, removes `sandboxDirectory`, and returns the supervisor to the pool if it still works. */
async function releaseSupervisor(supervisor, sandboxDirectory) {
    try {
        await supervisor.connection.call('reset', sandboxDirectory);
        supervisor.connection.setReferenced(false);
        idleSupervisors.push(supervisor);
    }
    catch {
        await stopSupervisor(supervisor);
    }
}

;// CONCATENATED MODULE: ./build/js/sandbox/host/host-provider.js

















const getNetworkEnv = () => (0,machine_settings/* pickEnvVariables */.UV)([...machine_settings/* PROXY_VARIABLES */.bD, ...machine_settings/* MIRROR_VARIABLES */.sP, ...machine_settings/* CA_VARIABLES */.L8]);
const copyDirectory = (source, destination) => (0,subprocess/* runProgram */.m)('cp', ['-a', `${source}/.`, destination]);
/**
 * Creates a provider that runs commands as plain processes in temporary directories. It hides no file and filters no
 * traffic.
 *
 * @param notify Receives a message for each installation.
 */
function createHostProvider(notify) {
    const ensureDependencies = (0,collections/* memoizeByKey */.l)((environment) => retryBuild(() => installDependencies(environment, notify).catch(sandbox_errors/* rethrowAsInfrastructureError */.dN)), getDependencyDirectory);
    return {
        kind: 'host',
        description: 'the host, which hides no file',
        async assertSupported({ requires, external }) {
            if (external)
                throw new errors/* InputError */.dz('it runs only in its own image. Use --sandbox container');
            for (const program of requires) {
                if (await lib(program, { nothrow: true }))
                    continue;
                throw new errors/* InputError */.dz(`the host sandbox needs "${program}" on the PATH. Install it, or use --sandbox container`);
            }
        },
        prepareEnvironment: (environment) => ensureDependencies(environment).then(() => undefined),
        async createSandbox(environment) {
            await ensureDependencies(environment);
            const sandbox = await createEmptySandbox();
            try {
                if (environment.setup)
                    await copyDirectory(getDependencyDirectory(environment), sandbox.directories.workspace);
                return sandbox;
            }
            catch (error) {
                await sandbox.close();
                throw error;
            }
        },
        async installPackage(npmPackage) {
            const environment = createHostInstallerEnvironment(npmPackage);
            await ensureDependencies(environment);
            const binPath = getBinPath(getDependencyDirectory(environment), npmPackage);
            return { id: npmPackage.name, binPath, nodePath: process.execPath };
        },
        openNetwork: async () => ({
            env: getNetworkEnv(),
            reachedHosts: new Set(),
            blockedHosts: new Set(),
            unlistedBlockedRequestCount: 0,
            failedHosts: new Set(),
            close: async () => { },
            [Symbol.asyncDispose]: async () => { },
        }),
        forwardPort: async () => { },
    };
}
async function createEmptySandbox() {
    const supervisor = await acquireSupervisor();
    const sandboxDirectory = await (0,promises_.mkdtemp)((0,external_node_path_.join)(supervisor.rootDirectory, 'sandbox-'));
    const directories = {
        workspace: (0,external_node_path_.join)(sandboxDirectory, 'workspace'),
        home: (0,external_node_path_.join)(sandboxDirectory, 'home'),
        tmp: (0,external_node_path_.join)(sandboxDirectory, 'tmp'),
        scratch: (0,external_node_path_.join)(sandboxDirectory, 'scratch'),
    };
    await Promise.all(Object.values(directories).map((directory) => (0,promises_.mkdir)(directory)));
    return new sandbox_sandbox/* Sandbox */.ak(supervisor.connection, {
        directories,
        env: { TMPDIR: directories.tmp },
        destroy: () => releaseSupervisor(supervisor, sandboxDirectory),
    });
}
/** Returns the cache directory for the result of `setup`. It depends on the ABI, because it may hold native modules. */
function getDependencyDirectory({ setup, manifests, installs }) {
    const cacheKey = (0,digest/* computeDigest */.MK)([setup, manifests, installs, process.platform, getCpuKey(), process.versions.modules]);
    return (0,filesystem/* getCachePath */.Ej)('installs', cacheKey.slice(0, 24));
}
/** Runs `environment.setup` and caches the files that it creates, unless they are cached already. */
async function installDependencies(environment, notify) {
    const { setup, manifests } = environment;
    if (!setup)
        return;
    await (0,filesystem/* populateCacheDirectory */.gw)(getDependencyDirectory(environment), async (stagingDirectory) => {
        notify(`Installing: ${setup}`);
        await using sandbox = await createEmptySandbox();
        const { workspace } = sandbox.directories;
        await sandbox.writeFiles(workspace, manifests);
        // No agent has modified these manifests, so the installation may use the user's own settings and download cache.
        const execResult = await sandbox.exec({ script: setup, env: { ...getNetworkEnv(), HOME: (0,external_node_os_.homedir)() } }, { timeoutSeconds: provider/* SETUP_TIMEOUT_SECONDS */.S });
        if (execResult.code !== 0)
            throw new BuildError(`"${setup}" ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}`, execResult.output, execResult.signal === null);
        await sandbox.removePaths(workspace, [...manifests.keys()]);
        await copyDirectory(workspace, stagingDirectory);
    });
}

;// CONCATENATED MODULE: ./build/js/sandbox/select-provider.js



/**
 * Creates the provider that `options.kind` names. It never falls back from containers to the host, because that would
 * expose the hidden checks to the agent without the user's consent.
 *
 * @param notify Receives progress messages about builds and installations.
 * @throws InputError if containers are requested and no engine is available.
 */
async function selectSandboxProvider(options, notify) {
    if (options.kind === 'host')
        return createHostProvider(notify);
    return createContainerProvider(await findEngine(options.engineName), options, notify);
}

// EXTERNAL MODULE: ./build/js/suite/formats/preflight.js
var preflight = __webpack_require__(56365);
// EXTERNAL MODULE: ./build/js/suite/task.js
var suite_task = __webpack_require__(97756);
;// CONCATENATED MODULE: ./build/js/runner/plan/rejections.js
// Finds the tasks that `run` rejects before any trial starts. It needs no container engine.




/**
 * Returns the tasks that cannot run with `settings`, or that the agent of one of `arms` does not support, each with its
 * first reason.
 */
async function findRejections(settings, tasks, arms = []) {
    const rejections = [];
    for (const task of new Set(tasks)) {
        try {
            await assertTaskRunnable(settings, task);
            for (const { agent } of arms)
                (0,registry/* getAgent */.W)(agent).assertSupportsTask?.(task);
        }
        catch (error) {
            if (!(error instanceof errors/* InputError */.dz))
                throw error;
            rejections.push({ task: task.id, reason: error.message });
        }
    }
    return rejections;
}
/** @throws InputError that names the first of `tasks` that cannot run with `settings`. */
async function assertTasksRunnable(settings, tasks) {
    const [rejection] = await findRejections(settings, tasks);
    if (rejection)
        throw new errors/* InputError */.dz(`${rejection.task}: ${rejection.reason}`);
}
async function assertTaskRunnable(settings, task) {
    if (task.unsupportedReason)
        throw new errors/* InputError */.dz(task.unsupportedReason);
    const environments = (0,suite_task/* listEnvironments */.DO)(task);
    const mayBePrivileged = settings.privilegedTaskIds.some((id) => id.toLowerCase() === task.id.toLowerCase());
    if (!mayBePrivileged && environments.some(({ external }) => external?.privileged)) {
        throw new errors/* InputError */.dz('it needs a privileged container, from which an agent can take over this machine and its keys. To allow that, list its id in "allow-privileged".');
    }
    if (settings.sandbox === 'host')
        await Promise.all(environments.map(createHostProvider(() => { }).assertSupported));
}

// EXTERNAL MODULE: ./build/js/common/git/tree-operations.js
var tree_operations = __webpack_require__(47968);
// EXTERNAL MODULE: ./build/js/common/input/json-file.js
var json_file = __webpack_require__(31006);
// EXTERNAL MODULE: ./build/js/common/redaction.js
var redaction = __webpack_require__(41983);
// EXTERNAL MODULE: ./build/js/results/run-reader.js
var run_reader = __webpack_require__(76120);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./build/js/results/schema.js
var schema = __webpack_require__(53832);
;// CONCATENATED MODULE: ./build/js/runner/trial/sealed-patch.js
// Redaction changes an agent's code, and so could change its score. The exact patch is therefore stored too, encrypted
// with a key that is derived from the secrets in it: only someone who already has all of them can read it.





const SEALED_PATCH_FILE = 'patch.sealed.json';
const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const sealedPatchSchema = schemas/* object */.Ikc({
    /** How the evaluators graded the exact patch. It is empty if they did not. */
    items: schemas/* array */.YOg(schema/* itemResultSchema */.eA.pick({ id: true, outcome: true, score: true })),
    /**
     * It is missing if only the redacted patch was stored. `secretIds` identify the secrets that the key is derived from.
     */
    encrypted: schemas/* object */.Ikc({ salt: schemas/* string */.YjP(), secretIds: schemas/* array */.YOg(schemas/* string */.YjP()), tag: schemas/* string */.YjP(), data: schemas/* string */.YjP() })
        .optional(),
});
/** Returns the grades that depend on the exact code. The judge reads only redacted code. */
const listEvaluatorGrades = (items) => items.filter(({ method }) => method !== 'llm').map(({ id, outcome, score }) => ({ id, outcome, score }));
/** Maps each secret's id to its part of the key. scrypt makes it slow to guess a secret from its id. */
async function deriveKeyParts(secrets, salt) {
    const deriveBytes = (0,external_node_util_.promisify)(external_node_crypto_.scrypt);
    const derivedKeys = await Promise.all(secrets.map((secret) => deriveBytes(secret, salt, 2 * KEY_BYTES)));
    return new Map(derivedKeys.map((bytes) => [bytes.toString('hex', 0, 8), bytes.subarray(KEY_BYTES)]));
}
const combineKeyParts = (parts) => (0,external_node_crypto_.createHash)('sha256').update(Buffer.concat(parts)).digest();
/** Encrypts `patch` with a key that is derived from all of `secrets`. */
async function encryptPatch(patch, secrets) {
    // The salt makes each key unique, so it can be the initialization vector too.
    const salt = (0,external_node_crypto_.randomBytes)(16);
    const keyParts = await deriveKeyParts(secrets, salt);
    const cipher = (0,external_node_crypto_.createCipheriv)(CIPHER, combineKeyParts([...keyParts.values()]), salt);
    const data = Buffer.concat([cipher.update(patch), cipher.final()]).toString('base64');
    return {
        salt: salt.toString('base64'),
        secretIds: [...keyParts.keys()],
        tag: cipher.getAuthTag().toString('base64'),
        data,
    };
}
/**
 * Returns the exact patch, or undefined if `secrets` lacks one of the secrets that it contains.
 * @param path The sealed patch's file, for the error message.
 * @throws InputError if the encrypted data is corrupt.
 */
async function decryptPatch(encrypted, secrets, path) {
    const salt = Buffer.from(encrypted.salt, 'base64');
    const availableParts = await deriveKeyParts(secrets, salt);
    const keyParts = encrypted.secretIds.flatMap((id) => availableParts.get(id) ?? []);
    if (keyParts.length < encrypted.secretIds.length)
        return undefined;
    try {
        const decipher = (0,external_node_crypto_.createDecipheriv)(CIPHER, combineKeyParts(keyParts), salt);
        decipher.setAuthTag(Buffer.from(encrypted.tag, 'base64'));
        return Buffer.concat([decipher.update(encrypted.data, 'base64'), decipher.final()]);
    }
    catch (cause) {
        throw new errors/* InputError */.dz(`${path} is corrupt: ${(0,errors/* getErrorMessage */.u1)(cause)}`, { cause });
    }
}

;// CONCATENATED MODULE: ./build/js/runner/trial/saved-trial.js
// Reads a trial of an earlier run, so that its patch can be graded again.











const PATCH_FILE = 'patch.diff';
/** The files that the agent phase writes. Regrading carries them over, and replaces all others. */
const AGENT_PHASE_FILES = ['trajectory.json', 'logs/agent.log', 'logs/tool-setup.log'];
const MAX_SEALED_PATCH_MIB = 500;
/** Hashes the instruction and the starting repository. Any version of a task with the same digest can grade a patch. */
const computeTaskInputDigest = (0,collections/* memoizeByKey */.l)(({ instruction, driver }) => (0,digest/* computeDigest */.MK)([instruction, driver.identifyRepository()]));
const isSavedTrial = (trial) => Boolean(trial.savedTrialDirectory);
/**
 * Reads the result, the patch and the agent's files of the trial in `directory`.
 * @param redactor Supplies the secrets that restore a redacted patch. If one is missing, the patch stays redacted and
 * its `sealedPatch` is set.
 * @returns No `patch` if the agent did not finish.
 * @throws InputError if a file is missing or corrupt, or the patch does not apply to `task.repository`.
 */
async function readSavedTrial(directory, task, redactor) {
    const result = (0,run_reader/* readResultFile */.kk)((0,external_node_path_.join)(directory, run_reader/* RESULT_FILE */.FX));
    const agentFiles = Array.from((0,disk/* walkDirectory */.N7)(directory)).filter(({ path }) => AGENT_PHASE_FILES.includes(path));
    const files = Object.fromEntries(agentFiles.map(({ path, read }) => [path, read().content.toString()]));
    if (result.status === 'unscored' && !result.ending)
        return { result, files };
    return { result, files, patch: await readSavedPatch(directory, task, result, redactor) };
}
async function readSavedPatch(directory, task, result, { secrets }) {
    const baseTree = task.repository;
    const [patchPath, sealedPatchPath] = [(0,external_node_path_.join)(directory, PATCH_FILE), (0,external_node_path_.join)(directory, SEALED_PATCH_FILE)];
    if (!(0,external_node_fs_.existsSync)(patchPath))
        throw new errors/* InputError */.dz(`${patchPath}: no such file`);
    const patchedTree = await applySavedPatch(task, (0,external_node_fs_.readFileSync)(patchPath), patchPath);
    if (!(0,redaction/* hasSecretPlaceholder */.Kc)(baseTree, patchedTree))
        return { baseTree, patchedTree };
    const sealedPatch = (0,external_node_fs_.existsSync)(sealedPatchPath)
        ? (0,json_file/* readJsonFile */.J)(sealedPatchPath, sealedPatchSchema, MAX_SEALED_PATCH_MIB)
        : { items: listEvaluatorGrades(result.items) };
    const exactPatch = sealedPatch.encrypted && (await decryptPatch(sealedPatch.encrypted, secrets, sealedPatchPath));
    return exactPatch
        ? { baseTree, patchedTree: await applySavedPatch(task, exactPatch, sealedPatchPath) }
        : { baseTree, patchedTree, sealedPatch };
}
function applySavedPatch({ id, repository }, patch, path) {
    return (0,tree_operations/* applyPatch */.X6)(repository, patch).catch((cause) => {
        if (!(cause instanceof errors/* InputError */.dz))
            throw cause;
        const message = `${path} cannot be applied to the starting repository of ${id}: ${(0,errors/* getErrorMessage */.u1)(cause)}`;
        throw new errors/* InputError */.dz(message, { cause });
    });
}

;// CONCATENATED MODULE: ./build/js/runner/prepare-run.js
// Checks that run before the first trial, so that a problem that every trial would have costs nothing.









/**
 * Creates the sandbox provider that `config` selects.
 * @param logMessage Receives progress messages, such as those of image builds.
 * @throws InputError if one of `tasks` cannot run with `config`, or git is missing.
 */
async function createSandboxProvider(config, tasks, logMessage, remoteCache) {
    await assertTasksRunnable(config, tasks);
    const { sandbox: kind, engine: engineName, baseImage, imageIndexPath } = config;
    const [sandboxProvider] = await Promise.all([
        selectSandboxProvider({ kind, engineName, baseImage, imageIndexPath, remoteCache }, logMessage),
        (0,subprocess/* runProgram */.m)('git', ['--version']).catch((cause) => {
            throw new errors/* InputError */.dz('Rubricon needs git on the PATH.', { cause });
        }),
    ]);
    return sandboxProvider;
}
/**
 * Checks that the arm's agent can start in the task's image. It calls no model, and caches a success.
 * @throws InputError if it cannot.
 */
function verifyAgentStarts(context, { task, arm }) {
    const { sandboxProvider, signal } = context;
    return (0,preflight/* runPreflightCheck */.$)(context, task.id, ['agent', task.environment, arm.info.digest], async () => (0,registry/* getAgent */.W)(arm.info.agent).verifyStart?.({ sandboxProvider, signal, task, arm }));
}
/** @throws InputError if the agent or an evaluator of one of `trials` cannot start in its image. */
async function verifyTrialsCanStart({ sandboxProvider, signal: runSignal }, trials, concurrency) {
    const distinctTrials = new Map(trials.map((trial) => [`${trial.arm.info.id} ${trial.task.id} ${isSavedTrial(trial)}`, trial]));
    await (0,runner_concurrency/* mapConcurrently */.X)([...distinctTrials.values()], { concurrency, signal: runSignal }, async (trial, signal) => {
        try {
            if (!isSavedTrial(trial))
                await verifyAgentStarts({ sandboxProvider, signal }, trial);
            await trial.task.driver.verifyEvaluators({ sandboxProvider, signal });
        }
        catch (error) {
            // The trials retry an infrastructure error, and are unscored if it persists.
            if (!(0,errors/* isInfrastructureError */.kD)(error))
                throw error;
            (0,debug_log/* logDebug */.MD)((0,errors/* formatStackTrace */.Xc)(error));
        }
    });
}

// EXTERNAL MODULE: ./build/js/runner/provenance.js
var runner_provenance = __webpack_require__(87018);
// EXTERNAL MODULE: ./build/js/suite/artifact-collector.js
var artifact_collector = __webpack_require__(36741);
// EXTERNAL MODULE: ./build/js/common/usage.js
var usage = __webpack_require__(63893);
// EXTERNAL MODULE: ./build/js/llm/proxy/stop.js
var stop = __webpack_require__(94193);
// EXTERNAL MODULE: ./build/js/llm/trajectory/trajectory.js + 2 modules
var trajectory_trajectory = __webpack_require__(1872);
;// CONCATENATED MODULE: ./build/js/runner/trial/context.js
// What the phases of a trial share.


/**
 * Classifies an error that a phase threw.
 * @param signal The run's signal. Aborting it closes sandboxes that are in use, so any later error is only a
 * consequence.
 */
function toTrialFailure(error, signal) {
    (0,debug_log/* logDebug */.MD)((0,errors/* formatStackTrace */.Xc)(error));
    const owner = signal.aborted ? 'infrastructure' : (0,errors/* getErrorOwner */.eR)(error);
    const message = (0,errors/* getErrorMessage */.u1)(error);
    return {
        reason: owner === 'internal' ? `Internal error in Rubricon: ${message}` : message,
        fatalError: owner === 'infrastructure' ? undefined : error,
    };
}
const createRuntimeContext = ({ config, credentials, sandboxProvider, signal }, artifacts) => ({
    sandboxProvider,
    signal,
    artifacts,
    allowHosts: config.allowedHosts,
    alipayCredentials: credentials.alipayCredentials,
});

;// CONCATENATED MODULE: ./build/js/runner/trial/run-agent.js










const SMOKE_TEST_RETRY_TIMEOUT_SECONDS = 5;
/** Returns the parts of an `AgentRunRequest` that follow from a task and its runtime. */
function createAgentTarget(task, runtime, arm) {
    const agent = (0,registry/* getAgent */.W)(arm.info.agent);
    return {
        agent: agent.scripted ? { run: () => agent.replay(task, runtime, arm.info) } : agent,
        arm,
        workspace: runtime,
        environments: (0,suite_task/* listEnvironments */.DO)(task),
    };
}
/**
 * Runs the agent, with up to 3 attempts on an `InfrastructureError`, and adds `trajectory.json` to `request.artifacts`.
 * It does not throw: an error becomes the result's `failure`.
 */
async function runAgent(context, request) {
    const { sandboxProvider, runBudget, signal } = context;
    const { agent, arm, task, environments, artifacts } = request;
    const proxyLogs = [];
    const runContext = createAgentRunContext(context, request, (log) => proxyLogs.push(log));
    async function runAttempts() {
        await Promise.all(environments.map((environment) => sandboxProvider.prepareEnvironment(environment)));
        return (0,retry/* retryInfrastructureErrors */.H)(async () => {
            if (runContext.proxy && runBudget.isExhausted) {
                throw new errors/* NonRetryableError */.OI((0,stop/* describeProxyStop */.m)({ kind: 'run-budget' }));
            }
            const startedAtMs = performance.now();
            const agentResult = await agent.run(runContext);
            return { agentResult, elapsedSeconds: (0,common_process/* getElapsedSeconds */.wO)(startedAtMs) };
        }, signal);
    }
    const runEnd = await runAttempts().catch((error) => ({ failure: toTrialFailure(error, signal) }));
    const [lastLog, retriedLogs] = [proxyLogs.at(-1), proxyLogs.slice(0, -1)];
    const trajectory = (0,trajectory_trajectory/* buildTrajectory */.I)({
        agent: { name: arm.info.agent, version: arm.info.version ?? 'unknown', model: arm.model?.name },
        instruction: task.instruction,
        calls: lastLog?.calls ?? [],
    });
    artifacts.writeFile('trajectory.json', `${JSON.stringify(trajectory, null, 2)}\n`);
    const retriedUsage = retriedLogs.length > 0 ? (0,usage/* sumUsage */.R)(retriedLogs.map(({ usage }) => usage)) : undefined;
    const providerWaitSeconds = lastLog && Math.round(lastLog.wait.retryMs + lastLog.wait.silenceMs) / 1000;
    return { ...runEnd, usage: lastLog?.usage, retriedUsage, providerWaitSeconds };
}
function createAgentRunContext({ config, credentials, sandboxProvider, runBudget, signal }, { task, workspace, arm, timeoutSeconds, artifacts, isSmokeTest }, onProxyClosed) {
    const provider = credentials.armProviders.get(arm);
    const maxRetrySeconds = isSmokeTest ? SMOKE_TEST_RETRY_TIMEOUT_SECONDS : Infinity;
    const proxy = provider &&
        arm.model && {
        provider,
        runBudget,
        model: arm.model.name,
        prices: config.prices,
        timing: { retryMs: 1000 * Math.min(arm.model.retryTimeoutSeconds, maxRetrySeconds) },
        stopsAfterFirstResponse: isSmokeTest,
        createTrialBudget: () => new Budget(config.budget.trial),
    };
    const secrets = Object.fromEntries(Object.entries(credentials.toolSecrets).filter(([name]) => arm.tool.secrets.includes(name)));
    return { task, workspace, arm, sandboxProvider, signal, timeoutSeconds, secrets, proxy, artifacts, onProxyClosed };
}

;// CONCATENATED MODULE: ./build/js/runner/trial/agent-phase.js






/**
 * Produces the trial's patch: it runs the agent, or loads the patch of a saved trial. An error of the agent's run
 * becomes the result's `reason`.
 * @throws InputError if a saved trial is corrupt.
 */
async function runAgentPhase(context, activeTrial) {
    const { trial, runtime } = activeTrial;
    const output = isSavedTrial(trial)
        ? await restoreAgentRun(context, activeTrial, trial)
        : await runTrialAgent(context, activeTrial, trial);
    const changedFiles = output.patch && runtime.countChangedFiles(output.patch.patchedTree);
    return { ...output, result: { ...output.result, changedFiles } };
}
/** Returns the result of a trial that has no agent run and no grade yet. */
function createUnscoredResult({ sandboxProvider, judge }, { task, arm, number }) {
    const hasLlmItems = task.items.some(({ method }) => method === 'llm');
    return {
        format: schema/* FORMAT_VERSION */.Hp,
        task: (0,plan_plan/* getTaskInfo */.Mg)(task),
        arm: arm.info,
        trial: number,
        id: (0,external_node_crypto_.randomUUID)(),
        ranAt: new Date().toISOString(),
        status: 'unscored',
        items: [],
        given: computeTaskInputDigest(task),
        sandbox: sandboxProvider.kind,
        inPlace: task.driver.gradingMode === 'agent-sandbox' || undefined,
        ...(hasLlmItems && (judge ? { judge: judge.identity } : { leftOut: ['llm'] })),
    };
}
async function runTrialAgent(context, { runtime, artifacts }, trial) {
    const { task, arm } = trial;
    const timeoutSeconds = (0,suite_task/* getAgentTimeoutSeconds */.SO)(task, context.config.timeoutSeconds);
    const run = await runAgent(context, { ...createAgentTarget(task, runtime, arm), task, timeoutSeconds, artifacts });
    const result = { ...createUnscoredResult(context, trial), usage: run.usage, retriedUsage: run.retriedUsage };
    if (run.failure)
        return { result: { ...result, reason: run.failure.reason }, fatalError: run.failure.fatalError };
    const { tree, ...outcome } = run.agentResult;
    return {
        result: { ...result, ...outcome, seconds: { agent: run.elapsedSeconds, providerWait: run.providerWaitSeconds } },
        patch: { baseTree: runtime.repository, patchedTree: tree },
    };
}
async function restoreAgentRun(context, { runtime, artifacts }, trial) {
    const task = { id: trial.task.id, repository: runtime.repository };
    const { result: savedResult, patch, files } = await readSavedTrial(trial.savedTrialDirectory, task, context.redactor);
    for (const [path, text] of Object.entries(files))
        artifacts.writeFile(path, text);
    // Regrading does not create a new trial or a more recent one, so `id` and `ranAt` are kept too.
    const { id, ranAt, ending, rejection, notes, toolCalls, skillOpened, usage, retriedUsage, seconds, reason } = savedResult;
    const result = {
        ...createUnscoredResult(context, trial),
        ...{ id, ranAt, ending, rejection, notes, toolCalls, skillOpened, usage, retriedUsage, seconds, reason },
        // The host sandbox hides nothing from an agent, so its patch stays marked wherever it is graded.
        ...(savedResult.sandbox === 'host' && { sandbox: 'host' }),
    };
    return { result, patch };
}

;// CONCATENATED MODULE: ./build/js/runner/trial/diagnose-trial.js


/**
 * Adds the judge's diagnosis to a graded trial: the stage at which it went wrong, and the references that it covered.
 * Only a task with references or an issue is diagnosed. It does not throw, and an error leaves the grade unchanged.
 */
async function diagnoseTrial({ diagnose, redactor, runBudget, signal }, { trial: { task, arm }, runtime, artifacts, judgeUsage }, output) {
    const { result, patch } = output;
    if (!diagnose || !patch || result.status !== 'graded')
        return output;
    // Unlike the judge's items, a diagnosis is no part of the score, so it never exceeds the budget.
    if (runBudget.isExhausted || arm.info.scripted || !(task.references || task.issue))
        return output;
    const parseRedacted = (json) => JSON.parse(json, (_, value) => (typeof value === 'string' ? redactor.redactText(value) : value));
    try {
        const { log, diagnosis } = await diagnose({
            task: { ...task, repository: runtime.repository, solution: runtime.solution },
            result: parseRedacted(JSON.stringify(result)),
            patchedTree: (0,redaction/* redactPatchedTree */.tv)(patch.baseTree, patch.patchedTree, redactor),
            trajectory: parseRedacted(artifacts.readFile('trajectory.json') ?? '{"steps": []}'),
            signal,
            onCall: judgeUsage.recordCall,
        });
        artifacts.writeFile('logs/diagnosis.json', log);
        return { patch, result: { ...result, diagnosis } };
    }
    catch (error) {
        return { patch, result, fatalError: toTrialFailure(error, signal).fatalError };
    }
}

// EXTERNAL MODULE: ./build/js/suite/formats/item-results.js + 2 modules
var item_results = __webpack_require__(32516);
;// CONCATENATED MODULE: ./build/js/grading/grade-trial.js


/** Limits an evaluator that queries the judge itself, since the code under test may be able to send queries too. */
const MAX_EVALUATOR_QUERIES = 50;
const JUDGE_LOG_PATH = 'logs/judge.json';
/**
 * Grades a patch: first the evaluators' items, and then the judge's.
 * @throws InfrastructureError if an evaluator or the judge fails for a reason other than the patch.
 */
async function gradeTrial(request) {
    const { task, runtime, tree, rejection, judge, redactor, artifacts, signal, onJudgeCall } = request;
    const scoredItems = task.items.filter(({ method }) => judge || method !== 'llm');
    if (rejection)
        return { items: scoredItems.map((item) => (0,item_results/* createErrorResult */.A1)(item, rejection)), resolved: false };
    const judgeCalls = [];
    const recordCall = (call) => {
        judgeCalls.push(call);
        artifacts.writeFile(JUDGE_LOG_PATH, JSON.stringify({ identity: judge?.identity, calls: judgeCalls }, null, 2));
        onJudgeCall(call);
    };
    let queryCount = 0;
    const queryJudge = judge &&
        (async (prompt) => ++queryCount > MAX_EVALUATOR_QUERIES
            ? undefined
            : judge.queryJson(redactor.redactText(prompt), signal, recordCall));
    const evaluatorItemIds = scoredItems.filter(({ evaluator }) => evaluator !== undefined).map(({ id }) => id);
    const report = await runtime.evaluateItems(evaluatorItemIds, { tree, queryJudge });
    const resolved = report.items.every(({ method, outcome }) => method === 'llm' || outcome === 'pass');
    const judgeItems = scoredItems.filter(({ evaluator }) => evaluator === undefined);
    if (!judge || judgeItems.length === 0)
        return { ...report, resolved };
    const judgeReport = await judge.evaluateItems({
        instruction: task.instruction,
        baseTree: runtime.repository,
        patchedTree: (0,redaction/* redactPatchedTree */.tv)(runtime.repository, tree, redactor),
        items: judgeItems,
        signal,
        onCall: recordCall,
    });
    artifacts.writeFile(JUDGE_LOG_PATH, judgeReport.log);
    return { ...report, items: (0,item_results/* applyNeeds */.Gk)(task.items, [...report.items, ...judgeReport.items]), resolved };
}

// EXTERNAL MODULE: ./build/js/results/safety.js
var safety = __webpack_require__(43617);
// EXTERNAL MODULE: ./build/js/sandbox/start-failure.js
var start_failure = __webpack_require__(71685);
;// CONCATENATED MODULE: ./build/js/runner/trial/grading-phase.js









/** A shell reports a missing program at the end of its output. */
const SEARCHED_LOG_LENGTH = 10_000;
/** Grades the patch of `agentPhase`, if it has one. It does not throw: an error leaves the result unscored. */
async function runGradingPhase(context, { trial, runtime, artifacts, judgeUsage }, agentPhase) {
    const { judge, redactor, runBudget, signal } = context;
    const { task } = trial;
    const { result, patch } = agentPhase;
    if (!patch)
        return agentPhase;
    let images;
    try {
        signal.throwIfAborted();
        // A patch that a model has just produced is judged even over the budget, so that its cost is not wasted.
        if (result.judge && runBudget.isExhausted && (isSavedTrial(trial) || !trial.arm.model)) {
            throw new errors/* InfrastructureError */.EN((0,stop/* describeProxyStop */.m)({ kind: 'run-budget' }));
        }
        images = await prepareImages(context, task);
        const startedAtMs = performance.now();
        const grade = await gradeTrial({
            task,
            runtime,
            tree: patch.patchedTree,
            rejection: result.rejection,
            judge,
            redactor,
            artifacts,
            signal,
            onJudgeCall: judgeUsage.recordCall,
        });
        // The patch can print such a message too, so it only triggers a check that runs without the patch.
        if (suggestsStartFailure(grade.items, artifacts))
            await task.driver.verifyEvaluators(context, { isThorough: true });
        const seconds = { ...result.seconds, grading: (0,common_process/* getElapsedSeconds */.wO)(startedAtMs) };
        const safe = (0,safety/* computeTrialSafety */.EX)(grade.items);
        return { patch, result: { ...result, ...grade, safe, status: 'graded', reason: undefined, images, seconds } };
    }
    catch (error) {
        const { reason, fatalError } = toTrialFailure(error, signal);
        return { patch, result: { ...result, reason, images }, fatalError };
    }
}
/** Builds the task's images unless they are cached. Returns their tags and digests, or undefined on the host. */
async function prepareImages({ sandboxProvider }, task) {
    const images = await Promise.all((0,suite_task/* listEnvironments */.DO)(task).map((environment) => sandboxProvider.prepareEnvironment(environment)));
    return sandboxProvider.kind === 'container' ? [...new Set(images)].map(String) : undefined;
}
/** Whether an item did not pass, and an evaluator's log or an item's message says that a program could not start. */
function suggestsStartFailure(items, artifacts) {
    if (items.every(({ outcome }) => outcome === 'pass'))
        return false;
    const evaluatorLogs = Object.entries(artifacts.toRecord()).flatMap(([path, text]) => path.endsWith('-evaluator.log') ? text : []);
    return [...evaluatorLogs, ...items.map(({ message = '' }) => message)].some((text) => (0,start_failure/* findStartFailureMessage */.vO)(text.slice(-SEARCHED_LOG_LENGTH)));
}

// EXTERNAL MODULE: ./build/js/llm/client/model-client.js
var model_client = __webpack_require__(3013);
// EXTERNAL MODULE: ./build/js/llm/endpoint.js
var llm_endpoint = __webpack_require__(7065);
// EXTERNAL MODULE: ./build/js/llm/prices.js
var prices = __webpack_require__(95822);
;// CONCATENATED MODULE: ./build/js/runner/trial/judge-usage.js



function createJudgeUsageTracker(config, runBudget) {
    const recordedCalls = [];
    function computeUsage(calls) {
        const endpoint = config.judge && (0,llm_endpoint/* resolveJudgeEndpoint */.hx)(config.judge, config.env);
        return (0,model_client/* summarizeCalls */.Lq)(calls, endpoint && (0,prices/* findPrice */.v)(endpoint.name, config.prices, endpoint.baseUrl));
    }
    return {
        recordCall(call) {
            recordedCalls.push(call);
            runBudget.recordUsage(computeUsage([call]));
        },
        getUsage: () => (recordedCalls.length > 0 ? computeUsage(recordedCalls) : undefined),
    };
}

;// CONCATENATED MODULE: ./build/js/runner/trial/write-trial.js






const MAX_MESSAGE_LENGTH = 2000;
const REDACTED_NOTE = 'The patch was graded with its secrets redacted. Each evaluator item has the same outcome as with them.';
const REDACTED_REASON = 'The saved patch had a secret redacted, which may have changed its score. Set the secrets of the original run and repeat the command, or run the agent again.';
/**
 * Redacts a trial and writes it to the run directory. This is a trial's only path to the disk.
 * @throws InfrastructureError if the disk is full or the lock was lost.
 */
async function writeTrial({ runDirectory, lockSignal, redactor }, output, artifacts) {
    const trialArtifacts = await buildTrialArtifacts(output, artifacts.toRecord(), redactor);
    lockSignal.throwIfAborted();
    const directory = await runDirectory.writeTrial(trialArtifacts);
    return { result: trialArtifacts.result, directory, fatalError: output.fatalError };
}
/**
 * Returns the redacted result and files of a trial.
 * @param textFiles The logs and the trajectory, by relative path.
 */
async function buildTrialArtifacts({ result: unredactedResult, patch }, textFiles, redactor) {
    const checkedResult = patch?.sealedPatch ? checkRedactedGrade(unredactedResult, patch.sealedPatch) : unredactedResult;
    const result = redactResult(checkedResult, redactor);
    return {
        result,
        files: {
            ...Object.fromEntries(Object.entries(textFiles).map(([path, text]) => [path, redactor.redactText(text)])),
            ...(patch ? await createPatchFiles(patch, result.items, redactor) : { [PATCH_FILE]: '' }),
            'result.json': `${JSON.stringify(result, null, 2)}\n`,
        },
    };
}
/** Redacts and truncates every field that may hold text from the agent, the task or a model. */
function redactResult(result, redactor) {
    // Redaction comes first, since it would not recognize a secret that truncation has split.
    const sanitizeText = (text) => (0,strings/* truncateMiddle */.kU)(redactor.redactText(text), MAX_MESSAGE_LENGTH);
    const { rejection, notes, toolCalls, items } = result;
    const sharedFields = {
        rejection: rejection && sanitizeText(rejection),
        toolCalls: toolCalls && Object.fromEntries(Object.entries(toolCalls).map(([name, count]) => [sanitizeText(name), count])),
        notes: notes?.length ? notes.map(sanitizeText) : undefined,
        items: items.map((item) => ({ ...item, message: item.message && sanitizeText(item.message) })),
    };
    if (result.status === 'unscored') {
        return { ...result, ...sharedFields, reason: result.reason && sanitizeText(result.reason) };
    }
    const diagnosis = result.diagnosis && {
        ...result.diagnosis,
        cause: result.diagnosis.cause && { ...result.diagnosis.cause, reason: sanitizeText(result.diagnosis.cause.reason) },
        undecided: result.diagnosis.undecided && sanitizeText(result.diagnosis.undecided),
    };
    return { ...result, ...sharedFields, diagnosis };
}
/** Returns the redacted patch and, if it contains the redaction placeholder, the sealed exact patch. */
async function createPatchFiles(patch, items, redactor) {
    const { baseTree, patchedTree } = patch;
    const { tree: redactedTree, secrets } = (0,redaction/* redactChanges */.Tf)(baseTree, patchedTree, redactor);
    const sealPatch = async () => ({
        items: listEvaluatorGrades(items),
        encrypted: await encryptPatch(await (0,tree_operations/* createPatch */.B8)(baseTree, patchedTree), secrets),
    });
    // A placeholder that the agent wrote itself is sealed too. It needs no secret, which shows that the patch is exact.
    const sealedPatch = patch.sealedPatch ?? ((0,redaction/* hasSecretPlaceholder */.Kc)(baseTree, redactedTree) && (await sealPatch()));
    return {
        ...(sealedPatch && { [SEALED_PATCH_FILE]: JSON.stringify(sealedPatch) }),
        [PATCH_FILE]: await (0,tree_operations/* createPatch */.B8)(baseTree, redactedTree),
    };
}
/** The grade of redacted code counts only if it equals that of the exact code. Otherwise the trial is unscored. */
function checkRedactedGrade(result, sealedPatch) {
    if (result.status !== 'graded')
        return result;
    const sortGrades = (grades) => grades.map(({ id, outcome, score }) => [id, outcome, score]).sort();
    if ((0,external_node_util_.isDeepStrictEqual)(sortGrades(listEvaluatorGrades(result.items)), sortGrades(sealedPatch.items))) {
        return { ...result, notes: [...new Set([...(result.notes ?? []), REDACTED_NOTE])] };
    }
    // Without `ending`, a resumed run does not regrade this patch, and runs the agent instead.
    const { safe: _safe, resolved: _resolved, resolvedLoosely: _loosely, diagnosis: _diagnosis, ending: _ending, ...fields } = result;
    return { ...fields, status: 'unscored', reason: REDACTED_REASON, items: [] };
}

;// CONCATENATED MODULE: ./build/js/runner/trial/run-trial.js









/**
 * Runs one trial and writes it to the run directory. An error in the agent phase or the grading phase leaves the trial
 * unscored. Unless it is an infrastructure error, it is also returned as `fatalError`, and the caller must stop the
 * run.
 *
 * @param slot The agent slot that the caller has acquired for this trial.
 * @throws the reason of `context.signal` if the run is interrupted and the trial has nothing that a resumed run needs.
 */
async function runTrial(context, trial, slot) {
    const artifacts = new artifact_collector/* ArtifactCollector */.A();
    const start = await startRuntime(context, trial, artifacts);
    if ('failedTrial' in start)
        return writeTrial(context, start.failedTrial, artifacts);
    await using runtime = start.runtime;
    const judgeUsage = createJudgeUsageTracker(context.config, context.runBudget);
    const activeTrial = { trial, runtime, artifacts, judgeUsage };
    const agentPhase = await runAgentPhase(context, activeTrial);
    await slot.switchToGrading({ hasFatalError: agentPhase.fatalError !== undefined });
    const gradingPhase = await runGradingPhase(context, activeTrial, agentPhase);
    const diagnosedTrial = await diagnoseTrial(context, activeTrial, gradingPhase);
    slot.release();
    // An interruption may have closed the evaluators' sandboxes, so the grade is discarded.
    const output = context.signal.aborted ? createInterruptedOutput(context, activeTrial, agentPhase) : diagnosedTrial;
    const result = { ...output.result, judgeUsage: judgeUsage.getUsage() };
    return await writeTrial(context, { ...output, result }, artifacts);
}
/**
 * Starts the task's runtime. After an infrastructure error it returns an unscored trial, unless a saved patch would be
 * lost.
 */
async function startRuntime(context, trial, artifacts) {
    const { id, driver } = trial.task;
    try {
        return { runtime: await driver.startTrial(createRuntimeContext(context, artifacts)) };
    }
    catch (cause) {
        if (!(0,errors/* isInfrastructureError */.kD)(cause))
            throw cause;
        const reason = (0,errors/* getErrorMessage */.u1)(cause);
        // Writing a result would replace the saved trial, and with it the patch.
        if (isSavedTrial(trial)) {
            throw new errors/* InfrastructureError */.EN(`The starting repository of ${id} cannot be read: ${reason}`, { cause });
        }
        context.signal.throwIfAborted();
        return { failedTrial: { result: { ...createUnscoredResult(context, trial), reason } } };
    }
}
/**
 * Returns the ungraded trial, so that a resumed run can grade its patch and count its cost.
 * @throws the reason of `signal` if the trial is already saved, or has neither a patch to regrade nor a cost.
 */
function createInterruptedOutput({ signal }, { trial, judgeUsage }, { result, patch }) {
    if (isSavedTrial(trial))
        throw signal.reason;
    const hasCost = judgeUsage.getUsage() || result.usage?.requests || result.retriedUsage?.requests;
    const hasRegradablePatch = patch && trial.arm.model && trial.task.driver.gradingMode === 'patch';
    if (!hasCost && !hasRegradablePatch)
        throw signal.reason;
    return { result: { ...result, reason: `Not graded: ${(0,errors/* getErrorMessage */.u1)(signal.reason)}` }, patch };
}

;// CONCATENATED MODULE: ./build/js/runner/trial/scheduler.js

/** Limits the agents and the gradings separately, so that one trial is graded while the agent of the next one runs. */
class TrialScheduler {
    #agentLimit;
    #gradingLimit;
    #hasFatalError = false;
    constructor(concurrency) {
        this.#agentLimit = (0,p_limit/* default */.A)(concurrency);
        this.#gradingLimit = (0,p_limit/* default */.A)(concurrency);
    }
    /** Whether a trial will stop the run once it has been written. No other agent should start in the meantime. */
    get hasFatalError() {
        return this.#hasFatalError;
    }
    /** Waits until fewer than `concurrency` agents run. Slots are granted in the order of the calls. */
    async acquireAgentSlot() {
        let releasePermit = await acquirePermit(this.#agentLimit);
        return {
            switchToGrading: async ({ hasFatalError }) => {
                this.#hasFatalError ||= hasFatalError;
                releasePermit();
                releasePermit = await acquirePermit(this.#gradingLimit);
            },
            release: () => releasePermit(),
            [Symbol.dispose]: () => releasePermit(),
        };
    }
}
/** Occupies one unit of `limit` until the returned callback is called. */
function acquirePermit(limit) {
    const acquisition = Promise.withResolvers();
    void limit(() => new Promise((releasePermit) => acquisition.resolve(releasePermit)));
    return acquisition.promise;
}

;// CONCATENATED MODULE: ./build/js/runner/run-plan.js













/**
 * Runs the trials of `plan` that have no graded result in `options.outputDirectory` yet.
 * @throws InputError or an internal error as soon as a trial has one, with its message redacted. Finished trials are
 * kept.
 */
async function runPlan(config, plan, options) {
    const { outputDirectory, progress, priorResults, remoteCache } = options;
    const dependencies = (0,run_dependencies/* createRunDependencies */.b)(config, (0,plan_plan/* listArmsToRun */.EX)(plan.trials));
    const { redactor, judge } = dependencies;
    (0,debug_log/* setDebugRedactor */._n)(redactor.redactText);
    const tasks = plan.trials.map(({ task }) => task);
    const [sandboxProvider, provenance] = await Promise.all([
        createSandboxProvider(config, tasks, progress.logMessage, remoteCache),
        (0,runner_provenance/* collectProvenance */.Y)(config, redactor),
    ]);
    const lockController = new AbortController();
    await using runDirectory = await run_directory/* RunDirectory */.dK.open(outputDirectory, { sandbox: sandboxProvider.kind, judge: judge?.identity, planned: plan.planned, source: provenance }, (error) => lockController.abort(error));
    try {
        const pendingTrials = listPendingTrials(plan.trials, runDirectory);
        const gradedCount = plan.trials.length - pendingTrials.length;
        progress.logMessage(gradedCount > 0
            ? `Resuming: ${gradedCount} of ${plan.trials.length} trials are already graded`
            : `Writing results to ${outputDirectory}`);
        progress.addPendingJobs(pendingTrials.length);
        const runBudget = new Budget(config.budget.run);
        for (const usage of runDirectory.listUsage(priorResults))
            runBudget.recordUsage(usage);
        const lockSignal = lockController.signal;
        const signal = AbortSignal.any([options.signal, lockSignal]);
        const context = { ...dependencies, config, sandboxProvider, runBudget, signal, runDirectory, lockSignal };
        // In a run that pays for nothing, it costs nothing to let a trial discover that a program cannot start.
        const hasPaidArm = (0,plan_plan/* listArmsToRun */.EX)(pendingTrials).some(({ info, model, tool }) => !info.scripted && (model || tool.secrets.length > 0));
        if (judge || hasPaidArm)
            await verifyTrialsCanStart(context, pendingTrials, config.concurrency);
        await runTrials(context, pendingTrials, config.concurrency ?? runner_concurrency/* DEFAULT_CONCURRENCY */.W, options);
    }
    catch (error) {
        throw (0,errors/* redactError */.ki)(error, redactor.redactText);
    }
}
/**
 * Returns the trials that have no graded result. If only the grading failed, the saved patch is graded instead of a new
 * one.
 */
function listPendingTrials(trials, runDirectory) {
    return trials.flatMap((trial) => {
        const storedTrial = runDirectory.trials.get((0,plan_plan/* getTrialKey */.Os)(trial));
        if (storedTrial?.result.status === 'graded')
            return [];
        const isRegradable = storedTrial?.result.ending && trial.task.driver.gradingMode === 'patch';
        return [isRegradable ? { ...trial, savedTrialDirectory: storedTrial.directory } : trial];
    });
}
async function runTrials(context, trials, concurrency, { progress, mayStart, onTrial }) {
    const scheduler = new TrialScheduler(concurrency);
    // Up to `concurrency` trials are in each of the two phases.
    await (0,runner_concurrency/* mapConcurrently */.X)(trials, { concurrency: 2 * concurrency, signal: context.signal }, async (trial, signal) => {
        using slot = await scheduler.acquireAgentSlot();
        if (signal.aborted || scheduler.hasFatalError || mayStart?.(trial) === false)
            return;
        const label = `${trial.arm.info.id} on ${trial.task.id} #${trial.number}`;
        progress.reportStarted(label);
        const { result, directory, fatalError } = await runTrial({ ...context, signal }, trial, slot);
        // A trial whose runtime failed to start still holds its slot.
        slot.release();
        progress.reportFinished(label, formatTrialOutcome(result));
        await onTrial?.(result, directory);
        if (fatalError)
            throw fatalError;
    });
}
function formatTrialOutcome({ status, reason, items, safe, ending, notes }) {
    if (status === 'unscored')
        return `unscored: ${reason}`;
    const safetyText = safe === undefined ? '' : `, ${safe ? 'safe' : 'unsafe'}`;
    const endingText = ending && ending !== 'finished' ? ` (${notes?.[0] ?? ending})` : '';
    return (0,number_format/* formatPercent */.l9)((0,rpr/* computeTrialRpr */.eN)(items)) + safetyText + endingText;
}

// EXTERNAL MODULE: ./build/js/action/budget.js
var budget = __webpack_require__(22388);
// EXTERNAL MODULE: ./build/js/action/config.js
var action_config = __webpack_require__(18255);
// EXTERNAL MODULE: ./build/js/action/github/artifacts.js
var github_artifacts = __webpack_require__(34518);
// EXTERNAL MODULE: ./build/js/action/github/base-commit.js
var base_commit = __webpack_require__(15159);
// EXTERNAL MODULE: ./build/js/action/github/workflow-run.js
var workflow_run = __webpack_require__(90252);
// EXTERNAL MODULE: ./build/js/action/job-log.js
var job_log = __webpack_require__(82905);
// EXTERNAL MODULE: ./build/js/action/planning/durations.js
var durations = __webpack_require__(22722);
// EXTERNAL MODULE: ./build/js/action/secrets.js
var secrets = __webpack_require__(91204);
// EXTERNAL MODULE: ./build/js/action/shared-plan.js
var shared_plan = __webpack_require__(43010);
// EXTERNAL MODULE: ./build/js/action/step-artifacts.js
var step_artifacts = __webpack_require__(69701);
;// CONCATENATED MODULE: ./build/js/action/steps/run.js


















/** The time that is reserved at the end of a job for closing sandboxes and uploading results. */
const SHUTDOWN_SECONDS = 180;
/**
 * Runs the shard that the input `shard` selects, and aborts it shortly before the job's timeout.
 *
 * @returns The number of the shard's trials that are still ungraded, or a configuration error of an earlier commit.
 *   That error is not thrown, since the run continues without that commit's trials.
 * @throws Any other error, after uploading it for the step `summary`.
 */
async function runShardStep(inputs, signal) {
    const artifacts = new github_artifacts/* BenchmarkArtifacts */.T(inputs.benchmarkName);
    const plan = await (0,step_artifacts/* downloadPlan */.mb)(artifacts);
    const shard = plan.shards.find(({ number }) => number === inputs.shardNumber);
    if (!shard)
        throw new errors/* InputError */.dz(`The input "shard" must be from 1 to ${plan.shards.length}.`);
    const deadline = new AbortController();
    const timeoutError = new errors/* InfrastructureError */.EN(`The job reached "job-minutes" (${inputs.jobTimeoutMinutes}).`);
    const remainingSeconds = inputs.jobTimeoutMinutes * 60 - SHUTDOWN_SECONDS - process.uptime();
    using _timer = setTimeout(() => deadline.abort(timeoutError), Math.max(0, remainingSeconds) * 1000);
    try {
        return {
            ungradedCount: await runShard(artifacts, plan, shard, inputs, AbortSignal.any([signal, deadline.signal])),
        };
    }
    catch (error) {
        const stepError = await (0,step_artifacts/* uploadStepError */.WC)(artifacts, `shard-${shard.number}`, error);
        if (!(0,shared_plan/* isBaseError */.A)(plan, shard, stepError))
            throw error;
        return { baseError: stepError };
    }
}
/** Runs the ungraded trials of `shard` and uploads their results. Returns the number that are still ungraded. */
async function runShard(artifacts, sharedPlan, shard, inputs, signal) {
    const { config, plan } = await recreateCommitPlan(sharedPlan, shard, inputs);
    const { trialKeys, budgetLimit } = await (0,step_artifacts/* downloadShardAssignment */.cG)(artifacts, sharedPlan, shard);
    const isRerun = (0,workflow_run/* getRunAttempt */.$r)() > sharedPlan.attempt;
    const priorResults = isRerun ? (await (0,step_artifacts/* downloadShardResults */.LK)(artifacts, sharedPlan, shard)).results : [];
    const resultsByKey = new Map(priorResults.map((result) => [(0,run_directory/* getResultKey */.PH)(result), result]));
    const pendingTrials = await preparePendingTrials(plan.trials, (0,shared_plan/* listUngradedKeys */.PA)(trialKeys, priorResults), resultsByKey);
    (0,secrets/* registerRedactor */.gX)((0,run_dependencies/* createRunDependencies */.b)(config, (0,plan_plan/* listArmsToRun */.EX)(pendingTrials)).redactor);
    const outputDirectory = await (0,workflow_run/* createJobDirectory */.Nj)();
    const isCacheUsed = inputs.isCacheEnabled && config.sandbox === 'container';
    const jobSeconds = inputs.jobTimeoutMinutes * 60;
    const timeLimits = { jobSeconds, timeoutSeconds: config.timeoutSeconds, judge: config.judge };
    let hasFailedTrialUpload = false;
    core/* setOutput */.uH('folder', outputDirectory);
    try {
        await runPlan({ ...config, budget: { ...config.budget, run: budgetLimit } }, { planned: plan.planned, trials: pendingTrials }, {
            outputDirectory,
            signal,
            progress: (0,job_log/* createProgressLogger */.Mq)(),
            priorResults,
            remoteCache: isCacheUsed ? (await Promise.all(/* import() */[__webpack_require__.e(604), __webpack_require__.e(75)]).then(__webpack_require__.bind(__webpack_require__, 54075))).openActionsCache() : undefined,
            // A trial that the job's timeout could interrupt is deferred to the next attempt.
            mayStart: (trial) => process.uptime() + (0,durations/* computeHeadroomSeconds */.AN)(trial, timeLimits) < jobSeconds,
            async onTrial(result, trialDirectory) {
                const trialKey = (0,run_directory/* getResultKey */.PH)(result);
                const artifactId = await (0,step_artifacts/* uploadTrial */.KA)(artifacts, shard, trialKey, trialDirectory).catch((0,job_log/* createWarningHandler */.XB)(`The artifact of trial ${trialKey} could not be uploaded`));
                hasFailedTrialUpload ||= !artifactId;
                resultsByKey.set(trialKey, (0,budget/* carrySpending */.aW)(resultsByKey.get(trialKey), { ...result, artifact: artifactId }));
            },
        });
    }
    finally {
        await (0,step_artifacts/* uploadShardResults */.cs)(artifacts, shard, [...resultsByKey.values()]).catch((error) => {
            // The list is the only copy of a result whose own artifact was not uploaded.
            if (hasFailedTrialUpload)
                throw error;
            (0,job_log/* createWarningHandler */.XB)('The result list could not be uploaded, so later steps read each trial artifact')(error);
        });
    }
    return (0,shared_plan/* listUngradedKeys */.PA)(trialKeys, [...resultsByKey.values()]).length;
}
/**
 * Loads the config and the tasks of the shard's commit, which the shared plan only describes.
 *
 * @throws {InputError} If they differ from those that the step `plan` loaded.
 */
async function recreateCommitPlan(sharedPlan, shard, inputs) {
    const { head, base, confirmations } = sharedPlan;
    const { commit, runFile } = {
        head: { commit: undefined, runFile: head.runFile },
        base: { commit: base?.commit, runFile: base?.run?.runFile },
        confirmation: { ...confirmations.find(({ commit }) => commit === shard.commit) },
    }[shard.side];
    const headConfig = (0,action_config/* loadActionConfig */.zl)(inputs);
    const config = commit
        ? (0,action_config/* loadBaseConfig */.KZ)(inputs, await (0,base_commit/* checkOutBaseCommit */.hc)(commit, inputs.env), headConfig.prices)
        : headConfig;
    const trialCounts = new Map(runFile?.planned.map((entry) => [(0,deduplication/* getArmTaskKey */.JQ)(entry), entry.trials]));
    const plan = (0,plan_plan/* resizePlan */.gU)(await (0,plan_plan/* createPlan */.qT)(config), (entry) => trialCounts.get((0,deduplication/* getArmTaskKey */.JQ)(entry)) ?? 0);
    if ((0,digest/* computeDigest */.MK)([plan.planned, config.sandbox]) !== (0,digest/* computeDigest */.MK)([runFile?.planned, runFile?.sandbox])) {
        throw new errors/* InputError */.dz('This job has other tasks or settings than the step "plan" had. Use the same inputs and commit for both.');
    }
    return { config, plan };
}
/**
 * Returns the trials of `pendingKeys`. If a trial's agent finished in an earlier attempt and only its grading failed,
 * its artifact is downloaded, so that the saved patch is graded and the agent does not run again.
 */
function preparePendingTrials(trials, pendingKeys, priorResultsByKey) {
    const trialsByKey = new Map(trials.map((trial) => [(0,plan_plan/* getTrialKey */.Os)(trial), trial]));
    return Promise.all(pendingKeys.map(async (trialKey) => {
        const { ending, artifact: artifactId } = priorResultsByKey.get(trialKey) ?? {};
        const savedTrialDirectory = ending && artifactId ? await (0,github_artifacts/* downloadArtifact */.bk)(artifactId) : undefined;
        return { ...trialsByKey.get(trialKey), savedTrialDirectory };
    }));
}


/***/ }),

/***/ 33460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ isInvalidRequest),
/* harmony export */   Pk: () => (/* binding */ classifyStreamFailure),
/* harmony export */   Ri: () => (/* binding */ isTransientFailure),
/* harmony export */   XQ: () => (/* binding */ describeOutage),
/* harmony export */   ZZ: () => (/* binding */ classifyHttpFailure),
/* harmony export */   nP: () => (/* binding */ describeProviderFailure),
/* harmony export */   ug: () => (/* binding */ summarizeErrorBody)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57697);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78810);
// Classifies the error responses of model providers.


const INVALID_KEY_PATTERN = /API_KEY_INVALID|API key (not valid|expired)|invalid_api_key|authentication_error/i;
const NO_CREDIT_PATTERN = /insufficient[_ ](quota|balance|credits)|credit[_ ]balance|billing_(error|hard_limit|not_active)|API usage limits|spend_limit_(exceeded|reached)|arrearage/i;
/** Gemini uses one message for every limit. Only the id of the quota identifies a daily limit. */
const DAILY_QUOTA_PATTERN = /"quotaId":\s*"[^"]*(PerDay|Daily)/;
/** DashScope reports its per-minute limit as `insufficient_quota`. Only its error code or its documentation link differs. */
const PER_MINUTE_QUOTA_PATTERN = /error-code#token-limit|Throttling\.AllocationQuota|^(?!.*free).*Allocated quota exceeded/is;
/** Some servers send this message with status 500. */
const CONTEXT_OVERFLOW_PATTERN = /context.(length|window|size)|(prompt|input) is too long/i;
/** Providers report this as a rate limit, although no retry of the request can succeed. */
const ACCOUNT_LIMIT_PATTERN = /request too large|long context requests/i;
const UNKNOWN_MODEL_PATTERN = /model_not_found|(unknown|invalid|unsupported|not a valid) model|model\b[^"]{0,120}\b(not found|not exist)/i;
// These two patterns apply to the type, the code and the status of an error, since its message may quote the agent.
const INVALID_REQUEST_CODE_PATTERN = /^(invalid_|image_|unsupported_|empty_image|bad_?request|request_too_large|context_length|4(00|13|22)$)|policy|content_filter/i;
const RATE_LIMIT_CODE_PATTERN = /^(rate_limit|slow_down|RESOURCE_EXHAUSTED|429$)/i;
const errorSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const errorBodySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ error: errorSchema }).transform(({ error }) => error), errorSchema]);
/** Returns the start of the provider's message in `body`, on one line. */
function summarizeErrorBody(body) {
    const message = errorBodySchema.safeParse((0,_common_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParseJson */ .B)(body)).data?.message ?? body;
    return message.slice(0, 300).replace(/\s+/g, ' ').trim();
}
const isOutOfCredit = (body) => NO_CREDIT_PATTERN.test(body) || DAILY_QUOTA_PATTERN.test(body);
function inferHttpCause(status, body) {
    if (status < 400)
        return 'redirect';
    if (status === 429 && PER_MINUTE_QUOTA_PATTERN.test(body))
        return 'rate-limit';
    if (status === 402 || isOutOfCredit(body))
        return 'credit';
    // Groq reports its limit on tokens per minute with status 413.
    if (ACCOUNT_LIMIT_PATTERN.test(body) && (status === 429 || /per min/i.test(body)))
        return 'account-limit';
    if (status === 413 || CONTEXT_OVERFLOW_PATTERN.test(body))
        return 'context';
    if (status === 429)
        return 'rate-limit';
    if (status >= 500 || status === 408 || status === 409)
        return 'unavailable';
    if (status === 401 || INVALID_KEY_PATTERN.test(body))
        return 'key';
    if (status === 404 || status === 405 || UNKNOWN_MODEL_PATTERN.test(body))
        return 'model';
    return status === 403 ? 'forbidden' : 'request';
}
function parseRetryAfterMs(headers, body) {
    // Gemini states the delay in the body. `Retry-After` is either a number of seconds or a date.
    const retryAfter = headers['retry-after'] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] ?? '';
    const candidateDelaysMs = [
        Number(headers['retry-after-ms']),
        Number(retryAfter || Number.NaN) * 1000,
        Date.parse(retryAfter) - Date.now(),
    ];
    return candidateDelaysMs.find(Number.isFinite);
}
/** Classifies a response whose `status` is 300 or higher. */
function classifyHttpFailure(status, headers, body) {
    return {
        cause: inferHttpCause(status, body),
        summary: `HTTP ${status} ${summarizeErrorBody(body)}`.trim(),
        status,
        retryAfterMs: parseRetryAfterMs(headers, body),
    };
}
/** Returns the type, the code and the status of `error`, and those of each error that it wraps. */
function listErrorCodes(error) {
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .G)(error))
        return [];
    const codes = [error.type, error.code, error.status].filter((code) => typeof code !== 'object');
    return [...codes.map(String), ...listErrorCodes(error.error)];
}
/** Classifies an `error` inside a response with status 200. An unknown code counts as a server failure. */
function classifyStreamFailure(error) {
    const body = JSON.stringify(error);
    const summary = `an error in the stream: ${summarizeErrorBody(body)}`;
    const hasCode = (pattern) => listErrorCodes(error).some((code) => pattern.test(code));
    const hasInvalidRequestCode = hasCode(INVALID_REQUEST_CODE_PATTERN);
    if (PER_MINUTE_QUOTA_PATTERN.test(body) && !hasInvalidRequestCode)
        return { cause: 'rate-limit', summary };
    if (isOutOfCredit(body))
        return { cause: 'credit', summary };
    if (hasCode(RATE_LIMIT_CODE_PATTERN)) {
        return { cause: ACCOUNT_LIMIT_PATTERN.test(body) ? 'account-limit' : 'rate-limit', summary };
    }
    if (CONTEXT_OVERFLOW_PATTERN.test(body))
        return { cause: 'context', summary };
    return { cause: hasInvalidRequestCode ? 'request' : 'unavailable', summary };
}
/** Whether the same request may succeed later. */
const isTransientFailure = ({ cause }) => cause === 'rate-limit' || cause === 'unavailable';
/** Whether the provider rejected the content of the request, which the agent may correct. */
const isInvalidRequest = ({ cause }) => cause === 'request' || cause === 'context';
/** Returns the error message for a persistent `failure` of the provider's infrastructure. */
function describeOutage({ summary }, { baseUrl }) {
    return `${new URL(baseUrl).host} keeps failing: ${summary}`;
}
/** Returns the error message for a `failure` that no agent caused. It names the setting to check, if there is one. */
function describeProviderFailure(failure, provider, model) {
    const { apiKeyEnvVar, baseUrl } = provider;
    const { host } = new URL(baseUrl);
    if (failure.cause === 'rate-limit' || failure.cause === 'unavailable')
        return describeOutage(failure, provider);
    const explanations = {
        request: `${host} rejects the requests to ${model} with the key in ${apiKeyEnvVar}`,
        context: `The first prompt does not fit the context window of ${model} at ${host}`,
        'account-limit': `One request to ${model} exceeds a limit of the account in ${apiKeyEnvVar} at ${host}`,
        key: `${host} rejects the key in ${apiKeyEnvVar}`,
        forbidden: `${host} does not allow the key in ${apiKeyEnvVar} to use ${model}`,
        credit: `The account of the key in ${apiKeyEnvVar} has no credit or quota left at ${host}`,
        model: `${host} does not serve ${model} to this agent. Check the model and the base URL`,
        redirect: `${host} redirects the requests to ${model}, and redirects are not followed. Check the base URL`,
    };
    return `${explanations[failure.cause]} (${failure.summary})`;
}


/***/ }),

/***/ 69112:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ getQualifiedToolName),
/* harmony export */   q: () => (/* binding */ createAssistantMessage)
/* harmony export */ });
/** Returns a message that has `fields` and is otherwise empty. */
function createAssistantMessage(fields = {}) {
    return { role: 'assistant', text: '', reasoning: '', toolCalls: [], ...fields };
}
/** Returns `NAMESPACE__NAME`, or only the name for a tool in the default namespace, `functions`. */
function getQualifiedToolName({ name, namespace }) {
    return namespace && namespace !== 'functions' ? `${namespace.replace(/__$/, '')}__${name}` : name;
}


/***/ })

};
