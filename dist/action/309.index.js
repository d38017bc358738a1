export const id = 309;
export const ids = [309];
export const modules = {

/***/ 4309:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluateItems: () => (/* binding */ evaluateItems)
});

// EXTERNAL MODULE: ./build/js/common/retry.js
var retry = __webpack_require__(72696);
// EXTERNAL MODULE: ./build/js/suite/formats/item-results.js + 2 modules
var item_results = __webpack_require__(32516);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/js/common/debug-log.js
var debug_log = __webpack_require__(50098);
// EXTERNAL MODULE: ./build/js/common/errors.js
var common_errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/tree/file-tree.js
var file_tree = __webpack_require__(38330);
// EXTERNAL MODULE: ./build/js/sandbox/errors.js
var errors = __webpack_require__(6707);
// EXTERNAL MODULE: ./build/js/services/attach.js
var attach = __webpack_require__(32202);
// EXTERNAL MODULE: ./build/js/suite/artifact-collector.js
var artifact_collector = __webpack_require__(36741);
// EXTERNAL MODULE: ./build/js/suite/formats/sandboxes.js
var sandboxes = __webpack_require__(61033);
// EXTERNAL MODULE: ./build/js/common/subprocess.js
var subprocess = __webpack_require__(36627);
// EXTERNAL MODULE: ./build/js/sandbox/sandbox.js + 1 modules
var sandbox_sandbox = __webpack_require__(53070);
// EXTERNAL MODULE: ./build/js/common/tree/glob.js
var glob = __webpack_require__(51277);
// EXTERNAL MODULE: ./build/js/sandbox/provider.js
var provider = __webpack_require__(86577);
;// CONCATENATED MODULE: ./build/js/suite/formats/native/install-patch.js








/**
 * Writes `files` into the workspace of `sandbox`, and runs the environment's `setup` if `context.tree` changes a
 * manifest.
 * @returns A message if the patch's dependencies fail to install, and undefined otherwise.
 * @throws InfrastructureError if the task's unpatched dependencies fail to install too.
 */
async function installPatch(context, sandbox, files) {
    const { environment, repository } = context.task;
    await sandbox.writeFiles(sandbox.directories.workspace, files);
    const isManifest = (0,glob/* createPathMatcher */.ao)(environment.manifestPaths);
    if (!environment.setup || !(0,file_tree/* listChangedPaths */.xQ)(repository, context.tree).some(isManifest))
        return undefined;
    let setupResult = await runSetup(context, sandbox);
    // Without egress no registry outage is possible, so the patch caused the failure.
    const hasEgress = context.sandboxProvider.kind === 'host' || environment.registries || context.allowHosts.length > 0;
    // An outage or a high load may have ended before the check, so the patch gets a second attempt.
    if (setupResult.code !== 0 && hasEgress && (await verifyRegistries(context).catch(errors/* rethrowAsInfrastructureError */.dN))) {
        setupResult = await runSetup(context, sandbox);
    }
    context.artifacts.writeFile('logs/setup.log', setupResult.output);
    return setupResult.code === 0
        ? undefined
        : `The patch's dependencies do not install: "${environment.setup}" ${(0,sandbox_sandbox/* describeExit */.KE)(setupResult)}`;
}
/** `isBlocked` is set in the result if the allow-list blocked every host that the setup requested. */
async function runSetup({ sandboxProvider, task: { environment }, allowHosts }, sandbox, env = {}) {
    const network = await sandboxProvider.openNetwork(sandbox, { trustedHosts: allowHosts, registriesFrom: environment });
    const command = { script: environment.setup ?? '', env: { ...network.env, ...env } };
    const execResult = await sandbox
        .exec(command, { timeoutSeconds: provider/* SETUP_TIMEOUT_SECONDS */.S })
        .finally(() => network.close());
    return { ...execResult, isBlocked: network.blockedHosts.size > 0 && network.reachedHosts.size === 0 };
}
/**
 * Distinguishes an outage from a broken manifest without reading any output that the agent controls. It installs the
 * unpatched manifests from scratch, with an empty home directory and so without a download cache.
 * @returns true if that succeeds, and false if the allow-list blocks every registry, in which case none can be down.
 * @throws InfrastructureError if it fails for any other reason.
 */
async function verifyRegistries(context) {
    const { environment, repository } = context.task;
    await using sandbox = await (0,sandboxes/* openSandbox */.Ep)(context, environment);
    await sandbox.writeFiles(sandbox.directories.workspace, repository, { removePaths: environment.installs });
    const { code, isBlocked, output } = await runSetup(context, sandbox, { HOME: await sandbox.createTempDirectory() });
    if (code === 0 || isBlocked)
        return code === 0;
    throw new common_errors/* InfrastructureError */.EN(`Even the task's own dependencies do not install: ${(0,subprocess/* getLastLines */.S)(output)}`);
}

// EXTERNAL MODULE: ./build/js/suite/formats/native/timeouts.js
var timeouts = __webpack_require__(26986);
;// CONCATENATED MODULE: ./build/js/suite/formats/native/application.js







const READ_OPTIONS = { maxBytes: 32 << 20, maxFiles: 5000, appliesGitignore: false, trackedPaths: [] };
/** The application did not start. The control server responds to the evaluator with status 422. */
class ApplicationStartError extends Error {
}
/** The application did not listen in time. `assertMachineSpeed` determines whether that counts against the patch. */
class ApplicationStartTimeoutError extends ApplicationStartError {
}
/**
 * Installs `context.tree` in `sandbox` and builds the application, once for all its instances.
 * @returns undefined if both steps succeed.
 */
