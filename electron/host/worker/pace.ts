export interface Rate {
  readonly everyMs: number;
  /** The most of the thread's time that it may take. */
  readonly share: number;
}

/** Spaces out a job that grows with the traffic. */
export class Pace {
  #doneAt = -Infinity;
  #costMs = 0;

  /** Does the job if it is time, and the thread has had its due. */
  attempt({ everyMs, share }: Rate, job: () => void): void {
    const start = performance.now();
    if (start - this.#doneAt < Math.max(everyMs, this.#costMs * (1 / share - 1))) return;
    job();
    this.#doneAt = performance.now();
    this.#costMs = this.#doneAt - start;
  }
}
