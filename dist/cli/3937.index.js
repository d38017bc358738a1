export const id = 3937;
export const ids = [3937];
export const modules = {

/***/ 73210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ DEFAULT_CONCURRENCY),
/* harmony export */   X: () => (/* binding */ mapConcurrently)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70370);



const DEFAULT_CONCURRENCY = Math.min((0,node_os__WEBPACK_IMPORTED_MODULE_1__.availableParallelism)(), 8);
/**
 * Calls `callback` for each job, with at most `options.concurrency` calls in progress.
 *
 * @param callback Receives a signal that aborts when `options.signal` does, or when another call throws. Jobs that have
 *   not started by then are skipped.
 * @returns The results, in the order of `jobs`.
 * @throws The first error or the abort reason, but only after every call has settled and released its resources.
 */
async function mapConcurrently(jobs, options, callback) {
    const failureController = new AbortController();
    const signal = AbortSignal.any([options.signal, failureController.signal]);
    // Every running job listens to the signal, which can exceed Node's default limit of 10 listeners.
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, signal);
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(options.concurrency ?? DEFAULT_CONCURRENCY);
    const values = await limit.map(jobs, async (job) => {
        if (signal.aborted)
            return [];
        try {
            return [await callback(job, signal)];
        }
        catch (error) {
            failureController.abort(error);
            return [];
        }
    });
    signal.throwIfAborted();
    return values.flat();
}


/***/ }),

/***/ 33937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Hx: () => (/* binding */ createSandboxProvider),
  iQ: () => (/* binding */ verifyAgentStarts),
  Hm: () => (/* binding */ verifyTrialsCanStart)
});

// EXTERNAL MODULE: ./build/js/agents/registry.js + 15 modules
var registry = __webpack_require__(52423);
// EXTERNAL MODULE: ./build/js/common/debug-log.js
var debug_log = __webpack_require__(50098);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/subprocess.js
var subprocess = __webpack_require__(36627);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/common/digest.js
var digest = __webpack_require__(42712);
// EXTERNAL MODULE: ./build/js/common/network.js
var network = __webpack_require__(39120);
// EXTERNAL MODULE: ./build/js/common/retry.js
var retry = __webpack_require__(72696);
// EXTERNAL MODULE: ./build/js/sandbox/build-failures.js
var build_failures = __webpack_require__(70472);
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

// EXTERNAL MODULE: ./build/js/sandbox/package-installer.js
var package_installer = __webpack_require__(79447);
// EXTERNAL MODULE: ./build/js/sandbox/container/image-store.js
var image_store = __webpack_require__(65923);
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
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./build/js/common/strings.js
var strings = __webpack_require__(13164);
// EXTERNAL MODULE: ./build/js/sandbox/provider.js
var provider = __webpack_require__(86577);
// EXTERNAL MODULE: ./build/js/sandbox/container/dockerfiles.js
var dockerfiles = __webpack_require__(79113);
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
    const id = `rubricon-${npmPackage.bin}-${(0,digest/* computeDigest */.MK)([npmPackage, package_installer/* CONTAINER_INSTALLER_ENVIRONMENT */.rh]).slice(0, 24)}`;
    const installedPackage = {
        id,
        binPath: (0,package_installer/* getBinPath */.B1)(PACKAGE_DIRECTORY, npmPackage),
        nodePath: `${PACKAGE_DIRECTORY}/node/bin/node`,
    };
    await using sandbox = await createInstallerSandbox(installedPackage);
    /** Runs `script` in the package's directory, under a lock that excludes other runs. */
    async function runScript(script, env) {
        const execResult = await sandbox.exec({ script: `cd ${PACKAGE_DIRECTORY} && flock . bash -c ${(0,strings/* quoteShellWord */.BV)(script)}`, env }, { timeoutSeconds: provider/* SETUP_TIMEOUT_SECONDS */.S });
        if (execResult.code === 0)
            return;
        const summary = `Installing ${npmPackage.name} ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}`;
        throw new build_failures/* BuildError */.zS(summary, execResult.output, execResult.signal === null);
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
            const script = `cp -a ${dockerfiles/* NODE_PREFIX */.GL} node && PATH=$PWD/node/bin:$PATH && ${(0,package_installer/* createInstallScript */.Tw)(npmPackage)}`;
            await runScript(guardWithMarker(script), { ...network.env, ...(0,machine_settings/* pickEnvVariables */.UV)(machine_settings/* MIRROR_VARIABLES */.sP) });
        },
        writeArchive: (path) => runStreamingScript((socketPath) => `tar -c --exclude ./${MARKER_NAME} . >${socketPath}`, (connection) => (0,promises_.pipeline)(connection, (0,external_node_fs_.createWriteStream)(path))),
        readArchive: (path) => runStreamingScript((socketPath) => guardWithMarker(`{ tar -x && cat >/dev/null; } <${socketPath}`), (connection) => (0,promises_.pipeline)((0,external_node_fs_.createReadStream)(path), connection)),
    });
    return installedPackage;
}