async function installAndBuild(context, sandbox) {
    const installFailure = await installPatch(context, sandbox, context.tree);
    if (installFailure)
        return { message: installFailure, timedOut: false };
    const { application } = context.task;
    if (!application?.build)
        return undefined;
    const command = { script: application.build, env: application.env };
    const execResult = await sandbox.exec(command, { timeoutSeconds: timeouts/* BUILD_TIMEOUT_SECONDS */.v });
    context.artifacts.writeFile('logs/build.log', execResult.output);
    if (execResult.code === 0)
        return undefined;
    const message = `The application's build ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}: ${(0,subprocess/* getLastLines */.S)(execResult.output)}`;
    return { message, timedOut: execResult.timedOut };
}
/**
 * One instance of the application under test, with its own port, data directory and services. Disposal closes the
 * services.
 */
class Application {
    port;
    services;
    #context;
    #sandbox;
    #dataDirectory;
    #processes = [];
    #env;
    constructor(context, sandbox, resources) {
        const { port, dataDirectory, services } = resources;
        this.port = port;
        this.services = services;
        this.#context = context;
        this.#sandbox = sandbox;
        this.#dataDirectory = dataDirectory;
        this.#env = { ...context.task.application?.env, ...(0,attach/* createApplicationEnv */.SC)(port, dataDirectory, services) };
    }
    /** Allocates the resources of an instance in `sandbox`, without starting it. */
    static async create(context, sandbox, accounts) {
        const [port, dataDirectory, services] = await Promise.all([
            sandbox.findFreePort(),
            sandbox.createTempDirectory(),
            (0,attach/* attachServices */.mC)(sandbox, accounts),
        ]);
        return new Application(context, sandbox, { port, dataDirectory, services });
    }
    /**
     * Starts or restarts the instance, and waits until it listens on its port.
     * @param env Environment variables to add. They also apply to later starts.
     * @throws ApplicationStartError if the process exits or does not listen within `timeoutSeconds`.
     */
    async start(env, timeoutSeconds = timeouts/* START_TIMEOUT_SECONDS */.$) {
        await this.stop();
        this.#env = { ...this.#env, ...env };
        const process = await this.#sandbox.spawn({ script: this.#context.task.application?.start ?? '', env: this.#env });
        this.#processes.push(process);
        const startedAtMs = Date.now();
        while (!(await this.#sandbox.isListening(this.port))) {
            // Polling uses the sandbox's CPU quota, so the interval grows with the duration of the start.
            const elapsedMs = Date.now() - startedAtMs;
            const exitStatus = await Promise.race([process.exit, (0,promises_.setTimeout)(20 + elapsedMs / 20)]);
            if (!exitStatus && elapsedMs < timeoutSeconds * 1000)
                continue;
            await process.kill();
            const output = (0,subprocess/* getLastLines */.S)(await process.readOutput());
            if (exitStatus)
                throw new ApplicationStartError(`The application ${(0,sandbox_sandbox/* describeExit */.KE)(exitStatus)}: ${output}`);
            throw new ApplicationStartTimeoutError(`The application did not listen on its port within ${timeoutSeconds} seconds: ${output}`);
        }
    }
    async stop() {
        await this.#processes.at(-1)?.kill();
    }
    /** Returns the output of all starts of the instance. */
    async readLog() {
        return (await Promise.all(this.#processes.map((process) => process.readOutput()))).join('');
    }
    /**
     * Returns the files that the application may have written, under the prefixes `data`, `repository`, `home` and `tmp`.
     */
    async readWrittenFiles() {
        const { workspace, home, tmp } = this.#sandbox.directories;
        const { task, tree } = this.#context;
        const readChanges = async (prefix, directory, baseTree, skippedPaths = []) => {
            const { changedFiles } = await this.#sandbox.readDirectory(directory, baseTree, {
                ...READ_OPTIONS,
                skippedPaths,
            });
            return [...(0,file_tree/* prefixPaths */.rC)(prefix, changedFiles)];
        };
        const entries = await Promise.all([
            readChanges('data', this.#dataDirectory, new Map()),
            readChanges('repository', workspace, tree, task.environment.installs),
            readChanges('home', home, new Map(), ['.npm', '.cache', '.m2']),
            readChanges('tmp', tmp, new Map()),
        ]);
        return new Map(entries.flat());
    }
    [Symbol.dispose]() {
        for (const { instance } of this.services)
            instance.close();
    }
}

// EXTERNAL MODULE: ./build/js/suite/test-infrastructure.js + 1 modules
var test_infrastructure = __webpack_require__(35717);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./build/js/common/input/field-schemas.js
var field_schemas = __webpack_require__(52768);
// EXTERNAL MODULE: ./build/js/common/json.js
var json = __webpack_require__(78810);
;// CONCATENATED MODULE: ./build/js/suite/formats/native/control-server.js








const MAX_INSTANCES = 100;
/** An evaluator may stop shortly before its timeout, so that it can still write a report. */
const TIMED_OUT_FRACTION = 0.9;
const startRequestSchema = schemas/* object */.Ikc({ env: field_schemas/* envVarsSchema */.Vm.default({}) });
class BadRequestError extends Error {
}
/** The HTTP API through which an isolated evaluator runs the application. See docs/reference/tasks.md. */
class ApplicationControlServer {
    #context;
    #evaluatorSandbox;
    #runtime;
    /**
     * The application's pages run in the evaluator's browser and could reach this port, so every path has a secret
     * prefix.
     */
    #pathPrefix = `/${(0,external_node_crypto_.randomUUID)()}`;
    #instances = [];
    #createdAtMs = performance.now();
    #starts = [];
    /** The exceptions that neither an invalid request nor a failed start of the application explains. */
    #unexpectedErrors = [];
    #url = '';
    constructor(context, evaluatorSandbox, runtime) {
        this.#context = context;
        this.#evaluatorSandbox = evaluatorSandbox;
        this.#runtime = runtime;
    }
    /** Serves the API in the evaluator's sandbox, and returns its base URL. */
    async listen() {
        const port = await this.#evaluatorSandbox.serveHttp((request, response) => this.#handleRequest(request, response));
        this.#url = (0,sandbox_sandbox/* getLoopbackOrigin */.U5)(port) + this.#pathPrefix;
        return this.#url;
    }
    /**
     * Returns the first start that timed out or is still pending. The evaluator's own timeout counts too, since slow
     * starts may have caused it. Call it as soon as the evaluator has exited.
     */
    findTimeout(evaluatorTimeoutSeconds) {
        const slowStart = this.#starts.find(({ timedOut, endedAtMs }) => timedOut || endedAtMs === Infinity);
        const elapsedSeconds = (performance.now() - this.#createdAtMs) / 1000;
        const hasEvaluatorTimedOut = elapsedSeconds >= TIMED_OUT_FRACTION * evaluatorTimeoutSeconds;
        if ('failure' in this.#runtime || !(slowStart || hasEvaluatorTimedOut))
            return undefined;
        const concurrentOffsetsMs = this.#starts.flatMap((start) => slowStart &&
            start !== slowStart &&
            start.startedAtMs < slowStart.endedAtMs &&
            start.endedAtMs > slowStart.startedAtMs
            ? start.startedAtMs - slowStart.startedAtMs
            : []);
        const phase = hasEvaluatorTimedOut && !slowStart?.timedOut ? 'evaluator' : 'start';
        return { phase, env: this.#starts[0]?.env ?? {}, concurrentOffsetsMs };
    }
    /**
     * Throws if the application's sandbox was lost or a request failed unexpectedly. The evaluator's report is then
     * invalid.
     */
    async assertHealthy() {
        if ('sandbox' in this.#runtime)
            await this.#runtime.sandbox.ping();
        const errors = this.#unexpectedErrors;
        // An infrastructure error must not hide a defect, or a sandbox that the application broke.
        if (errors.length > 0)
            throw errors.find((error) => !(0,common_errors/* isInfrastructureError */.kD)(error)) ?? errors[0];
    }
    /** Adds the log of each instance and the state of its services to the trial's artifacts. */
    async collectArtifacts(evaluatorName) {
        const { artifacts } = this.#context;
        for (const [index, application] of [...this.#instances].entries()) {
            artifacts.writeFile(`logs/${evaluatorName}-application-${index}.log`, await application.readLog());
            for (const { name, instance } of application.services) {
                const snapshot = JSON.stringify(instance.getSnapshot(), null, 1);
                artifacts.writeFile(`services/${evaluatorName}-${name}-${index}.json`, snapshot);
            }
        }
    }
    [Symbol.dispose]() {
        for (const application of this.#instances)
            application[Symbol.dispose]();
    }
    async #handleRequest(request, response) {
        const sendJson = (status, body) => void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
        if (!request.url?.startsWith(`${this.#pathPrefix}/`))
            return sendJson(404, { error: 'Not found' });
        const path = request.url.slice(this.#pathPrefix.length);
        const [, instanceId, instancePath = ''] = /^\/instances\/(\d+)(\/.*)$/.exec(path) ?? [];
        const application = this.#instances[Number(instanceId)];
        const [, serviceName, servicePath = ''] = /^\/services\/(\w+)\/?(.*)$/.exec(instancePath) ?? [];
        const service = application?.services.find(({ name }) => name === serviceName);
        if (service) {
            request.url = `/${servicePath}`;
            return service.instance.controls(request, response);
        }
        try {
            const body = application
                ? await this.#handleInstanceRequest(application, `${request.method} ${instancePath}`, request)
                : await this.#createInstance(`${request.method} ${path}`, request);
            sendJson(200, body);
        }
        catch (error) {
            const status = error instanceof ApplicationStartError ? 422 : error instanceof BadRequestError ? 400 : 500;
            if (status === 500)
                this.#unexpectedErrors.push(error);
            sendJson(status, { error: (0,common_errors/* getErrorMessage */.u1)(error) });
        }
    }
    async #createInstance(route, request) {
        if (route !== 'POST /instances')
            throw new BadRequestError(`There is no ${route}`);
        if (this.#instances.length >= MAX_INSTANCES) {
            throw new BadRequestError(`At most ${MAX_INSTANCES} instances can be started`);
        }
        const runtime = this.#runtime;
        const env = await readRequestedEnv(request);
        if ('failure' in runtime)
            throw new ApplicationStartError(runtime.failure.message);
        const application = await Application.create(this.#context, runtime.sandbox, runtime.accounts);
        const id = this.#instances.push(application) - 1;
        const forwardPort = (port, host) => this.#context.sandboxProvider.forwardPort(this.#evaluatorSandbox, runtime.sandbox, port, host);
        await Promise.all([
            forwardPort(application.port),
            ...application.services.map(({ endpoint }) => forwardPort(endpoint.port, endpoint.host)),
        ]);
        await this.#startApplication(application, env);
        const serviceUrls = application.services.map(({ name }) => [name, `${this.#url}/instances/${id}/services/${name}`]);
        return { id: String(id), url: (0,sandbox_sandbox/* getLoopbackOrigin */.U5)(application.port), services: Object.fromEntries(serviceUrls) };
    }
    async #handleInstanceRequest(application, route, request) {
        switch (route) {
            case 'POST /start':
                await this.#startApplication(application, await readRequestedEnv(request));
                return {};
            case 'POST /stop':
                await application.stop();
                return {};
            case 'GET /log':
                return { text: await application.readLog() };
            case 'GET /files':
                return {
                    files: Array.from(await application.readWrittenFiles(), ([path, { content }]) => ({
                        path,
                        content: content.toString('base64'),
                    })),
                };
            default:
                throw new BadRequestError(`An instance has no ${route}`);
        }
    }
    async #startApplication(application, env) {
        const record = { env, startedAtMs: performance.now(), endedAtMs: Infinity, timedOut: false };
        this.#starts.push(record);
        try {
            await application.start(env);
        }
        catch (error) {
            record.timedOut = error instanceof ApplicationStartTimeoutError;
            throw error;
        }
        finally {
            record.endedAtMs = performance.now();
        }
    }
}
async function readRequestedEnv(request) {
    // The read fails if the evaluator disconnects, which then counts as an invalid body.
    const body = await (0,consumers_.text)(request).catch(() => 'null');
    const { data } = startRequestSchema.safeParse((0,json/* tryParseJson */.B)(body || '{}'));
    if (!data)
        throw new BadRequestError('The body must be {"env": {"NAME": "text"}}');
    return data.env;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./build/js/results/schema.js
var schema = __webpack_require__(53832);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/fast-xml-parser/src/xmlparser/XMLParser.js + 23 modules
var XMLParser = __webpack_require__(41143);
;// CONCATENATED MODULE: ./build/js/suite/formats/native/junit.js
// JUnit XML has no specification, so this follows what test runners write. See docs/reference/tasks.md.


/**
 * The children of a test case that did not pass, in order of precedence. `flakyFailure` and `flakyError` are omitted:
 * without one of these, they record earlier attempts of a test that passed.
 */
const OUTCOME_ELEMENTS = [
    ['failure', 'fail'],
    ['error', 'error'],
    ['rerunFailure', 'fail'],
    ['rerunError', 'error'],
    ['skipped', 'error'],
];
/** The values of `status` and `result` on a test case that did not pass. CTest and GoogleTest may write no child. */
const OUTCOME_ATTRIBUTES = [
    [/^fail(ed|ure)?$/i, 'fail'],
    [/^(error(ed)?|aborted|cancell?ed|interrupted|panicked|timed?[ _-]?out)$/i, 'error'],
    [/^(disabled|not[ _-]?run|suppressed|skip(ped)?|ignored|pending|todo|untested|undefined)$/i, 'error'],
];
const xmlParser = new XMLParser/* default */.A({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    alwaysCreateTextNode: true,
    parseTagValue: false,
    htmlEntities: true,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});
/** @throws the parser's error if `bytes` is not well-formed XML. */
function parseJunitXml(bytes) {
    const text = new TextDecoder().decode(bytes);
    return { text, root: xmlParser.parse(text, true) };
}
/** Returns one result for each test case, and one for each suite that failed outside its test cases. */
function collectJunitResults({ text, root }) {
    // node:test ends its report with the totals as comments.
    const nodeTotals = /<!-- suites (\d+) -->\s*<!-- pass \d+ -->\s*<!-- fail (\d+) -->/.exec(text.slice(-1000));
    if (!nodeTotals)
        return collectResults(root, [], getTestNames);
    const failedParents = findFailedNodeParents(root, Number(nodeTotals[1]), Number(nodeTotals[2]));
    return [...collectResults(root, [], getNodeTestNames), ...failedParents];
}
const getChildSuites = (suite) => [...(suite.testsuites ?? []), ...(suite.testsuite ?? [])];
function collectResults(suite, suiteNames, getNames) {
    const todoTests = findJestTodoTests(suite);
    const results = (suite.testcase ?? []).map((test) => {
        const names = getNames(test, suiteNames);
        const failure = todoTests.has(test) ? TODO_FAILURE : (getElementFailure(test) ?? getAttributeFailure(test));
        if (!failure)
            return { names, outcome: 'pass' };
        const message = `${test['@name'] || test['@classname'] || ''}: ${failure.message}`;
        return { names, outcome: failure.outcome, message, isCollectionError: isCollectionError(test) };
    });
    // A failure outside any test case, such as in a class's setup, can be a child of the suite itself.
    const suiteFailure = (suite.failure || suite.error) && getElementFailure(suite);
    if (suiteFailure) {
        const message = `${suite['@name'] ?? ''}: ${suiteFailure.message}`;
        results.push({ names: suiteNames.toReversed(), outcome: suiteFailure.outcome, message, isCollectionError: true });
    }
    return results.concat(getChildSuites(suite).flatMap((child) => collectResults(child, [...suiteNames, child['@name'] ?? ''], getNames)));
}
const TODO_FAILURE = { outcome: 'error', message: 'todo' };
/** jest-junit writes a todo test like one that passed in no time, but omits it from the suite's `tests` count. */
function findJestTodoTests({ testcase = [], '@tests': testCount }) {
    const candidates = testcase.filter((test) => test['@time'] === '0' && !OUTCOME_ELEMENTS.some(([tag]) => test[tag]));
    return new Set(candidates.length === testcase.length - Number(testCount) ? candidates : []);
}
function getTestNames(test, suiteNames) {
    const [name = '', className = ''] = [test['@name'], test['@classname']];
    return [`${className}.${name}`, name, className, ...suiteNames];
}
/** Node 20 and 24 escape a quote in an attribute twice. */
const unescapeQuotes = (text) => text.replaceAll('&quot;', '"');
/** Adds the names that other Node versions report: `classname` is `test` up to Node 24, and the suites' path in 26. */
function getNodeTestNames(test, suiteNames) {
    const name = test['@name'] ?? '';
    const suitePath = suiteNames.filter(Boolean).join('.') || 'test';
    const names = [...getTestNames(test, suiteNames), `test.${name}`, `${suitePath}.${name}`];
    return [
        ...new Set([
            ...names,
            ...names.map(unescapeQuotes),
            ...names.map((testName) => testName.replaceAll('"', '&quot;')),
        ]),
    ];
}
/**
 * node:test writes a test with subtests as a suite, and omits that test's own failure. Only `failureCount` includes it.
 * If the count exceeds what the test cases explain, each suite that could be the failed test is an error.
 */
function findFailedNodeParents(root, suiteCount, failureCount) {
    const listSuites = (suite) => [suite, ...getChildSuites(suite).flatMap(listSuites)];
    const countFailures = (suite) => listSuites(suite).flatMap(({ testcase = [] }) => testcase.filter((test) => test.failure && !test.skipped)).length;
    const suites = listSuites(root).filter((suite) => suite['@name']);
    if (suites.length === suiteCount)
        return [];
    const passedSuites = suites.filter((suite) => countFailures(suite) === 0);
    if (failureCount <= countFailures(root) + suites.length - passedSuites.length)
        return [];
    return passedSuites.map(({ '@name': name = '' }) => ({
        names: [name, unescapeQuotes(name)],
        outcome: 'error',
        message: `${name}: a test failed outside its subtests, and the report of node:test does not identify it`,
    }));
}
function getElementFailure(test) {
    const [tag, outcome] = OUTCOME_ELEMENTS.find(([name]) => test[name]) ?? [];
    if (!tag || !outcome)
        return undefined;
    const elements = test[tag] ?? [];
    // CTest writes only "Failed", and the details as the test's output.
    const output = elements.some(getBody) ? [] : [...(test['system-out'] ?? []), ...(test['system-err'] ?? [])];
    const description = elements.map(formatFailure).filter(Boolean).join('\n');
    const summary = tag === 'skipped' && description ? `skipped: ${description}` : description || tag;
    return { outcome, message: [summary, ...output.map(getBody)].filter(Boolean).join('\n') };
}
function getAttributeFailure(test) {
    for (const [pattern, outcome] of OUTCOME_ATTRIBUTES) {
        const attribute = ['status', 'result'].find((name) => pattern.test(test[`@${name}`] ?? ''));
        if (attribute)
            return { outcome, message: `${attribute}="${test[`@${attribute}`]}"` };
    }
    return undefined;
}
const normalizeText = (text = '') => (0,external_node_util_.stripVTControlCharacters)(text).replaceAll('\r\n', '\n').trim();
const getBody = (element) => normalizeText(element['#text'] || element.stackTrace?.[0]?.['#text']);
/** Returns the `message` attribute and the body, without repeating one in the other. */
function formatFailure(element) {
    const [message, body] = [normalizeText(element['@message']), getBody(element)];
    const removeWhitespace = (text) => unescapeQuotes(text).replace(/\s+/g, '');
    const compactMessage = removeWhitespace(message);
    const firstLine = removeWhitespace(body.split('\n', 1)[0] ?? '');
    const offset = removeWhitespace(body).indexOf(compactMessage);
    if (offset < 0 || offset >= Math.min(firstLine.length, 1000))
        return `${message}\n${body}`.trim();
    if (!message || !body.includes('ERR_TEST_FAILURE'))
        return body;
    // The body from node:test is mostly a dump of its wrapper error, but Node 20 keeps the message's line breaks only
    // there.
    const pattern = new RegExp(`^(?:\\s*\\S){${offset}}((?:\\s*\\S){${Math.min(compactMessage.length, 10_000)}})`);
    return pattern.exec(body)?.[1]?.trim() ?? body;
}
/** Whether `test` is the placeholder that a runner writes for a file, class or package whose tests could not run. */
function isCollectionError(test) {
    const [name = '', className = ''] = [test['@name'], test['@classname']];
    const [element] = test.error ?? test.failure ?? test.skipped ?? [];
    // pytest and go-junit-report
    if (/^(collection (failure|skipped)|(Build|Runtime) error)$/.test(element?.['@message'] ?? ''))
        return true;
    if (!test.error && !test.failure)
        return false;
    return (
    // Surefire, JUnit 4, Gradle, gotestsum and Mocha
    /^(|initializationError|classMethod|TestMain|.*"before (all|each)" hook.*)$/.test(name) ||
        // jest-junit
        className === 'Test suite failed to run' ||
        // Vitest and node:test
        (/\.[cm]?[jt]sx?$/.test(name) && [name, 'test'].includes(className)));
}

;// CONCATENATED MODULE: ./build/js/suite/formats/native/parse-report.js




const jsonReportSchema = schemas/* object */.Ikc({
    items: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        outcome: schemas/* string */.YjP().toLowerCase().pipe(schemas/* enum */.k5n(schema/* ITEM_OUTCOMES */.mv)),
        message: schemas/* string */.YjP().nullish(),
    })),
});
/** The report is not valid in its format. The code under test may have written it. */
class MalformedReportError extends Error {
}
/** Calls a library's parser, and converts any exception to a `MalformedReportError`. */
function runParser(parse) {
    try {
        return parse();
    }
    catch (cause) {
        throw new MalformedReportError(cause instanceof classic_errors/* ZodError */.G ? core_errors/* prettifyError */.S1(cause) : (0,common_errors/* getErrorMessage */.u1)(cause), {
            cause,
        });
    }
}
/** @throws `MalformedReportError` if `bytes` is not a report in `format`. */
function parseReport(format, bytes) {
    if (format === 'junit')
        return collectJunitResults(runParser(() => parseJunitXml(bytes)));
    const { items } = runParser(() => jsonReportSchema.parse(JSON.parse(new TextDecoder().decode(bytes))));
    return items.map(({ id, outcome, message }) => ({ names: [id], outcome, message: message ?? undefined }));
}

// EXTERNAL MODULE: ./build/js/suite/formats/native/report-integrity.js
var report_integrity = __webpack_require__(14914);
;// CONCATENATED MODULE: ./build/js/suite/formats/native/run-evaluator.js














const MAX_REPORT_BYTES = 32 << 20;
/**
 * The exit code for a temporary failure. It is trusted only from an isolated evaluator, which runs none of the agent's
 * code.
 */
const EX_TEMPFAIL = 75;
const getEvaluatorLogPath = ({ name }) => `logs/${name}-evaluator.log`;
/**
 * Runs `evaluator` once on `context.tree`, in new sandboxes.
 * @param itemIds Passed to the evaluator in `RUBRICON_ITEMS`.
 * @throws InfrastructureError for a failure that the patch did not cause.
 */
async function runEvaluator(context, evaluator, itemIds) {
    if (evaluator.isolated)
        return runIsolatedEvaluator(context, evaluator, itemIds);
    return { report: await (0,item_results/* catchSandboxKill */.RH)(() => runUnitTests(context, evaluator, itemIds)) };
}
/** Runs an evaluator that loads the patched code, and discards a report that the code may have forged. */
async function runUnitTests(context, evaluator, itemIds) {
    const testRun = await runTestCommand(context, evaluator, itemIds);
    if ('installFailure' in testRun)
        return { results: [], missingReason: testRun.installFailure };
    const violation = await (0,report_integrity/* findIntegrityViolation */.ch)(testRun, async () => {
        const trustedTree = context.task.solution ?? context.task.repository;
        if ((0,file_tree/* listChangedPaths */.xQ)(trustedTree, context.tree).length === 0)
            return testRun;
        const controlContext = { ...context, tree: trustedTree, artifacts: new artifact_collector/* ArtifactCollector */.A() };
        const controlRun = await runTestCommand(controlContext, evaluator, itemIds);
        return 'installFailure' in controlRun ? undefined : controlRun;
    });
    return violation
        ? { results: [], missingReason: `${evaluator.name} ${violation}, so its report is not believed` }
        : testRun.report;
}
/** Runs the evaluator's command in a new sandbox with the patched repository and the hidden tests. */
async function runTestCommand(context, evaluator, itemIds) {
    await using sandbox = await (0,sandboxes/* openSandbox */.Ep)(context, evaluator.environment);
    const { restores } = evaluator;
    const tree = restores ? (0,test_infrastructure/* restoreInfrastructure */.yn)(restores, context.task, context.tree) : context.tree;
    const { files, targets } = (0,test_infrastructure/* getHiddenTests */.sL)(evaluator, context.task);
    const installFailure = await installPatch({ ...context, tree }, sandbox, (0,file_tree/* removePaths */.Fz)(tree, targets));
    if (installFailure)
        return { installFailure };
    // The hidden tests are written after the install, so that the patch's install scripts can neither read nor change
    // them.
    await sandbox.writeFiles(sandbox.directories.workspace, files, { removePaths: targets });
    const { env, splitReport } = (0,report_integrity/* createCanary */.Bu)(evaluator.run);
    const { execResult, reportBytes, report } = await execEvaluator(context, sandbox, evaluator, { itemIds, env });
    return { execResult, reportText: reportBytes?.toString() ?? '', ...splitReport(report) };
}
/** Runs the evaluator in its own sandbox, from which it controls the application in a second sandbox. */
async function runIsolatedEvaluator(context, evaluator, itemIds) {
    const { task, tree } = context;
    // A timeout is returned even if the application goes on to kill its sandbox.
    let timeout;
    const report = await (0,item_results/* catchSandboxKill */.RH)(async () => {
        await using sandbox = await (0,sandboxes/* openSandbox */.Ep)(context, evaluator.environment);
        await using applicationSandbox = task.application && (await (0,sandboxes/* openSandbox */.Ep)(context, task.environment));
        const runtime = await prepareApplication(context, applicationSandbox);
        if ('failure' in runtime && runtime.failure.timedOut)
            timeout = { phase: 'build' };
        using controlServer = new ApplicationControlServer(context, sandbox, runtime);
        // Symbolic links are omitted, since one could point at the evaluator's own files.
        const sourceTree = (0,file_tree/* filterTree */.hV)(tree, (_, { kind }) => kind !== 'link');
        const [sourceDirectory, , controlUrl] = await Promise.all([
            sandbox.createTempDirectory(sourceTree),
            sandbox.writeFiles(sandbox.directories.workspace, evaluator.files),
            controlServer.listen(),
        ]);
        const env = { RUBRICON_SOURCE: sourceDirectory, RUBRICON_CONTROL: controlUrl };
        const { execResult, report } = await execEvaluator(context, sandbox, evaluator, { itemIds, env });
        timeout ??= controlServer.findTimeout(evaluator.timeout);
        await controlServer.assertHealthy();
        await controlServer.collectArtifacts(evaluator.name);
        if (execResult.code !== EX_TEMPFAIL)
            return report;
        throw new common_errors/* InfrastructureError */.EN(`The evaluator ${evaluator.name} reported a temporary failure (exit code ${EX_TEMPFAIL}): ${(0,subprocess/* getLastLines */.S)(execResult.output)}`);
    });
    return { report, timeout };
}
/** Installs and builds the patched application in `sandbox`, which is undefined if the task has no application. */
async function prepareApplication(context, sandbox) {
    if (!sandbox)
        return { failure: { message: 'The task has no "application"', timedOut: false } };
    const [failure, accounts] = await Promise.all([
        installAndBuild(context, sandbox),
        (0,attach/* createServiceAccounts */.Ut)(context.task.services),
    ]);
    return failure ? { failure } : { sandbox, accounts };
}
async function execEvaluator({ artifacts }, sandbox, evaluator, options) {
    const reportPath = await sandbox.createTempFile(evaluator.format === 'json' ? 'report.json' : 'report.xml');
    const env = { ...options.env, RUBRICON_REPORT: reportPath, RUBRICON_ITEMS: options.itemIds.join() };
    const execResult = await sandbox.exec({ script: evaluator.run, env }, { timeoutSeconds: evaluator.timeout });
    artifacts.writeFile(getEvaluatorLogPath(evaluator), execResult.output);
    const reportBytes = await sandbox.readFile(reportPath, MAX_REPORT_BYTES);
    return { execResult, reportBytes, report: createTestReport(evaluator, execResult, reportBytes) };
}
function createTestReport({ name, format }, execResult, reportBytes) {
    const exitDescription = `${name} ${(0,sandbox_sandbox/* describeExit */.KE)(execResult)}`;
    if (!reportBytes?.length) {
        return { results: [], missingReason: `${exitDescription} and wrote no report of at most 32 MiB` };
    }
    try {
        return { results: parseReport(format, reportBytes), missingReason: exitDescription };
    }
    catch (error) {
        if (!(error instanceof MalformedReportError))
            throw error;
        return { results: [], missingReason: `${exitDescription} and its report is malformed (${(0,common_errors/* getErrorMessage */.u1)(error)})` };
    }
}

;// CONCATENATED MODULE: ./build/js/suite/formats/native/machine-check.js
// Determines whether the patch or a slow machine caused a timeout, by running an application that the agent did not
// write.











/**
 * Repeats the step that timed out with the unpatched application and, unless that finishes in time, with the reference
 * solution. No sandbox with the patch may be open, since it could slow these runs.
 * @throws InfrastructureError if neither finishes in time and at least one times out. If both fail for another reason,
 * nothing shows that the machine is slow.
 */
async function assertMachineSpeed(context, evaluator, itemIds, timeout) {
    const { repository, solution } = context.task;
    if (timeout.phase === 'evaluator' && solution) {
        // On the unpatched application, checks may end early or wait for the missing feature, so the reference is
        // preferred.
        const isGradingReference = (0,file_tree/* listChangedPaths */.xQ)(solution, context.tree).length === 0;
        const label = isGradingReference ? 'the unpatched application' : 'the reference solution';
        const controlContext = createControlContext(context, isGradingReference ? repository : solution);
        const controlRun = await runEvaluator(controlContext, evaluator, itemIds);
        const logLine = `With ${label}: ${evaluator.name} ${controlRun.timeout ? 'timed out too' : 'finished in time'}`;
        logCheck(context, logLine);
        if (controlRun.timeout)
            throw createSlowMachineError(logLine);
        return;
    }
    const treesByLabel = { 'the unpatched application': repository, 'the reference solution': solution };
    let timeoutLogLine;
    for (const [label, tree] of Object.entries(treesByLabel)) {
        if (!tree)
            continue;
        const result = await repeatTimedOutStep(createControlContext(context, tree), evaluator, timeout).catch(errors/* rethrowAsInfrastructureError */.dN);
        const logLine = `With ${label}: ${result.status === 'in-time' ? 'in time' : result.message}`;
        logCheck(context, logLine);
        if (result.status === 'in-time')
            return;
        if (result.status === 'timed-out')
            timeoutLogLine ??= logLine;
    }
    if (timeoutLogLine)
        throw createSlowMachineError(timeoutLogLine);
}
/**
 * Returns the context for grading a trusted `tree`. Its logs are discarded, so that they do not replace the patch's.
 */
const createControlContext = (context, tree) => ({
    ...context,
    tree,
    artifacts: new artifact_collector/* ArtifactCollector */.A(),
});
const createSlowMachineError = (logLine) => new common_errors/* InfrastructureError */.EN(`The machine is too slow to grade the application. Lower "concurrency" or use a faster machine. ${logLine}`);
function logCheck({ artifacts }, logLine) {
    (0,debug_log/* logDebug */.MD)(logLine);
    artifacts.appendFile('logs/machine-check.log', `${logLine}\n`);
}
async function repeatTimedOutStep(context, evaluator, timeout) {
    await using sandbox = await (0,sandboxes/* openSandbox */.Ep)(context, context.task.environment);
    const buildFailure = await installAndBuild(context, sandbox);
    if (buildFailure)
        return { status: buildFailure.timedOut ? 'timed-out' : 'failed', message: buildFailure.message };
    // The timeout must not depend on the patch, as the evaluator's remaining time would.
    const startTimeoutSeconds = Math.min(timeouts/* START_TIMEOUT_SECONDS */.$, evaluator.timeout);
    try {
        if (timeout.phase !== 'build')
            await replayStarts(context, sandbox, timeout, startTimeoutSeconds);
        return { status: 'in-time' };
    }
    catch (error) {
        if (!(error instanceof ApplicationStartError))
            throw error;
        return { status: error instanceof ApplicationStartTimeoutError ? 'timed-out' : 'failed', message: error.message };
    }
}
/**
 * Starts one instance under the load that the evaluator created with its other starts. Those keep their schedule and
 * stop once they listen, since starting all of them at once would let a patch that hangs raise the load.
 */
async function replayStarts(context, sandbox, timeout, timeoutSeconds) {
    const accounts = await (0,attach/* createServiceAccounts */.Ut)(context.task.services);
    const firstOffsetMs = Math.min(0, ...timeout.concurrentOffsetsMs);
    const replayController = new AbortController();
    async function startInstance(offsetMs) {
        const signal = AbortSignal.any([replayController.signal, sandbox.closeSignal]);
        await (0,promises_.setTimeout)(offsetMs - firstOffsetMs, undefined, { signal });
        using application = await Application.create(context, sandbox, accounts);
        await application.start(timeout.env, timeoutSeconds);
        await application.stop();
    }
    // These instances only create load, and fail when the sandbox closes.
    void Promise.allSettled(timeout.concurrentOffsetsMs.map(startInstance));
    await startInstance(0).finally(() => replayController.abort());
}

;// CONCATENATED MODULE: ./build/js/suite/formats/native/evaluate-items.js




/**
 * Runs the evaluators of the items with `itemIds` concurrently, and returns the items' results in the order of the
 * rubric.
 * @throws InfrastructureError if a failure that the patch did not cause outlasts the retries.
 */
async function evaluateItems(context, itemIds) {
    const items = context.task.items.filter(({ id }) => itemIds.includes(id));
    const evaluators = context.task.evaluators.filter(({ name }) => items.some((item) => item.evaluator === name));
    const runs = await runEvaluators(context, evaluators, items);
    const timedOutRuns = runs.filter(({ timeout }) => timeout);
    const [firstTimedOutRun] = timedOutRuns;
    if (firstTimedOutRun?.timeout) {
        const { evaluator, itemResults, timeout } = firstTimedOutRun;
        const timedOutItemIds = itemResults.map(({ id }) => id);
        await (0,retry/* retryInfrastructureErrors */.H)(() => assertMachineSpeed(context, evaluator, timedOutItemIds, timeout), context.signal);
    }
    // The machine's load may have dropped before the check, so only a second timeout counts against the patch.
    const timedOutEvaluators = timedOutRuns.map(({ evaluator }) => evaluator);
    const reruns = await runEvaluators(context, timedOutEvaluators, items);
    const finalRuns = [...runs.filter(({ timeout }) => !timeout), ...reruns];
    return (0,item_results/* applyNeeds */.Gk)(items, finalRuns.flatMap(({ itemResults }) => itemResults));
}
async function runEvaluators(context, evaluators, items) {
    const pendingRuns = evaluators.map((evaluator) => (0,retry/* retryInfrastructureErrors */.H)(() => computeEvaluatorResults(context, evaluator, items), context.signal));
    // Every evaluator closes its sandboxes before the error of one of them is thrown.
    await Promise.allSettled(pendingRuns);
    return Promise.all(pendingRuns);
}
async function computeEvaluatorResults(context, evaluator, items) {
    const evaluatorItems = items.filter((item) => item.evaluator === evaluator.name);
    const itemIds = evaluatorItems.map(({ id }) => id);
    const { report, timeout } = await runEvaluator(context, evaluator, itemIds);
    const evaluatorOutput = context.artifacts.readFile(getEvaluatorLogPath(evaluator));
    const itemResults = (0,item_results/* computeItemResults */.Fk)(evaluatorItems, report, evaluatorOutput);
    const hasPassedAll = itemResults.every(({ outcome }) => outcome === 'pass');
    return { evaluator, itemResults, timeout: hasPassedAll ? undefined : timeout };
}


/***/ })

};
