// All pairs of 50,000 moving bodies, by swept boxes and the index, beside brute force on the same boxes.
//   npm run bench -- pairs

import { aabbsOverlap, type Aabb } from '../../shared/collide/aabb';
import { forEachOverlappingPair } from '../../shared/collide/pairs';
import { sweptBox } from '../../shared/collide/swept';
import { vec3 } from '../../shared/collide/vec3';

const BODIES = 50_000;
const SEA_M = 2_000_000;
const LANES = 40;
const LANE_WIDTH_M = 20_000;
const LOOK_AHEAD_S = 720;
const HALF_MARGIN_M = 463;

let seed = 1972;
function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

const anywhere = () => vec3(random() * SEA_M, random() * SEA_M, 0);
const lanes = Array.from({ length: LANES }, () => ({ from: anywhere(), to: anywhere() }));

/** Half keep to lanes, in either direction; the rest are anywhere, on any course. */
function placeAndCourse(n: number) {
  if (n % 2 === 0) return { centre: anywhere(), course: random() * 2 * Math.PI };
  const { from, to } = lanes[Math.floor(random() * LANES)]!;
  const along = random();
  const place = (start: number, end: number) =>
    start + (end - start) * along + (random() - 0.5) * LANE_WIDTH_M;
  return {
    centre: vec3(place(from.x, to.x), place(from.y, to.y), 0),
    course: Math.atan2(to.x - from.x, to.y - from.y) + (random() < 0.5 ? 0 : Math.PI),
  };
}

const bodies = Array.from({ length: BODIES }, (_, n) => {
  const { centre, course } = placeAndCourse(n);
  const speed = random() * 12;
  return {
    sphere: { centre, radius: 5 + random() * 195 + HALF_MARGIN_M },
    velocity: vec3(speed * Math.sin(course), speed * Math.cos(course), 0),
  };
});

const bruteForce: typeof forEachOverlappingPair = (boxes, visit) => {
  for (let i = 0; i < boxes.length; i++) {
    const box = boxes[i]!;
    for (let j = i + 1; j < boxes.length; j++) if (aabbsOverlap(box, boxes[j]!)) visit(i, j);
  }
};

/** The same, tuned: one array of numbers, and no branch to mispredict. */
const packedBruteForce: typeof forEachOverlappingPair = (boxes, visit) => {
  const packed = new Float64Array(boxes.flatMap(({ min, max }) => [min.x, max.x, min.y, max.y]));
  boxes.forEach((box, i) => {
    const [west, east, south, north] = [box.min.x, box.max.x, box.min.y, box.max.y];
    for (let j = i + 1, at = 4 * j; j < boxes.length; j++, at += 4) {
      const apart =
        +(packed[at]! > east) |
        +(packed[at + 1]! < west) |
        +(packed[at + 2]! > north) |
        +(packed[at + 3]! < south);
      if (apart === 0 && aabbsOverlap(box, boxes[j]!)) visit(i, j);
    }
  });
};

/** Processor time rather than the clock's, so that other work on the machine counts against neither side. */
function timed<T>(runs: number, work: () => T) {
  const results = Array.from({ length: runs }, () => {
    const start = process.cpuUsage();
    const value = work();
    const { user, system } = process.cpuUsage(start);
    return { value, ms: (user + system) / 1000 };
  });
  return results.sort((a, b) => a.ms - b.ms)[runs >> 1]!;
}

function pairsBy(method: typeof forEachOverlappingPair, boxes: Aabb[]) {
  const pairs: number[] = [];
  method(boxes, (i, j) => pairs.push(i * BODIES + j));
  return pairs;
}

const swept = timed(11, () => bodies.map(({ sphere, velocity }) => sweptBox(sphere, velocity, LOOK_AHEAD_S)));
const indexed = timed(11, () => pairsBy(forEachOverlappingPair, swept.value));
const answer = indexed.value.sort((a, b) => a - b).join();
const row = (name: string, ms: number, note = '') =>
  console.log(name.padEnd(22), ms.toFixed(0).padStart(6), 'ms', note);

console.log(`${BODIES} bodies, ${indexed.value.length} overlapping pairs`);
row('sweeping the boxes', swept.ms);
row('index, built anew', indexed.ms);
for (const [name, method] of [
  ['brute force', bruteForce],
  ['brute force, packed', packedBruteForce],
] as const) {
  const { value, ms } = timed(1, () => pairsBy(method, swept.value));
  if (value.join() !== answer) throw new Error(`The index and ${name} found different pairs.`);
  row(name, ms, `the same pairs; the index is ${(ms / indexed.ms).toFixed(0)} times faster`);
}