// EXTERNAL MODULE: ./build/js/sandbox/container/remote-cache.js
var remote_cache = __webpack_require__(66525);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/js/sandbox/supervisor-connection.js + 1 modules
var supervisor_connection = __webpack_require__(45367);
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
        directories: { ...dockerfiles/* CONTAINER_DIRECTORIES */.wf, workspace, home: options.env?.HOME ?? imageHome ?? accountHome },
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
(exec ${dockerfiles/* SUPERVISOR_COMMAND */.B0} --storage ${storageMib} <&3 >&4 2>&5 3<&- 4>&- 5>&-)
code=$?; [ $code = 0 ] || echo "${EXIT_MESSAGE_PREFIX}$code" >&5; exit $code`;
function parseExitCode(stderr) {
    const matches = [...stderr.matchAll(new RegExp(`${EXIT_MESSAGE_PREFIX}(\\d+)`, 'g'))];
    return matches.map(([, exitCode]) => Number(exitCode)).at(-1);
}
/** Interprets the `stderr` of a container whose supervisor never responded. */
function findConfigError(stderr, memoryMib) {
    const imageError = (0,build_failures/* findShellError */.Kx)(stderr);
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
    const connection = new supervisor_connection/* SupervisorConnection */.h(channel, {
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
            directories: dockerfiles/* CONTAINER_DIRECTORIES */.wf,
            defaultUser: dockerfiles/* SANDBOX_USER */.k4,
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
    const restoreOrCreate = (0,remote_cache/* createArchiveCache */.T)(options.remoteCache, notify);
    const imageStore = (0,image_store/* createImageStore */.L)(engine, options, notify, restoreOrCreate);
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
    const createInstallerSandbox = (installedPackage) => createSandbox(package_installer/* CONTAINER_INSTALLER_ENVIRONMENT */.rh, installedPackage, 'rw');
    const installPackage = (npmPackage) => (0,build_failures/* retryBuild */.Du)(() => installPackageInVolume(npmPackage, { createInstallerSandbox, restoreOrCreate, notify }).catch(sandbox_errors/* rethrowAsInfrastructureError */.dN));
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

// EXTERNAL MODULE: ./build/js/sandbox/engines/find-engine.js + 4 modules
var find_engine = __webpack_require__(23012);
// EXTERNAL MODULE: ./build/js/sandbox/host/host-provider.js + 2 modules
var host_provider = __webpack_require__(51753);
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
        return (0,host_provider/* createHostProvider */.S)(notify);
    return createContainerProvider(await (0,find_engine/* findEngine */.G)(options.engineName), options, notify);
}

// EXTERNAL MODULE: ./build/js/suite/formats/preflight.js
var preflight = __webpack_require__(56365);
// EXTERNAL MODULE: ./build/js/runner/concurrency.js
var runner_concurrency = __webpack_require__(73210);
// EXTERNAL MODULE: ./build/js/runner/plan/rejections.js
var rejections = __webpack_require__(65181);
// EXTERNAL MODULE: ./build/js/runner/trial/saved-trial.js
var saved_trial = __webpack_require__(75048);
;// CONCATENATED MODULE: ./build/js/runner/prepare-run.js
// Checks that run before the first trial, so that a problem that every trial would have costs nothing.









/**
 * Creates the sandbox provider that `config` selects.
 * @param logMessage Receives progress messages, such as those of image builds.
 * @throws InputError if one of `tasks` cannot run with `config`, or git is missing.
 */
async function createSandboxProvider(config, tasks, logMessage, remoteCache) {
    await (0,rejections/* assertTasksRunnable */.C)(config, tasks);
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
    const distinctTrials = new Map(trials.map((trial) => [`${trial.arm.info.id} ${trial.task.id} ${(0,saved_trial/* isSavedTrial */.An)(trial)}`, trial]));
    await (0,runner_concurrency/* mapConcurrently */.X)([...distinctTrials.values()], { concurrency, signal: runSignal }, async (trial, signal) => {
        try {
            if (!(0,saved_trial/* isSavedTrial */.An)(trial))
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


/***/ }),

/***/ 75048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ isSavedTrial),
/* harmony export */   mA: () => (/* binding */ readSavedTrial),
/* harmony export */   mO: () => (/* binding */ PATCH_FILE),
/* harmony export */   v7: () => (/* binding */ computeTaskInputDigest)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85223);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42712);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97015);
/* harmony import */ var _common_git_tree_operations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47968);
/* harmony import */ var _common_input_json_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31006);
/* harmony import */ var _common_redaction_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(41983);
/* harmony import */ var _common_tree_disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53678);
/* harmony import */ var _results_run_reader_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76120);
/* harmony import */ var _sealed_patch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17691);
// Reads a trial of an earlier run, so that its patch can be graded again.











const PATCH_FILE = 'patch.diff';
/** The files that the agent phase writes. Regrading carries them over, and replaces all others. */
const AGENT_PHASE_FILES = ['trajectory.json', 'logs/agent.log', 'logs/tool-setup.log'];
const MAX_SEALED_PATCH_MIB = 500;
/** Hashes the instruction and the starting repository. Any version of a task with the same digest can grade a patch. */
const computeTaskInputDigest = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeByKey */ .l)(({ instruction, driver }) => (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .computeDigest */ .MK)([instruction, driver.identifyRepository()]));
const isSavedTrial = (trial) => Boolean(trial.savedTrialDirectory);
/**
 * Reads the result, the patch and the agent's files of the trial in `directory`.
 * @param redactor Supplies the secrets that restore a redacted patch. If one is missing, the patch stays redacted and
 * its `sealedPatch` is set.
 * @returns No `patch` if the agent did not finish.
 * @throws InputError if a file is missing or corrupt, or the patch does not apply to `task.repository`.
 */
async function readSavedTrial(directory, task, redactor) {
    const result = (0,_results_run_reader_js__WEBPACK_IMPORTED_MODULE_6__/* .readResultFile */ .kk)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _results_run_reader_js__WEBPACK_IMPORTED_MODULE_6__/* .RESULT_FILE */ .FX));
    const agentFiles = Array.from((0,_common_tree_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .walkDirectory */ .N7)(directory)).filter(({ path }) => AGENT_PHASE_FILES.includes(path));
    const files = Object.fromEntries(agentFiles.map(({ path, read }) => [path, read().content.toString()]));
    if (result.status === 'unscored' && !result.ending)
        return { result, files };
    return { result, files, patch: await readSavedPatch(directory, task, result, redactor) };
}
async function readSavedPatch(directory, task, result, { secrets }) {
    const baseTree = task.repository;
    const [patchPath, sealedPatchPath] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, PATCH_FILE), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, _sealed_patch_js__WEBPACK_IMPORTED_MODULE_7__/* .SEALED_PATCH_FILE */ .Dg)];
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(patchPath))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(`${patchPath}: no such file`);
    const patchedTree = await applySavedPatch(task, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(patchPath), patchPath);
    if (!(0,_common_redaction_js__WEBPACK_IMPORTED_MODULE_10__/* .hasSecretPlaceholder */ .Kc)(baseTree, patchedTree))
        return { baseTree, patchedTree };
    const sealedPatch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(sealedPatchPath)
        ? (0,_common_input_json_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readJsonFile */ .J)(sealedPatchPath, _sealed_patch_js__WEBPACK_IMPORTED_MODULE_7__/* .sealedPatchSchema */ .Kv, MAX_SEALED_PATCH_MIB)
        : { items: (0,_sealed_patch_js__WEBPACK_IMPORTED_MODULE_7__/* .listEvaluatorGrades */ .I4)(result.items) };
    const exactPatch = sealedPatch.encrypted && (await (0,_sealed_patch_js__WEBPACK_IMPORTED_MODULE_7__/* .decryptPatch */ .od)(sealedPatch.encrypted, secrets, sealedPatchPath));
    return exactPatch
        ? { baseTree, patchedTree: await applySavedPatch(task, exactPatch, sealedPatchPath) }
        : { baseTree, patchedTree, sealedPatch };
}
function applySavedPatch({ id, repository }, patch, path) {
    return (0,_common_git_tree_operations_js__WEBPACK_IMPORTED_MODULE_3__/* .applyPatch */ .X6)(repository, patch).catch((cause) => {
        if (!(cause instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz))
            throw cause;
        const message = `${path} cannot be applied to the starting repository of ${id}: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .getErrorMessage */ .u1)(cause)}`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .InputError */ .dz(message, { cause });
    });
}


/***/ }),

/***/ 17691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dg: () => (/* binding */ SEALED_PATCH_FILE),
/* harmony export */   I4: () => (/* binding */ listEvaluatorGrades),
/* harmony export */   Kv: () => (/* binding */ sealedPatchSchema),
/* harmony export */   kn: () => (/* binding */ encryptPatch),
/* harmony export */   od: () => (/* binding */ decryptPatch)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97015);
/* harmony import */ var _results_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53832);
// Redaction changes an agent's code, and so could change its score. The exact patch is therefore stored too, encrypted
// with a key that is derived from the secrets in it: only someone who already has all of them can read it.





const SEALED_PATCH_FILE = 'patch.sealed.json';
const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const sealedPatchSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** How the evaluators graded the exact patch. It is empty if they did not. */
    items: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_results_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .itemResultSchema */ .eA.pick({ id: true, outcome: true, score: true })),
    /**
     * It is missing if only the redacted patch was stored. `secretIds` identify the secrets that the key is derived from.
     */
    encrypted: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ salt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), secretIds: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), tag: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), data: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })
        .optional(),
});
/** Returns the grades that depend on the exact code. The judge reads only redacted code. */
const listEvaluatorGrades = (items) => items.filter(({ method }) => method !== 'llm').map(({ id, outcome, score }) => ({ id, outcome, score }));
/** Maps each secret's id to its part of the key. scrypt makes it slow to guess a secret from its id. */
async function deriveKeyParts(secrets, salt) {
    const deriveBytes = (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_crypto__WEBPACK_IMPORTED_MODULE_0__.scrypt);
    const derivedKeys = await Promise.all(secrets.map((secret) => deriveBytes(secret, salt, 2 * KEY_BYTES)));
    return new Map(derivedKeys.map((bytes) => [bytes.toString('hex', 0, 8), bytes.subarray(KEY_BYTES)]));
}
const combineKeyParts = (parts) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(Buffer.concat(parts)).digest();
/** Encrypts `patch` with a key that is derived from all of `secrets`. */
async function encryptPatch(patch, secrets) {
    // The salt makes each key unique, so it can be the initialization vector too.
    const salt = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(16);
    const keyParts = await deriveKeyParts(secrets, salt);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)(CIPHER, combineKeyParts([...keyParts.values()]), salt);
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
        const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)(CIPHER, combineKeyParts(keyParts), salt);
        decipher.setAuthTag(Buffer.from(encrypted.tag, 'base64'));
        return Buffer.concat([decipher.update(encrypted.data, 'base64'), decipher.final()]);
    }
    catch (cause) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .dz(`${path} is corrupt: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .getErrorMessage */ .u1)(cause)}`, { cause });
    }
}


/***/ })

};
