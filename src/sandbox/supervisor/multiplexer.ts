// Carries the calls and connections of a sandbox over one pair of streams. Unlike an HTTP/2 session, which by default ends
// after about 1,000 stream resets, it has no such limit, because the code in a sandbox decides how many are reset.
import { Duplex, type Readable, type Writable } from 'node:stream';

/** A frame is its type (1 byte), its stream's id (4 bytes), its payload's length (4 bytes) and its payload. */
const FRAME_TYPES = { open: 0, data: 1, end: 2, reset: 3, acknowledge: 4 };
const HEADER_BYTES = 9;
const MAX_PAYLOAD_BYTES = 64 << 10;
/** A stream's writer waits while this many of its bytes are unacknowledged, so a stalled stream blocks no other. */
const WINDOW_BYTES = 256 << 10;
const EMPTY_BUFFER = Buffer.alloc(0);

type SendFrame = (type: number, payload?: Buffer) => void;

/** Behaves as a TCP socket with `allowHalfOpen`. After the peer's reset, the data that has arrived is still readable. */
class MultiplexedStream extends Duplex {
  readonly #sendFrame: SendFrame;
  readonly #onDestroy: () => void;
  #unacknowledgedSentBytes = 0;
  #unacknowledgedReceivedBytes = 0;
  #resumeWriting?: () => void;
  #hasReceivedEnd = false;
  #hasReceivedReset = false;

  constructor(sendFrame: SendFrame, onDestroy: () => void) {
    super();
    this.#sendFrame = sendFrame;
    this.#onDestroy = onDestroy;
    this.on('error', () => {});
  }

  override _write(chunk: Buffer, _encoding: string, callback: () => void): void {
    let offset = 0;
    this.#resumeWriting = () => {
      while (offset < chunk.length && !this.#hasReceivedReset) {
        if (this.#unacknowledgedSentBytes >= WINDOW_BYTES) return;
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

  override _final(callback: () => void): void {
    this.#sendFrame(FRAME_TYPES.end);
    callback();
  }

  override _read(): void {
    if (this.#unacknowledgedReceivedBytes < WINDOW_BYTES / 4) return;
    const payload = Buffer.alloc(4);
    payload.writeUInt32BE(this.#unacknowledgedReceivedBytes);
    this.#unacknowledgedReceivedBytes = 0;
    this.#sendFrame(FRAME_TYPES.acknowledge, payload);
  }

  override _destroy(error: Error | null, callback: (error: Error | null) => void): void {
    if (!this.#hasReceivedReset && !(this.#hasReceivedEnd && this.writableFinished)) this.#sendFrame(FRAME_TYPES.reset);
    this.#onDestroy();
    callback(error);
  }

  receiveFrame(type: number, payload: Buffer): void {
    if (type === FRAME_TYPES.data) {
      this.#unacknowledgedReceivedBytes += payload.length;
      this.push(payload);
    } else if (type === FRAME_TYPES.acknowledge) {
      this.#unacknowledgedSentBytes -= payload.readUInt32BE();
      this.#resumeWriting?.();
    } else {
      this.#hasReceivedEnd = true;
      this.push(null);
      if (type === FRAME_TYPES.reset) this.#receiveReset();
      // This emits `end` if the stream is empty and has no reader.
      this.read(0);
    }
  }

  #receiveReset(): void {
    this.#hasReceivedReset = true;
    this.#resumeWriting?.();
    if (this.readableEnded) this.destroy();
    else this.once('end', () => this.destroy());
  }
}

interface MultiplexerOptions {
  /** 1 at one end and 2 at the other, so that the two never choose the same id. */
  firstStreamId: 1 | 2;
  /** Receives each stream that the peer opens. */
  onStream(stream: Duplex, path: string): void;
  /** Called once if `input` is not a sequence of frames. The rest of `input` is discarded. */
  onProtocolError(error: Error): void;
}

/** Carries any number of duplex streams, each with its own flow control, over `input` and `output`. */
export class Multiplexer {
  readonly #output: Writable;
  readonly #options: MultiplexerOptions;
  readonly #streams = new Map<number, MultiplexedStream>();
  #nextStreamId: number;
  #pendingInput: Buffer = EMPTY_BUFFER;
  #isCorrupt = false;

  constructor(input: Readable, output: Writable, options: MultiplexerOptions) {
    this.#output = output;
    this.#options = options;
    this.#nextStreamId = options.firstStreamId;
    // The owner of the two streams detects their failure by the exit of the peer's process.
    for (const stream of [input, output]) stream.on('error', () => {});
    input.on('data', (chunk: Buffer) => this.#parseFrames(chunk));
  }

  /** Opens a stream, which the peer receives in `onStream` together with `path`. */
  openStream(path: string): Duplex {
    const id = this.#nextStreamId;
    this.#nextStreamId += 2;
    this.#sendFrame(FRAME_TYPES.open, id, Buffer.from(path));
    return this.#createStream(id);
  }

  destroyStreams(error: Error): void {
    for (const stream of this.#streams.values()) stream.destroy(error);
  }

  #createStream(id: number): Duplex {
    const stream = new MultiplexedStream(
      (type, payload) => this.#sendFrame(type, id, payload),
      () => this.#streams.delete(id),
    );
    this.#streams.set(id, stream);
    return stream;
  }

  #sendFrame(type: number, id: number, payload: Buffer = EMPTY_BUFFER): void {
    const output = this.#output;
    if (!output.writable) return;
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

  #parseFrames(chunk: Buffer): void {
    if (this.#isCorrupt) return;
    let input = this.#pendingInput.length > 0 ? Buffer.concat([this.#pendingInput, chunk]) : chunk;
    while (input.length >= HEADER_BYTES) {
      const [type, id, length] = [input.readUInt8(0), input.readUInt32BE(1), input.readUInt32BE(5)];
      if (
        type > FRAME_TYPES.acknowledge ||
        length > MAX_PAYLOAD_BYTES ||
        (type === FRAME_TYPES.acknowledge && length !== 4)
      ) {
        this.#isCorrupt = true;
        this.#options.onProtocolError(new Error(`Invalid frame: ${JSON.stringify(input.toString('utf8', 0, 100))}`));
        return;
      }
      if (input.length < HEADER_BYTES + length) break;
      const payload = input.subarray(HEADER_BYTES, HEADER_BYTES + length);
      input = input.subarray(HEADER_BYTES + length);
      if (type === FRAME_TYPES.open) this.#options.onStream(this.#createStream(id), payload.toString());
      else this.#streams.get(id)?.receiveFrame(type, payload);
    }
    this.#pendingInput = input;
  }
}
