import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { GIGABYTE } from './sizes';
import type { Tickets } from './tickets';

/** For one upload, and for all that are kept at one time. */
export const UPLOAD_CAP_BYTES = 8 * GIGABYTE;

export class UploadTooLargeError extends Error {
  constructor(capBytes: number) {
    const cap = capBytes >= GIGABYTE ? `${capBytes / GIGABYTE} GB` : `${capBytes} bytes`;
    super(`Uploads may come to at most ${cap}. Name a larger log on Searoom's command line.`);
  }
}

/** The name is the sender's, so it keeps only what is harmless on every platform. */
function safeFileName(name: string): string {
  const last = name.split(/[/\\]/).at(-1) ?? '';
  const plain = Array.from(last.replace(/[\p{C}<>:"|?*]/gu, '_'))
    .slice(-60)
    .join('');
  return plain.replace(/[. ]+$/, '').replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '_$1') || 'upload';
}

/** Takes in a browser's files, which it cannot name by path. */
export class Uploads {
  readonly #tickets: Tickets;
  readonly #capBytes: number;
  #arrivingBytes = 0;

  constructor(tickets: Tickets, capBytes = UPLOAD_CAP_BYTES) {
    this.#tickets = tickets;
    this.#capBytes = capBytes;
  }

  /** Streams the body to a scratch file, and gives its ticket. */
  async receive(
    name: string,
    body: AsyncIterable<Uint8Array> | Uint8Array[],
    declaredBytes: number,
  ): Promise<string> {
    this.#checkRoomFor(declaredBytes);
    let received = 0;
    const count = (bytes: number): void => {
      this.#checkRoomFor(bytes);
      this.#arrivingBytes += bytes;
      received += bytes;
    };
    async function* counted(): AsyncGenerator<Uint8Array> {
      for await (const chunk of body) {
        count(chunk.length);
        yield chunk;
      }
    }
    try {
      return await this.#tickets.forScratch(safeFileName(name), (path) =>
        pipeline(counted, createWriteStream(path)),
      );
    } finally {
      this.#arrivingBytes -= received;
    }
  }

  #checkRoomFor(bytes: number): void {
    if (this.#tickets.scratchBytes + this.#arrivingBytes + bytes > this.#capBytes) {
      throw new UploadTooLargeError(this.#capBytes);
    }
  }
}
