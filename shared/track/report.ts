import type { AisMessage } from '../ais/message';
import { stationKindOf } from '../ais/mmsi';
import { STATUS } from '../ais/status';
import type { TargetKind } from '../protocol/target';
import { dateBySecond } from './fix-time';
import type { Identity } from './identity';
import type { Fix } from './past-positions';

/** What a position report says, as she sent it, besides where she is. */
export interface Remarks {
  kind: TargetKind;
  sog: number | null;
  cog: number | null;
  heading: number | null;
  turn: number | null;
  turning: 'port' | 'starboard' | null;
  status: number | null;
  accurate: boolean | null;
  altitudeM: number | null;
  /** A long-range report, good only to a tenth of a mile. */
  coarse: boolean;
}

/** What any station's position report says, whatever its message type. */
export interface Report extends Fix, Readonly<Remarks> {
  readonly second: number | null;
  readonly carrierSense: boolean;
}

export function remarksOf(report: Report): Remarks {
  const { kind, sog, cog, heading, turn, turning, status, accurate, altitudeM, coarse } = report;
  return { kind, sog, cog, heading, turn, turning, status, accurate, altitudeM, coarse };
}

/** In place: a new object for each report would live just long enough to burden the garbage collector. */
export function takeRemarks(remarks: Remarks, report: Report): void {
  remarks.kind = report.kind;
  remarks.sog = report.sog;
  remarks.cog = report.cog;
  remarks.heading = report.heading;
  remarks.turn = report.turn;
  remarks.turning = report.turning;
  remarks.status = report.status;
  remarks.accurate = report.accurate;
  remarks.altitudeM = report.altitudeM;
  remarks.coarse = report.coarse;
}

/** No beacon drifts this fast: she is a ship with a wrong MMSI. */
const FASTEST_DRIFT_KN = 3;

export function isBeaconMmsi(mmsi: number): boolean {
  if (mmsi < 970_000_000) return false;
  const station = stationKindOf(mmsi);
  return station === 'sart' || station === 'mob' || station === 'epirb';
}

/** By the message that she sends rather than by her MMSI, which anyone can mistype. */
export function kindOf(message: AisMessage, identity?: Identity): TargetKind | null {
  switch (message.type) {
    case 1:
    case 2:
    case 3: {
      if (!isBeaconMmsi(message.mmsi)) return 'class-a';
      const hasHull = (identity?.shipType ?? identity?.dimensions ?? null) !== null;
      const adrift =
        message.status === STATUS.beaconActive || (!hasHull && (message.sog ?? 0) < FASTEST_DRIFT_KN);
      return adrift ? 'sart' : 'class-a';
    }
    case 27:
      return 'class-a';
    case 18:
    case 19:
      return 'class-b';
    case 4:
      return 'base';
    case 9:
      return 'aircraft';
    case 21:
      return 'aton';
    default:
      return null;
  }
}

/** Null for a message that places nobody. */
export function reportOf(message: AisMessage, stamp: number, identity?: Identity): Report | null {
  const kind = kindOf(message, identity);
  if (kind === null || !('lat' in message) || message.lat === null || message.lon === null) return null;
  const second = 'second' in message ? message.second : null;
  const moving = 'sog' in message;
  const classA = 'turn' in message;
  return {
    kind,
    time: dateBySecond(stamp, second),
    second,
    lat: message.lat,
    lon: message.lon,
    sog: moving ? message.sog : 0,
    cog: moving ? message.cog : null,
    heading: moving ? message.heading : null,
    turn: classA ? message.turn : null,
    turning: classA ? message.turning : null,
    status: 'status' in message ? message.status : null,
    accurate: message.accurate,
    carrierSense: message.type === 19 || (message.type === 18 && message.carrierSense),
    altitudeM: message.type === 9 ? message.altitudeM : null,
    coarse: message.type === 27,
  };
}
