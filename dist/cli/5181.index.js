export const id = 5181;
export const ids = [5181];
export const modules = {

/***/ 65181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ findRejections),
/* harmony export */   C: () => (/* binding */ assertTasksRunnable)
/* harmony export */ });
/* harmony import */ var _agents_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52423);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97015);
/* harmony import */ var _sandbox_host_host_provider_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51753);
/* harmony import */ var _suite_task_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97756);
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
                (0,_agents_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .getAgent */ .W)(agent).assertSupportsTask?.(task);
        }
        catch (error) {
            if (!(error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz))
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
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(`${rejection.task}: ${rejection.reason}`);
}
async function assertTaskRunnable(settings, task) {
    if (task.unsupportedReason)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz(task.unsupportedReason);
    const environments = (0,_suite_task_js__WEBPACK_IMPORTED_MODULE_2__/* .listEnvironments */ .DO)(task);
    const mayBePrivileged = settings.privilegedTaskIds.some((id) => id.toLowerCase() === task.id.toLowerCase());
    if (!mayBePrivileged && environments.some(({ external }) => external?.privileged)) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .dz('it needs a privileged container, from which an agent can take over this machine and its keys. To allow that, list its id in "allow-privileged".');
    }
    if (settings.sandbox === 'host')
        await Promise.all(environments.map((0,_sandbox_host_host_provider_js__WEBPACK_IMPORTED_MODULE_1__/* .createHostProvider */ .S)(() => { }).assertSupported));
}


/***/ }),

/***/ 51753:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ createHostProvider)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/which/lib/index.js
var lib = __webpack_require__(11189);
// EXTERNAL MODULE: ./build/js/common/collections.js
var collections = __webpack_require__(85223);
// EXTERNAL MODULE: ./build/js/common/digest.js
var digest = __webpack_require__(42712);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/filesystem.js
var filesystem = __webpack_require__(42363);
// EXTERNAL MODULE: ./build/js/common/subprocess.js
var subprocess = __webpack_require__(36627);
// EXTERNAL MODULE: ./build/js/sandbox/build-failures.js
var build_failures = __webpack_require__(70472);
// EXTERNAL MODULE: ./build/js/sandbox/cpu-key.js
var cpu_key = __webpack_require__(37098);
// EXTERNAL MODULE: ./build/js/sandbox/errors.js
var sandbox_errors = __webpack_require__(6707);
// EXTERNAL MODULE: ./build/js/sandbox/network/machine-settings.js
var machine_settings = __webpack_require__(12606);
// EXTERNAL MODULE: ./build/js/sandbox/package-installer.js
var package_installer = __webpack_require__(79447);
// EXTERNAL MODULE: ./build/js/sandbox/provider.js
var provider = __webpack_require__(86577);
// EXTERNAL MODULE: ./build/js/sandbox/sandbox.js + 1 modules
var sandbox_sandbox = __webpack_require__(53070);
// EXTERNAL MODULE: ./build/js/common/package-root.js
var package_root = __webpack_require__(3467);
// EXTERNAL MODULE: ./build/js/sandbox/channel.js
var sandbox_channel = __webpack_require__(56585);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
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

// EXTERNAL MODULE: ./build/js/sandbox/supervisor-connection.js + 1 modules
var supervisor_connection = __webpack_require__(45367);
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
    const channel = (0,sandbox_channel/* spawnChannel */.X)(process.execPath, args, { cwd: rootDirectory, env });
    return { connection: new supervisor_connection/* SupervisorConnection */.h(channel), rootDirectory, pid: channel.pid };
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
    const ensureDependencies = (0,collections/* memoizeByKey */.l)((environment) => (0,build_failures/* retryBuild */.Du)(() => installDependencies(environment, notify).catch(sandbox_errors/* rethrowAsInfrastructureError */.dN)), getDependencyDirectory);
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
            const environment = (0,package_installer/* createHostInstallerEnvironment */.Uk)(npmPackage);
            await ensureDependencies(environment);
            const binPath = (0,package_installer/* getBinPath */.B1)(getDependencyDirectory(environment), npmPackage);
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
    const cacheKey = (0,digest/* computeDigest */.MK)([setup, manifests, installs, process.platform, (0,cpu_key/* getCpuKey */.g)(), process.versions.modules]);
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
            throw new build_failures/* BuildError */.zS(`"${setup}" ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}`, execResult.output, execResult.signal === null);
        await sandbox.removePaths(workspace, [...manifests.keys()]);
        await copyDirectory(workspace, stagingDirectory);
    });
}


/***/ }),

/***/ 45367:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ SupervisorConnection)
});

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/subprocess.js
var subprocess = __webpack_require__(36627);
// EXTERNAL MODULE: ./build/js/sandbox/errors.js
var sandbox_errors = __webpack_require__(6707);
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


/***/ })

};
