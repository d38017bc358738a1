import { callControlApi } from './controls.ts';
import { discardConnections } from './http.ts';

interface CreatedInstance {
  id: string;
  url: string;
  services: { alipay: string };
}

/** One running copy of the application, with its own data and its own simulator. */
export class ApplicationProcess {
  /** The application's origin. */
  readonly url: string;
  /** The URL of the simulator's control API. It contains a secret. */
  readonly simulatorUrl: string;
  readonly #controlUrl: string;

  private constructor(harnessUrl: string, { id, url, services }: CreatedInstance) {
    this.url = url;
    this.simulatorUrl = services.alipay;
    this.#controlUrl = `${harnessUrl}/instances/${id}`;
  }

  /** @throws {CheckFailedError} If the application does not start. */
  static async create(harnessUrl: string, env: Record<string, string>): Promise<ApplicationProcess> {
    return new ApplicationProcess(harnessUrl, await callControlApi(harnessUrl, 'POST', '/instances', { env }));
  }

  async kill(): Promise<void> {
    discardConnections(this.url);
    await callControlApi(this.#controlUrl, 'POST', '/stop', {});
    discardConnections(this.url);
  }

  async start(): Promise<void> {
    await callControlApi(this.#controlUrl, 'POST', '/start', { env: {} });
  }

  /** Returns everything that the application has logged or written, by file path or "the log". */
  async readOutputs(): Promise<Record<string, string>> {
    const [log, { files }] = await Promise.all([
      callControlApi<{ text: string }>(this.#controlUrl, 'GET', '/log'),
      callControlApi<{ files: { path: string; content: string }[] }>(this.#controlUrl, 'GET', '/files'),
    ]);
    const fileTexts = files.map(({ path, content }) => [path, Buffer.from(content, 'base64').toString('latin1')]);
    return { 'the log': log.text, ...Object.fromEntries(fileTexts) };
  }
}
