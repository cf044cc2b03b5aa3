// Finds every close pass in the collected fixes. The search runs a few minutes behind them, so that each leg
// has both its ends, and only as much of each track is kept as an approach needs.

import { MINUTE, SECOND } from '../geo/units';
import type { Encounter } from '../protocol/encounter';
import { passesFilter, type EncounterFilter } from '../protocol/encounter-filter';
import type { Limits } from '../protocol/settings';
import { cpaLimitsOf, type CpaLimits } from '../risk/funnel';
import { lookBackMs } from './approach';
import { seriousIn } from './assess';
import { Company, WINDOW_MS } from './company';
import { describePass } from './describe';
import { reachOfBoth } from './hull-gap';
import { pairAt, type Both } from './pair';
import { LONGEST_LEG_MS, TrackBuilder } from './track-builder';
import type { FixBatch } from './fix-batch';
import type { Spell } from './spell';
import { Sweeper } from './sweep';
import type { TrackHistory } from './track-history';
import { withUnusual, type Placed } from './unusual';

/** Years of a busy strait, in about half a gigabyte. */
const MAX_ENCOUNTERS = 500_000;

/** Every ship's first fix follows a silence, and so do a few more at the edge of reception. */
const THIN_SHARE = 0.25;

/** The time after a window that its grading looks at. */
const GRADED_ON_MS = 90 * SECOND;
const LAG_MS = LONGEST_LEG_MS + GRADED_ON_MS;

const FORGET_EVERY_MS = 10 * MINUTE;

/** A pass is over once they have drawn this many times the limit apart, or been outside it for this long. */
const PARTED_BY = 1.5;
const PARTED_FOR_MS = 10 * MINUTE;
const PARTING_STEP_MS = 15 * SECOND;

export interface Search {
  /** A pass counts if it is under the CPA limit. The TCPA limit says when its risk began. */
  readonly limits: Limits;
  readonly minSpeed: number;
  /** What does not pass this is not kept. */
  readonly filter?: EncounterFilter;
}

function spanOf({ underWay, closest }: Spell): { start: number; end: number } {
  return underWay ?? { start: closest.time, end: closest.time };
}

export class EncounterFinder {
  readonly #search: Search;
  readonly #limits: CpaLimits;
  readonly #builder = new TrackBuilder({ holdsStill: true });
  readonly #sweeper = new Sweeper();
  /** By ships and not by tracks, so that a track that breaks in mid-pass does not make two of it. */
  readonly #open = new Map<string, Company>();
  readonly #found: Encounter[] = [];
  /** With those that the filter left out, since they too show what is usual. */
  readonly #everywhere: Placed[] = [];
  #searchedTo = -Infinity;
  #forgotAt = -Infinity;
  #heardTo = -Infinity;

  constructor(search: Search) {
    this.#search = search;
    this.#limits = cpaLimitsOf(search.limits);
  }

  /** What a reader should know before trusting that the list is whole. */
  get notes(): string[] {
    const share = this.#builder.shareUnjoined;
    if (share < THIN_SHARE) return [];
    return [
      `${Math.round(100 * share)}% of the positions of ships under way follow a silence too long to search across. Passes made in those silences are not found.`,
    ];
  }

