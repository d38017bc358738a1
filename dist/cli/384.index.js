export const id = 384;
export const ids = [384];
export const modules = {

/***/ 43099:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ createTerminalProgress),
/* harmony export */   v: () => (/* binding */ runWithProgress)
/* harmony export */ });
/* harmony import */ var log_update__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55809);
/* harmony import */ var _common_process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52399);
/* harmony import */ var _reporting_plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5427);



const REDRAW_INTERVAL_MS = 1000;
/**
 * Creates a reporter that prints a line on standard error for each message and each finished job. On a terminal, it also
 * lists the running jobs below those lines until it is disposed of.
 */
function createTerminalProgress() {
    const liveRegion = process.stderr.isTTY ? (0,log_update__WEBPACK_IMPORTED_MODULE_2__/* .createLogUpdate */ .SY)(process.stderr, { showCursor: true }) : undefined;
    // A closed pipe or terminal must not abort the running trials.
    process.stderr.on('error', () => { });
    const startTimesByLabel = new Map();
    let finishedCount = 0;
    let totalCount = 0;
    const getElapsedSeconds = (label) => (Date.now() - (startTimesByLabel.get(label) ?? Date.now())) / 1000;
    function drawRunningJobs() {
        const lines = [...startTimesByLabel.keys()].map((label) => `  ${label} (${Math.floor(getElapsedSeconds(label))} s)`);
        if (lines.length > 0)
            liveRegion?.([`${finishedCount} of ${totalCount} done; running:`, ...lines].join('\n'));
    }
    function logMessage(message) {
        liveRegion?.clear();
        process.stderr.write(`${(0,_reporting_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sanitizeLine */ .g)(message)}\n`);
        drawRunningJobs();
    }
    const redrawTimer = setInterval(drawRunningJobs, REDRAW_INTERVAL_MS).unref();
    return {
        logMessage,
        addPendingJobs(jobCount) {
            totalCount = finishedCount + jobCount;
        },
        reportStarted(label) {
            startTimesByLabel.set(label, Date.now());
            drawRunningJobs();
        },
        reportFinished(label, outcome) {
            const elapsedSeconds = getElapsedSeconds(label);
            startTimesByLabel.delete(label);
            logMessage(`[${++finishedCount}/${totalCount}] ${label}: ${outcome} in ${elapsedSeconds.toFixed(1)} s`);
        },
        [Symbol.dispose]() {
            clearInterval(redrawTimer);
            liveRegion?.clear();
        },
    };
}
/**
 * Calls `callback` with a terminal progress reporter and a signal that aborts when the process is interrupted. The list
 * of running jobs is cleared before this returns, so that the caller can print its result.
 */
async function runWithProgress(callback) {
    using progress = createTerminalProgress();
    return await callback({ progress, signal: (0,_common_process_js__WEBPACK_IMPORTED_MODULE_0__/* .installInterruptHandlers */ .cE)() });
}


/***/ }),

/***/ 65923:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ createImageStore)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(85223);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42712);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(97015);
/* harmony import */ var _common_package_root_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3467);
/* harmony import */ var _common_retry_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72696);
/* harmony import */ var _common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38330);
/* harmony import */ var _build_failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70472);
/* harmony import */ var _network_machine_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12606);
/* harmony import */ var _dockerfiles_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79113);
/* harmony import */ var _image_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54946);
/* harmony import */ var _remote_cache_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66525);













