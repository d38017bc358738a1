/**
 * Collects the logs and other text files of one trial, by their path in the trial's directory. Each step adds its files
 * as soon as it has them, so they are still saved if a later step throws. The text is not yet redacted.
 */
export class ArtifactCollector {
  readonly #textsByPath = new Map<string, string>();

  /** Adds the file at `path`, such as `logs/verifier.log`, or replaces it. */
  writeFile(path: string, text: string): void {
    this.#textsByPath.set(path, text);
  }

  /** Appends `text` to the file at `path`, which is created if it does not exist. */
  appendFile(path: string, text: string): void {
    this.writeFile(path, (this.readFile(path) ?? '') + text);
  }

  /** Returns the text of the file at `path`, or undefined if it was not written. */
  readFile(path: string): string | undefined {
    return this.#textsByPath.get(path);
  }

  /** Returns the text of every file by its path, in the order of creation. */
  toRecord(): Record<string, string> {
    return Object.fromEntries(this.#textsByPath);
  }
}
