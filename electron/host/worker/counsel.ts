import { advise } from '../../../shared/advisor/advisor';
import { freshAdvisor } from '../../../shared/advisor/memory';
import type { Engine } from '../../../shared/engine/engine';
import { SECOND } from '../../../shared/geo/units';
import type { Advice } from '../../../shared/protocol/advice';
import type { RemainingRoute } from '../../../shared/protocol/truth';
import { Pace } from './pace';

/** In confined water a search can take most of a second, on the thread that sounds the alarms. */
const THINKING = { everyMs: 0, share: 0.25 };

/** The advisor for one picture's frames. It thinks once in a second of the voyage, and afresh after a jump. */
export class Counsel {
  #memory = freshAdvisor();
  #pace = new Pace();
  #epoch = NaN;
  #second = NaN;
  #advice: Advice | null = null;

  on(engine: Engine, epoch: number, route: RemainingRoute | null = null): Advice | null {
    const second = Math.floor(engine.time / SECOND);
    if (epoch !== this.#epoch) {
      this.#epoch = epoch;
      this.#memory = freshAdvisor();
      this.#pace = new Pace();
    } else if (second === this.#second) return this.#advice;
    this.#pace.attempt(THINKING, () => {
      this.#second = second;
      this.#think(engine, route);
    });
    return this.#advice;
  }

  #think({ state, atlas }: Engine, route: RemainingRoute | null): void {
    try {
      this.#advice = advise(this.#memory, state, { route, atlas });
    } catch {
      // The watch can do without advice, but not without the thread that sounds its alarms.
      this.#memory = freshAdvisor();
      this.#advice = null;
    }
  }
}
