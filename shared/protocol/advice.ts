/** What the advisor would do now. It is only ever shown, or loaded as a trial: it steers no real ship. */
export interface Advice {
  /** With `unsafe`, nothing keeps the limit, and the course and speed are the least bad. */
  readonly kind: 'clear' | 'stand-on' | 'alter' | 'resume' | 'unsafe';
  /** Over the ground. */
  readonly course: number;
  readonly speed: number;
  /** The degrees a minute that were allowed for; with the course and speed, it makes a trial. */
  readonly turnRate: number;
  /** Such as "Starboard to 075°, passing 0.80 NM astern of ELISE (rules 15 and 16)". */
  readonly text: string;
  readonly rules: readonly number[];
  /** The ships that it is about, most pressing first. */
  readonly targetIds: readonly number[];
  /** When she is expected to be free to come back, and to what. */
  readonly resume: { readonly time: number; readonly course: number; readonly speed: number } | null;
  /** While standing on: when to act if the other ship has not. */
  readonly actAt: number | null;
  /** Why it may be wrong, each a sentence. */
  readonly doubts: readonly string[];
}
