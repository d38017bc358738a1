// Runs in Chromium, and implements the part of Alipay's mini program runtime that pages with buttons need.
import type { Bundle, DisplayHistory, RuntimeApi } from '../bridge.ts';
import { findView, getText, parseTemplate, renderTag, type View } from './axml.ts';
import { createMy } from './my.ts';

type Fields = Record<string, unknown>;

interface OpenPage {
  self: Fields;
  view?: View;
}

const history: DisplayHistory = { statuses: [], toastTypes: [], messages: [] };
const definitions = new Map<string, { axml: string; options: Fields }>();
const pageStack: OpenPage[] = [];
let app: Fields = {};
let latestOptions: Fields = {};

function invokeHandler(self: Fields | undefined, name: string, argument?: unknown): void {
  const method = self?.[name];
  if (typeof method === 'function') method.call(self, argument);
}

/** A key of setData may be a path, such as `order.payments[0]`. */
function setPath(data: Fields, path: string, value: unknown): void {
  const keys = path.match(/[^.[\]]+/g) ?? [];
  let target = data;
  for (const key of keys.slice(0, -1)) {
    target[key] ??= {};
    target = target[key] as Fields;
  }
  target[String(keys.at(-1))] = value;
}

function openPage(url: string, closeCount: number): void {
  const { pathname, searchParams } = new URL(url, `https://pages.invalid/${pageStack.at(-1)?.self.route ?? ''}`);
  const route = pathname.slice(1);
  const definition = definitions.get(route);
  if (!definition) throw new Error(`There is no page ${route}`);
  if (closeCount === 0) invokeHandler(pageStack.at(-1)?.self, 'onHide');
  else for (const { self } of pageStack.splice(-closeCount)) invokeHandler(self, 'onUnload');

  const template = parseTemplate(definition.axml);
  const data: Fields = JSON.parse(JSON.stringify(definition.options.data ?? {}));
  const page: OpenPage = { self: { ...definition.options, route, data, setData } };
  function setData(changes: Fields, callback?: () => void): void {
    for (const [path, value] of Object.entries(changes)) setPath(data, path, value);
    page.view = renderTag(template, data);
    const status = runtime.readText('order-status');
    if (status !== null && status !== history.statuses.at(-1)) history.statuses.push(status);
    if (callback) queueMicrotask(() => callback.call(page.self));
  }

  pageStack.push(page);
  setData({});
  invokeHandler(page.self, 'onLoad', Object.fromEntries(searchParams));
  invokeHandler(page.self, 'onShow');
  invokeHandler(page.self, 'onReady');
}

function closePage(): void {
  if (pageStack.length < 2) return;
  invokeHandler(pageStack.pop()?.self, 'onUnload');
  invokeHandler(pageStack.at(-1)?.self, 'onShow');
}

function getDataset({ attributes }: View): Fields {
  const toCamelCase = (name: string) => name.toLowerCase().replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  const dataEntries = Object.entries(attributes).filter(([name]) => name.startsWith('data-'));
  return Object.fromEntries(dataEntries.map(([name, value]) => [toCamelCase(name.slice('data-'.length)), value]));
}

const findElement = (id: string) => findView(pageStack.at(-1)?.view ?? '', id);

const runtime: RuntimeApi = {
  readText(id) {
    const view = findElement(id);
    return view ? getText(view).trim() : null;
  },
  dispatchEvent(id, event, value) {
    const view = findElement(id);
    const handler = view?.attributes[`on${event}`] ?? view?.attributes[`catch${event}`];
    if (!view || !handler || view.attributes.disabled) return false;
    const target = { id, dataset: getDataset(view) };
    invokeHandler(pageStack.at(-1)?.self, String(handler), { target, currentTarget: target, detail: { value } });
    return true;
  },
  getHistory: () => history,
};

function launchProgram({ loadApp, pages }: Bundle): void {
  loadApp();
  app = latestOptions;
  invokeHandler(app, 'onLaunch', { query: {} });
  invokeHandler(app, 'onShow', { query: {} });
  for (const { route, axml, load } of pages) {
    load();
    definitions.set(route, { axml, options: latestOptions });
  }
  openPage(`/${pages[0]?.route}`, 0);
}

function captureOptions(options: Fields): void {
  latestOptions = options;
}

addEventListener('error', ({ message }) => history.messages.push(message));
addEventListener('unhandledrejection', ({ reason }) => history.messages.push(String(reason?.errorMessage ?? reason)));

Object.assign(globalThis, {
  runtime,
  launchProgram,
  App: captureOptions,
  Page: captureOptions,
  getApp: () => app,
  getCurrentPages: () => pageStack.map(({ self }) => self),
  my: createMy(history, { openPage, closePage }),
});
