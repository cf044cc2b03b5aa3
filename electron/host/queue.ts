/** Does work one piece at a time, in the order given. A piece that fails holds up none of the rest. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  run<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#last.then(work);
    this.#last = done.catch(() => undefined);
    return done;
  }

  /** Resolves when all the work given so far is over. */
  async settled(): Promise<void> {
    await this.#last;
  }
}