const createBuildContext = (dockerfile, ...trees) => new Map([['Dockerfile', (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .createFileEntry */ .Zk)(dockerfile)], ...trees.flatMap((tree) => [...tree])]);
/** Returns a memoized lookup of the specification of an environment's image, which links to the images it needs. */
function createImagePlanner(baseImage) {
    function createSpec(name, inputs) {
        const hash = (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .computeDigest */ .MK)([inputs.context, baseImage, inputs.parent?.tag, inputs.copySource?.tag]);
        return { ...inputs, tag: `localhost/rubricon/${name}:${hash.slice(0, 24)}` };
    }
    const caBundle = (0,_network_machine_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .readCaBundle */ .hA)();
    const caFiles = new Map(caBundle ? [['ca.pem', (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .createFileEntry */ .Zk)(caBundle)]] : []);
    const supervisorSource = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(_common_package_root_js__WEBPACK_IMPORTED_MODULE_3__/* .packageRoot */ .Z, 'dist/supervisor/index.js'));
    const supervisorFiles = new Map([['supervisor.mjs', (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .createFileEntry */ .Zk)(supervisorSource)]]);
    const baseSpec = caBundle
        ? createSpec('base', { context: createBuildContext((0,_dockerfiles_js__WEBPACK_IMPORTED_MODULE_6__/* .createCaDockerfile */ .$4)(baseImage), caFiles) })
        : undefined;
    const nodeSpec = createSpec('node', { context: _dockerfiles_js__WEBPACK_IMPORTED_MODULE_6__/* .NODE_IMAGE_CONTEXT */ .nG, parent: baseSpec });
    const runtimeContext = createBuildContext((0,_dockerfiles_js__WEBPACK_IMPORTED_MODULE_6__/* .createRuntimeDockerfile */ .Xr)(nodeSpec.tag));
    const runtimeSpec = createSpec('runtime', { context: runtimeContext, parent: nodeSpec });
    function createParentSpec({ build, image, external }) {
        if (!build)
            return image === undefined ? baseSpec : undefined;
        if (build === _dockerfiles_js__WEBPACK_IMPORTED_MODULE_6__/* .NODE_IMAGE_CONTEXT */ .nG)
            return nodeSpec;
        const context = external ? build : (0,_dockerfiles_js__WEBPACK_IMPORTED_MODULE_6__/* .bindNodeImage */ .Zh)(build, nodeSpec.tag);
        const copySource = context === build ? undefined : nodeSpec;
        return createSpec('task', { context, parent: baseSpec, copySource, timeoutSeconds: external?.buildTimeoutSeconds });
    }
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoizeByKey */ .l)((environment) => {
        const parent = createParentSpec(environment);
        const dockerfile = (0,_dockerfiles_js__WEBPACK_IMPORTED_MODULE_6__/* .createEnvironmentDockerfile */ .eA)(environment, {
            baseImage: parent?.tag ?? environment.image ?? baseImage,
            runtimeImage: runtimeSpec.tag,
            hasCaBundle: Boolean(caBundle),
        });
        const manifestFiles = (0,_common_tree_file_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .prefixPaths */ .rC)('manifests', environment.manifests);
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
    const variableNames = Object.entries((0,_network_machine_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .pickEnvVariables */ .UV)(_network_machine_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .MIRROR_VARIABLES */ .sP))
        .filter(([name, url]) => url !== (0,_network_machine_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .removeUrlCredentials */ .ID)(url) && dockerfile.includes(name))
        .map(([name]) => name);
    return [...variableNames, ...(parent ? findRecordedCredentials(parent) : [])];
}
/**
 * Creates the store that provides the images of environments in `engine`.
 *
 * @param notify Receives a message for each pull and build.
 * @param restoreOrCreate The remote cache. By default there is none.
 */
function createImageStore(engine, { baseImage, imageIndexPath }, notify, restoreOrCreate = (0,_remote_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .createArchiveCache */ .T)(undefined, notify)) {
    const publishedImages = (0,_image_index_js__WEBPACK_IMPORTED_MODULE_7__/* .readImageIndex */ .A)(imageIndexPath);
    const getImageSpec = createImagePlanner(baseImage);
    const inheritedVariables = Object.keys((0,_network_machine_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .pickEnvVariables */ .UV)([..._network_machine_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .PROXY_VARIABLES */ .bD, ..._network_machine_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .MIRROR_VARIABLES */ .sP]));
    /** Returns false if the image is not published or cannot be pulled. */
    async function pullImage(tag) {
        const reference = publishedImages[(0,_image_index_js__WEBPACK_IMPORTED_MODULE_7__/* .getImageKey */ .V)(tag)];
        if (!reference)
            return false;
        notify(`Pulling image ${reference}`);
        try {
            await (0,_common_retry_js__WEBPACK_IMPORTED_MODULE_11__/* .retryInfrastructureErrors */ .H)(() => engine.pullImage(reference, tag));
            return true;
        }
        catch (error) {
            if (!(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .isInfrastructureError */ .kD)(error))
                throw error;
            notify(`The image ${reference} cannot be pulled: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .getErrorMessage */ .u1)(error)}`);
            return false;
        }
    }
    async function buildImage({ tag, context, parent, copySource, timeoutSeconds }) {
        await Promise.all([copySource, parent].map((spec) => spec && ensureSpecImage(spec)));
        notify(`Building image ${tag}`);
        await (0,_build_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .retryBuild */ .Du)(async () => {
            const signal = timeoutSeconds === undefined ? undefined : AbortSignal.timeout(timeoutSeconds * 1000);
            try {
                await engine.buildImage({ tag, context, baseImage: parent?.tag ?? baseImage, inheritedVariables, signal });
            }
            catch (error) {
                if (!signal?.aborted)
                    throw error;
                throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .InfrastructureError */ .EN(`Building ${tag} timed out after ${timeoutSeconds} seconds`);
            }
        });
    }
    async function acquireImage(spec) {
        const { tag } = spec;
        if (await pullImage(tag))
            return;
        if (!spec.usesRemoteCache || findRecordedCredentials(spec).length > 0)
            return buildImage(spec);
        await restoreOrCreate((0,_image_index_js__WEBPACK_IMPORTED_MODULE_7__/* .getImageKey */ .V)(tag), {
            create: () => buildImage(spec),
            writeArchive: (path) => engine.saveImage(tag, path),
            readArchive: (path) => engine.loadImage(path),
        });
    }
    const ensureSpecImage = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoizeByKey */ .l)(async (spec) => {
        const { tag } = spec;
        const image = (await engine.inspectImage(tag)) ?? (await acquireImage(spec).then(() => engine.inspectImage(tag)));
        if (!image)
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .InfrastructureError */ .EN(`The engine has no image ${tag}`);
        return { ...image, tag };
    }, ({ tag }) => tag);
    return {
        ensureImage: (environment) => ensureSpecImage(getImageSpec(environment)),
        async publishImages(environments, repository) {
            const index = {};
            for (const spec of environments.map((environment) => getImageSpec(environment))) {
                const [variableName] = findRecordedCredentials(spec);
                if (variableName) {
                    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .InputError */ .dz(`A pushed image's history would show the credentials in ${variableName}. Remove them from that URL.`);
                }
                const { tag } = await ensureSpecImage(spec);
                const imageKey = (0,_image_index_js__WEBPACK_IMPORTED_MODULE_7__/* .getImageKey */ .V)(tag);
                index[imageKey] ??= await (0,_common_retry_js__WEBPACK_IMPORTED_MODULE_11__/* .retryInfrastructureErrors */ .H)(() => engine.pushImage(tag, `${repository}:${imageKey}`));
            }
            return index;
        },
    };
}


