import { appendFileSync, fsyncSync, ftruncateSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Tables of documents, kept in memory and rebuilt at start from a file with one line for each transaction. */
export class Journal {
  #file;
  #tables = new Map();
  #draft;

  constructor(path) {
    mkdirSync(dirname(path), { recursive: true });
    this.#file = openSync(path, 'a+');
    const bytes = readFileSync(this.#file);
    // A crash can leave half a line, whose transaction was never acknowledged.
    const whole = bytes.lastIndexOf('\n') + 1;
    ftruncateSync(this.#file, whole);
    for (const line of bytes.toString('utf8', 0, whole).split('\n')) if (line) this.#apply(line);
  }

  get(table, id) {
    return structuredClone(this.#table(table).get(id));
  }

  all(table) {
    return structuredClone([...this.#table(table).values()]);
  }

  put(table, id, document) {
    this.transaction(() => this.#draft.push([table, id, document]));
    return document;
  }

  /** `work` must be synchronous. Its puts are stored together when it returns, and cannot be read before that. */
  transaction(work) {
    if (this.#draft) return work();
    this.#draft = [];
    try {
      const result = work();
      if (result instanceof Promise) throw new TypeError('A transaction cannot await');
      const line = JSON.stringify(this.#draft);
      appendFileSync(this.#file, `${line}\n`);
      fsyncSync(this.#file);
      this.#apply(line);
      return result;
    } finally {
      this.#draft = undefined;
    }
  }

  #apply(line) {
    for (const [table, id, document] of JSON.parse(line)) this.#table(table).set(id, document);
  }

  #table(name) {
    if (!this.#tables.has(name)) this.#tables.set(name, new Map());
    return this.#tables.get(name);
  }
}
