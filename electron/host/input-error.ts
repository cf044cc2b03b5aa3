/** Something that the user gave cannot be used. The message is one line that names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A log's dates read equally well day first and month first; `dateOrder` settles it. */
export class AmbiguousDateError extends InputError {
  override name = 'AmbiguousDateError';

  /** `doubt` is all that a screen says, as it has buttons in place of the option. */
  constructor(readonly doubt: string) {
    super(`${doubt} Choose with --date-order day-first|month-first`);
  }
}