/***/ }),

/***/ 66525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ createArchiveCache)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70370);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97015);
/* harmony import */ var _common_filesystem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42363);
/* harmony import */ var _cpu_key_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37098);






/** Keeps resources in `remoteCache` as archives. Without a cache, every resource is created. */
function createArchiveCache(remoteCache, notify) {
    if (!remoteCache)
        return (_name, resource) => resource.create();
    // Archives are as large as images, so only one is on the disk at a time.
    const runExclusively = (0,p_limit__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(1);
    return async (name, resource) => {
        const cacheKey = `${name}-${(0,_cpu_key_js__WEBPACK_IMPORTED_MODULE_3__/* .getCpuKey */ .g)()}`;
        const path = (0,_common_filesystem_js__WEBPACK_IMPORTED_MODULE_2__/* .getCachePath */ .Ej)('archives', `${cacheKey}.tar`);
        const tryTransfer = (transferArchive) => runExclusively(async () => {
            try {
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
                return await transferArchive();
            }
            catch (error) {
                notify(`The cache of ${name} is not used: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .getErrorMessage */ .u1)(error)}`);
                return false;
            }
            finally {
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(path, { force: true });
            }
        });
        const isRestored = await tryTransfer(async () => (await remoteCache.restore(cacheKey, path)) && resource.readArchive(path).then(() => true));
        if (isRestored)
            return;
        await resource.create();
        await tryTransfer(() => resource.writeArchive(path).then(() => remoteCache.save(cacheKey, path)));
    };
}


/***/ }),

/***/ 23012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ findEngine)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/which/lib/index.js
var lib = __webpack_require__(11189);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/js/common/filesystem.js
var filesystem = __webpack_require__(42363);
// EXTERNAL MODULE: ./build/js/common/process.js
var common_process = __webpack_require__(52399);
// EXTERNAL MODULE: ./build/js/common/subprocess.js
var subprocess = __webpack_require__(36627);
// EXTERNAL MODULE: ./build/js/common/tree/disk.js
var disk = __webpack_require__(53678);
// EXTERNAL MODULE: ./build/js/sandbox/build-failures.js
var build_failures = __webpack_require__(70472);
// EXTERNAL MODULE: ./build/js/sandbox/channel.js
var channel = __webpack_require__(56585);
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
            throw new build_failures/* BuildError */.zS(`${program} build failed`, output);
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
        startContainer: (spec) => (0,channel/* spawnChannel */.X)(program, createRunArgs(spec, supportsCpuLimit), { cwd: (0,external_node_os_.tmpdir)() }),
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

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./node_modules/tar-stream/index.js
var tar_stream = __webpack_require__(56118);
// EXTERNAL MODULE: ./build/js/sandbox/network/machine-settings.js
var machine_settings = __webpack_require__(12606);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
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
            (0,promises_.pipeline)(body, clientRequest).catch(() => { });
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
            await (0,promises_.pipeline)(archive, (0,external_node_fs_.createWriteStream)(archivePath)).catch(rethrowConnectionError);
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
                throw new build_failures/* BuildError */.zS('docker build failed', output);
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


/***/ })

};
