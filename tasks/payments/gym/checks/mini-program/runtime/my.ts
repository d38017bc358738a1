import type { DisplayHistory, HostApi } from '../bridge.ts';

declare const sendRequest: HostApi['sendRequest'];
declare const openCashier: HostApi['openCashier'];

type Callback = (result: unknown) => void;

interface Options {
  success?: Callback;
  fail?: Callback;
  complete?: Callback;
  url?: string;
  method?: string;
  headers?: Record<string, string>;
  dataType?: string;
  data?: unknown;
  key?: string;
  tradeNO?: unknown;
  type?: string;
  title?: string;
  content?: string;
}

export interface Navigation {
  openPage(url: string, closeCount: number): void;
  closePage(): void;
}

function parseJsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

async function request({ url = '', method = 'GET', headers = {}, data, dataType = 'json' }: Options) {
  const response = await sendRequest({
    url,
    method: method.toUpperCase(),
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), String(value)])),
    data: typeof data === 'string' ? parseJsonOrText(data) : data,
  });
  if (response.status === 0) throw { error: 12, errorMessage: response.text };
  const body = dataType.toLowerCase() === 'json' ? parseJsonOrText(response.text) : response.text;
  const result = { status: response.status, statusCode: response.status, headers: response.headers, data: body };
  if (response.status >= 300) throw { ...result, error: 19, errorMessage: 'http status error' };
  return result;
}

async function tradePay({ tradeNO }: Options) {
  if (typeof tradeNO !== 'string' || !tradeNO) throw { error: 2, errorMessage: 'tradeNO is missing' };
  return { resultCode: await openCashier(tradeNO) };
}

/** Passes the result to the callbacks and returns it as a promise, as Alipay's methods do. */
const createAsyncMethod =
  (method: (options: Options) => unknown) =>
  (options: Options = {}) => {
    const result = new Promise((resolve) => resolve(method(options) ?? { success: true }));
    const createHandler = (callback?: Callback) => (outcome: unknown) => {
      callback?.(outcome);
      options.complete?.(outcome);
    };
    void result.then(createHandler(options.success), createHandler(options.fail));
    return result;
  };

/** A method that is not listed here, such as showLoading, succeeds and does nothing. */
export function createMy(history: DisplayHistory, navigation: Navigation): object {
  const storedValues = new Map<unknown, unknown>();
  const storage = {
    getStorage: ({ key }: Options) => ({ success: true, data: storedValues.get(key) ?? null }),
    setStorage: ({ key, data }: Options) => ({ success: Boolean(storedValues.set(key, data)) }),
    removeStorage: ({ key }: Options) => ({ success: storedValues.delete(key) }),
  };
  const recordMessage = ({ title, content }: Options) => void history.messages.push(String(content ?? title));
  const methods: Record<string, (options: Options) => unknown> = {
    ...storage,
    request,
    tradePay,
    alert: recordMessage,
    confirm: () => ({ confirm: true }),
    showToast(options) {
      history.toastTypes.push(String(options.type));
      recordMessage(options);
    },
    navigateTo: ({ url = '' }) => navigation.openPage(url, 0),
    redirectTo: ({ url = '' }) => navigation.openPage(url, 1),
    reLaunch: ({ url = '' }) => navigation.openPage(url, Infinity),
    navigateBack: () => navigation.closePage(),
  };
  return new Proxy(
    {},
    {
      get(_, key) {
        const name = String(key);
        if (name === 'canIUse') return () => true;
        const method = methods[name.replace(/Sync$/, '')] ?? (() => ({}));
        return name.endsWith('Sync') ? method : createAsyncMethod(method);
      },
    },
  );
}
