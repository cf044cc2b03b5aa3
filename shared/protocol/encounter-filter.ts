// Which of a log's encounters are wanted.

import { z } from 'zod';
import type { Position } from '../geo/position';
import { shipLabel, type Encounter, type EncounterShip } from './encounter';
import { mmsiSchema, positionSchema } from './settings';

const longitude = positionSchema.shape.lon;

const latitude = positionSchema.shape.lat;

/** An area whose `west` is greater than its `east` spans the 180° meridian. */
export const areaSchema = z
  .object({ south: latitude, west: longitude, north: latitude, east: longitude })
  .refine(({ south, north }) => south <= north, 'the south edge must not be north of the north edge');

export type Area = z.infer<typeof areaSchema>;

/** Whatever is left out lets everything through. */
export const encounterFilterSchema = z.object({
  area: areaSchema.optional(),
  from: z.number().optional(),
  to: z.number().optional(),
  /** An MMSI, or any part of a name. Each must fit a different one of the two ships. */
  ships: z
    .array(z.union([mmsiSchema, z.string().max(60)]))
    .max(2)
    .optional(),
  withinNm: z.number().min(0).optional(),
});

export type EncounterFilter = z.infer<typeof encounterFilterSchema>;

function isInArea({ lat, lon }: Position, { south, west, north, east }: Area): boolean {
  return (
    lat >= south && lat <= north && (west <= east ? lon >= west && lon <= east : lon >= west || lon <= east)
  );
}

function answersTo(ship: EncounterShip, call: number | string | undefined): boolean {
  if (call === undefined) return true;
  if (typeof call === 'number') return ship.mmsi === call;
  const wanted = call.trim().toUpperCase();
  return [shipLabel(ship), shipLabel({ name: null, mmsi: ship.mmsi })].some((label) =>
    label.toUpperCase().includes(wanted),
  );
}

export function passesFilter(encounter: Encounter, filter: EncounterFilter): boolean {
  const { area, from = -Infinity, to = Infinity, ships: [one, other] = [], withinNm = Infinity } = filter;
  const [a, b] = encounter.ships;
  return (
    encounter.time >= from &&
    encounter.time <= to &&
    encounter.distanceNm <= withinNm &&
    (!area || isInArea(encounter, area)) &&
    ((answersTo(a, one) && answersTo(b, other)) || (answersTo(b, one) && answersTo(a, other)))
  );
}
