import { expect, test } from 'vitest';
import * as format from '../../../shared/geo/format';

const metric = { distance: 'km', speed: 'kmh', length: 'ft' } as const;

test.each([
  [format.formatDirection(42.4), '042°'],
  [format.formatDirection(359.7), '000°'],
  [format.formatDirection(null), '–'],
  [format.formatDistance(0.123), '0.12 NM'],
  [format.formatDistance(9.999), '10.0 NM'],
  [format.formatDistance(1, metric), '1.85 km'],
  [format.formatSpeed(10, metric), '18.5 km/h'],
  [format.formatLength(100, metric), '328 ft'],
  [format.formatDepth(2.59), '2.5 m'],
  [format.formatDepth(Math.fround(1.8)), '1.8 m'],
  [format.formatDepth(3, 'ft'), '9 ft'],
  [format.formatDuration(400), '6:40'],
  [format.formatDuration(-12), '-0:12'],
  [format.formatDuration(-0.2), '0:00'],
  [format.formatDuration(3599.7), '1:00:00'],
  [format.formatPosition({ lat: 51.04017, lon: 1.51783 }), "51°02.41'N 001°31.07'E"],
  [format.formatPosition({ lat: -0.99999, lon: -179.5 }), "01°00.00'S 179°30.00'W"],
  [format.formatMmsi(2320001), '002320001'],
])('%s', (written, expected) => expect(written).toBe(expected));