  take(batch: FixBatch): void {
    const { heardTo, nextAt } = batch;
    this.#builder.take(batch);
    this.#heardTo = heardTo;
    if (nextAt !== null && nextAt - LAG_MS >= this.#searchedTo + WINDOW_MS) this.#searchTo(nextAt - LAG_MS);
  }

  /** In order of time, once the collector has finished. */
  finish(): Encounter[] {
    if (this.#heardTo > -Infinity) this.#searchTo(this.#heardTo + 2 * WINDOW_MS);
    for (const company of this.#open.values()) this.#list(company, Infinity);
    this.#open.clear();
    return withUnusual(this.#found, this.#everywhere).sort(
      (a, b) => a.time - b.time || (a.id < b.id ? -1 : 1),
    );
  }

  #searchTo(time: number): void {
    const last = Math.floor(time / WINDOW_MS) * WINDOW_MS;
    if (this.#searchedTo === -Infinity) this.#searchedTo = last;
    // After the last entry there is nothing to search, however long the silence.
    for (let from = this.#searchedTo; from < last && from < this.#heardTo + WINDOW_MS; from += WINDOW_MS) {
      const sweep = {
        from,
        to: from + WINDOW_MS,
        withinM: this.#limits.gapM,
        minSpeed: this.#search.minSpeed,
      };
      this.#builder.holdUnheardSince(sweep.to + GRADED_ON_MS - 1);
      this.#sweeper.sweep(this.#builder.histories(), sweep, this.#note);
      if (sweep.to < last) this.#settle(sweep.to);
    }
    this.#settle(last);
    this.#searchedTo = last;
    if (last - this.#forgotAt >= FORGET_EVERY_MS) this.#forget(last);
  }

  /** A pass is described only once it is certain, so ships in company keep more of their tracks. */
  #forget(searchedTo: number): void {
    this.#forgotAt = searchedTo;
    const keptMs = WINDOW_MS + lookBackMs(this.#limits);
    const needed = new Map<TrackHistory, number>();
    for (const { spells } of this.#open.values()) {
      const from = spells[0]!.from - keptMs;
      for (const spell of spells) {
        if (!spell.serious && !spell.underWay) continue;
        for (const history of spell.histories)
          needed.set(history, Math.min(from, needed.get(history) ?? from));
      }
    }
    this.#builder.forgetBefore(searchedTo - keptMs, needed);
  }

  readonly #note = (spell: Spell): void => {
    const { histories, from, closest, underWay, closingKn, abrupt } = spell;
    const found = seriousIn(spell, from, from + WINDOW_MS);
    // A contact is listed even if the antennas of two long ships stayed outside a small limit.
    const serious = found?.grade === 'contact' || closest.distanceM < this.#limits.gapM ? found : null;
    // A slow spell that is not serious matters only as the place where two long ships' antennas were nearest.
    if (!serious && !underWay && reachOfBoth(histories) === 0) return;
    const key = `${histories[0].mmsi} ${histories[1].mmsi}`;
    let company = this.#open.get(key);
    if (!company || this.#haveParted(histories, spanOf(company.spells.at(-1)!).end, spanOf(spell).start)) {
      if (company) this.#list(company, Infinity);
      this.#open.set(key, (company = new Company()));
    }
    company.spells.push({ histories, from, closest, underWay, closingKn, abrupt, serious });
  };

  #haveParted(histories: Both<TrackHistory>, from: number, to: number): boolean {
    if (to - from > PARTED_FOR_MS) return true;
    for (let time = from + PARTING_STEP_MS; time < to; time += PARTING_STEP_MS)
      if ((pairAt(histories, time)?.rangeM ?? 0) > PARTED_BY * this.#limits.gapM) return true;
    return false;
  }

  #settle(searchedTo: number): void {
    for (const [key, company] of this.#open) {
      const parted = searchedTo - spanOf(company.spells.at(-1)!).end > PARTED_FOR_MS;
      this.#list(company, parted ? Infinity : searchedTo);
      if (parted) this.#open.delete(key);
    }
  }

  #list(company: Company, searchedTo: number): void {
    for (const pass of company.decide(searchedTo)) {
      const encounter = describePass(pass, this.#limits, this.#search.minSpeed);
      if (!encounter) continue;
      const { lat, lon, severity } = encounter;
      this.#everywhere.push({ lat, lon, severity });
      if (passesFilter(encounter, this.#search.filter ?? {}) && this.#found.push(encounter) > MAX_ENCOUNTERS)
        throw new Error(
          `There are more than ${MAX_ENCOUNTERS} encounters. Search within a smaller distance.`,
        );
    }
  }
}
