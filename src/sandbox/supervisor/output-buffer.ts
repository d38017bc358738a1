/** The approximate size of the head, and the maximum size of the tail. */
const MAX_PART_BYTES = 4 << 20;

/** Keeps the head and the tail of a command's output in bounded memory. */
export class OutputBuffer {
  readonly #headChunks: Buffer[] = [];
  readonly #tailChunks: Buffer[] = [];
  #totalBytes = 0;
  #tailBytes = 0;
  #isTruncated = false;

  append(chunk: Buffer): void {
    if (this.#totalBytes < MAX_PART_BYTES) {
      this.#headChunks.push(chunk);
    } else {
      this.#tailChunks.push(chunk);
      this.#tailBytes += chunk.length;
    }
    this.#totalBytes += chunk.length;
    while (this.#tailBytes > MAX_PART_BYTES) {
      this.#tailBytes -= this.#tailChunks.shift()?.length ?? 0;
      this.#isTruncated = true;
    }
  }

  /** Returns the output, with a notice in place of its middle if it is truncated. */
  toString(): string {
    if (!this.#isTruncated) return Buffer.concat([...this.#headChunks, ...this.#tailChunks]).toString();
    // Only whole lines are kept, because redaction would not recognize part of a secret.
    const [head, tail] = [Buffer.concat(this.#headChunks).toString(), Buffer.concat(this.#tailChunks).toString()];
    const notice = `[rubricon: ${this.#totalBytes} bytes were printed; the middle is left out]`;
    return head.slice(0, head.lastIndexOf('\n') + 1) + notice + tail.replace(/^[^\n]*/, '');
  }
}
