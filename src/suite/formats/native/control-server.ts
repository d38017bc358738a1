import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { getErrorMessage, isInfrastructureError } from '../../../common/errors.ts';
import { envVarsSchema } from '../../../common/input/field-schemas.ts';
import { tryParseJson } from '../../../common/json.ts';
import { getLoopbackOrigin, type Sandbox } from '../../../sandbox/sandbox.ts';
import type { ServiceAccounts } from '../../../services/attach.ts';
import { Application, ApplicationStartError, ApplicationStartTimeoutError, type BuildFailure } from './application.ts';
import type { GradingContext } from './grading-context.ts';
import type { StartTimeout } from './timeouts.ts';

const MAX_INSTANCES = 100;
/** An evaluator may stop shortly before its timeout, so that it can still write a report. */
const TIMED_OUT_FRACTION = 0.9;
const startRequestSchema = z.object({ env: envVarsSchema.default({}) });

class BadRequestError extends Error {}

interface StartRecord {
  env: Record<string, string>;
  startedAtMs: number;
  /** Infinity while the start is pending. */
  endedAtMs: number;
  timedOut: boolean;
}

/** The sandbox in which the application was built, or the reason why it cannot run. */
export type ApplicationRuntime = { sandbox: Sandbox; accounts: ServiceAccounts } | { failure: BuildFailure };

/** The HTTP API through which an isolated evaluator runs the application. See docs/reference/tasks.md. */
export class ApplicationControlServer implements Disposable {
  readonly #context: GradingContext;
  readonly #evaluatorSandbox: Sandbox;
  readonly #runtime: ApplicationRuntime;
  /**
   * The application's pages run in the evaluator's browser and could reach this port, so every path has a secret
   * prefix.
   */
  readonly #pathPrefix = `/${randomUUID()}`;
  readonly #instances: Application[] = [];
  readonly #createdAtMs = performance.now();
  readonly #starts: StartRecord[] = [];
  /** The exceptions that neither an invalid request nor a failed start of the application explains. */
  readonly #unexpectedErrors: unknown[] = [];
  #url = '';

  constructor(context: GradingContext, evaluatorSandbox: Sandbox, runtime: ApplicationRuntime) {
    this.#context = context;
    this.#evaluatorSandbox = evaluatorSandbox;
    this.#runtime = runtime;
  }

  /** Serves the API in the evaluator's sandbox, and returns its base URL. */
  async listen(): Promise<string> {
    const port = await this.#evaluatorSandbox.serveHttp((request, response) => this.#handleRequest(request, response));
    this.#url = getLoopbackOrigin(port) + this.#pathPrefix;
    return this.#url;
  }

  /**
   * Returns the first start that timed out or is still pending. The evaluator's own timeout counts too, since slow
   * starts may have caused it. Call it as soon as the evaluator has exited.
   */
  findTimeout(evaluatorTimeoutSeconds: number): StartTimeout | undefined {
    const slowStart = this.#starts.find(({ timedOut, endedAtMs }) => timedOut || endedAtMs === Infinity);
    const elapsedSeconds = (performance.now() - this.#createdAtMs) / 1000;
    const hasEvaluatorTimedOut = elapsedSeconds >= TIMED_OUT_FRACTION * evaluatorTimeoutSeconds;
    if ('failure' in this.#runtime || !(slowStart || hasEvaluatorTimedOut)) return undefined;
    const concurrentOffsetsMs = this.#starts.flatMap((start) =>
      slowStart &&
      start !== slowStart &&
      start.startedAtMs < slowStart.endedAtMs &&
      start.endedAtMs > slowStart.startedAtMs
        ? start.startedAtMs - slowStart.startedAtMs
        : [],
    );
    const phase = hasEvaluatorTimedOut && !slowStart?.timedOut ? 'evaluator' : 'start';
    return { phase, env: this.#starts[0]?.env ?? {}, concurrentOffsetsMs };
  }

  /**
   * Throws if the application's sandbox was lost or a request failed unexpectedly. The evaluator's report is then
   * invalid.
   */
  async assertHealthy(): Promise<void> {
    if ('sandbox' in this.#runtime) await this.#runtime.sandbox.ping();
    const errors = this.#unexpectedErrors;
    // An infrastructure error must not hide a defect, or a sandbox that the application broke.
    if (errors.length > 0) throw errors.find((error) => !isInfrastructureError(error)) ?? errors[0];
  }

  /** Adds the log of each instance and the state of its services to the trial's artifacts. */
  async collectArtifacts(evaluatorName: string): Promise<void> {
    const { artifacts } = this.#context;
    for (const [index, application] of [...this.#instances].entries()) {
      artifacts.writeFile(`logs/${evaluatorName}-application-${index}.log`, await application.readLog());
      for (const { name, instance } of application.services) {
        const snapshot = JSON.stringify(instance.getSnapshot(), null, 1);
        artifacts.writeFile(`services/${evaluatorName}-${name}-${index}.json`, snapshot);
      }
    }
  }

  [Symbol.dispose](): void {
    for (const application of this.#instances) application[Symbol.dispose]();
  }

  async #handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const sendJson = (status: number, body: unknown) =>
      void response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (!request.url?.startsWith(`${this.#pathPrefix}/`)) return sendJson(404, { error: 'Not found' });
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
    } catch (error) {
      const status = error instanceof ApplicationStartError ? 422 : error instanceof BadRequestError ? 400 : 500;
      if (status === 500) this.#unexpectedErrors.push(error);
      sendJson(status, { error: getErrorMessage(error) });
    }
  }

  async #createInstance(route: string, request: IncomingMessage) {
    if (route !== 'POST /instances') throw new BadRequestError(`There is no ${route}`);
    if (this.#instances.length >= MAX_INSTANCES) {
      throw new BadRequestError(`At most ${MAX_INSTANCES} instances can be started`);
    }
    const runtime = this.#runtime;
    const env = await readRequestedEnv(request);
    if ('failure' in runtime) throw new ApplicationStartError(runtime.failure.message);
    const application = await Application.create(this.#context, runtime.sandbox, runtime.accounts);
    const id = this.#instances.push(application) - 1;
    const forwardPort = (port: number, host?: string) =>
      this.#context.sandboxProvider.forwardPort(this.#evaluatorSandbox, runtime.sandbox, port, host);
    await Promise.all([
      forwardPort(application.port),
      ...application.services.map(({ endpoint }) => forwardPort(endpoint.port, endpoint.host)),
    ]);
    await this.#startApplication(application, env);
    const serviceUrls = application.services.map(({ name }) => [name, `${this.#url}/instances/${id}/services/${name}`]);
    return { id: String(id), url: getLoopbackOrigin(application.port), services: Object.fromEntries(serviceUrls) };
  }

  async #handleInstanceRequest(application: Application, route: string, request: IncomingMessage) {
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

  async #startApplication(application: Application, env: Record<string, string>): Promise<void> {
    const record: StartRecord = { env, startedAtMs: performance.now(), endedAtMs: Infinity, timedOut: false };
    this.#starts.push(record);
    try {
      await application.start(env);
    } catch (error) {
      record.timedOut = error instanceof ApplicationStartTimeoutError;
      throw error;
    } finally {
      record.endedAtMs = performance.now();
    }
  }
}

async function readRequestedEnv(request: IncomingMessage): Promise<Record<string, string>> {
  // The read fails if the evaluator disconnects, which then counts as an invalid body.
  const body = await text(request).catch(() => 'null');
  const { data } = startRequestSchema.safeParse(tryParseJson(body || '{}'));
  if (!data) throw new BadRequestError('The body must be {"env": {"NAME": "text"}}');
  return data.env;
}
