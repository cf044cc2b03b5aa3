// Times in a log, as they are written and typed. All are UTC.

import { formatClock, formatDate, formatMinute } from '../../shared/geo/format';
import { DAY, HOUR, MINUTE, SECOND } from '../../shared/geo/units';
import type { Span } from '../../shared/protocol/log-index';

const TYPED = /^(?:(\d{4}-\d\d-\d\d)[T ]+)?(\d\d?):?([0-5]\d)(?::?([0-5]\d))? ?(?:Z|UTC)?$/i;

export function spansDays({ start, end }: Span): boolean {
  return formatDate(start) !== formatDate(end);
}

/** With its date, in a log that has more than one. */
export function momentWords(time: number, span: Span): string {
  return spansDays(span) ? `${formatDate(time)} ${formatClock(time)}` : formatClock(time);
}

/** 45 s, 12 min, 2 h 5 min or 3 d 4 h */
export function lengthWords(ms: number): string {
  if (ms < 2 * MINUTE) return `${Math.round(ms / SECOND)} s`;
  const [big, small, bigUnit, smallUnit] = ms < 2 * DAY ? [HOUR, MINUTE, 'h', 'min'] : [DAY, HOUR, 'd', 'h'];
  const whole = Math.round(ms / small) * small;
  const [many, rest] = [Math.floor(whole / big), (whole % big) / small];
  return [many > 0 && `${many} ${bigUnit}`, rest > 0 && `${rest} ${smallUnit}`].filter(Boolean).join(' ');
}

/** A time with no date is the one in the log that is nearest to `near`. */
export function parseMoment(text: string, span: Span, near: number): { time: number } | { problem: string } {
  const [, date, hours, minutes, seconds] = TYPED.exec(text.trim()) ?? [];
  const midnight = Date.parse(date ?? formatDate(near));
  if (!(Number(hours) < 24) || Number.isNaN(midnight) || (date && formatDate(midnight) !== date)) {
    return {
      problem: `Type a time in UTC, such as ${formatMinute(near)} or ${formatDate(near)} ${formatClock(near)}.`,
    };
  }
  const typed = midnight + Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds ?? 0) * SECOND;
  // The minute or second in which the log starts counts as part of it.
  const earliest = span.start - (seconds ? SECOND : MINUTE) + 1;
  const [time] = (date ? [typed] : [typed - DAY, typed, typed + DAY])
    .filter((candidate) => candidate >= earliest && candidate <= span.end)
    .sort((a, b) => Math.abs(a - near) - Math.abs(b - near));
  if (time !== undefined) return { time: Math.max(time, span.start) };
  return {
    problem: `The log runs from ${momentWords(span.start, span)} to ${momentWords(span.end, span)} UTC.`,
  };
}

const TICK_STEPS_MS = [
  ...[1, 5, 15, 30].map((seconds) => seconds * SECOND),
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR),
];

/** Round times along a span, no more than `most` of them. */
export function ticksAlong({ start, end }: Span, most: number): { time: number; label: string }[] {
  const least = (end - start) / most;
  const step = TICK_STEPS_MS.find((known) => known >= least) ?? Math.ceil(least / DAY) * DAY;
  const ticks = [];
  for (let time = Math.ceil(start / step) * step; time <= end; time += step) {
    ticks.push({
      time,
      label: time % DAY === 0 ? formatDate(time) : step < MINUTE ? formatClock(time) : formatMinute(time),
    });
  }
  return ticks;
}
