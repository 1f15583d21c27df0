// Redis searches the centre's cell and its eight neighbours, and unsorted results show that order.
import type { Ranked } from "../../store/ranking.ts";
import type { SortedSet } from "../../store/sorted-set.ts";
import {
  type Cell,
  cellOf,
  cornerOf,
  distance,
  EARTH_RADIUS_M,
  interleave,
  MAX_STEP,
  type Point,
  pointOf,
  RADIANS,
} from "./geohash.ts";

/** In metres from the centre. */
export interface Shape {
  readonly isBox: boolean;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

export interface Found extends Ranked {
  readonly point: Point;
  readonly metres: number;
}

const HALF_EQUATOR_M = 20037726.37;
/** Steps east and north. */
const NEIGHBOURS: readonly Cell[] = [
  [0, 0],
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

export function* placesWithin(zset: SortedSet, centre: Point, shape: Shape): Generator<Found> {
  for (const [min, max] of scoreRanges(centre, shape)) {
    for (const item of zset.slice(zset.countBelow(min, false), zset.countBelow(max, false))) {
      const point = pointOf(item.score);
      const metres = distance(centre, point);
      const corner: Point = [centre[0], point[1]];
      const isInside = shape.isBox
        ? distance(corner, centre) <= shape.halfHeight && distance(point, corner) <= shape.halfWidth
        : metres <= shape.halfWidth;
      if (isInside) yield { ...item, point, metres };
    }
  }
}

function scoreRanges(centre: Point, shape: Shape): [min: number, max: number][] {
  const [low, high] = boundingBox(centre, shape);
  let step = estimateStep(centre, shape);
  const reaches = (cell: Cell, axis: 0 | 1, side: number): boolean =>
    side > 0
      ? cornerOf(cell, step, 1)[axis] >= high[axis]
      : cornerOf(cell, step, 0)[axis] <= low[axis];
  const moved = (by: Cell): Cell => {
    const [x, y] = cellOf(centre, step).map((index, axis) =>
      by[axis] === 0 ? index : (index + by[axis]! + 2 ** step) % 2 ** step,
    );
    return [x!, y!];
  };
  const covers = NEIGHBOURS.slice(1, 5).every((by) =>
    reaches(moved(by), by[0] === 0 ? 1 : 0, by[0] + by[1]),
  );
  if (!covers && step > 1) step--;
  const isNeeded = (by: Cell): boolean =>
    step < 2 ||
    ([0, 1] as const).every(
      (axis) => by[axis] === 0 || !reaches(cellOf(centre, step), axis, by[axis]),
    );
  const shift = BigInt(2 * (MAX_STEP - step));
  const hashes = new Set(NEIGHBOURS.filter(isNeeded).map((by) => interleave(moved(by))));
  return Array.from(hashes, (bits) => [Number(bits << shift), Number((bits + 1n) << shift)]);
}

function boundingBox([longitude, latitude]: Point, shape: Shape): [low: Point, high: Point] {
  const rise = shape.halfHeight / EARTH_RADIUS_M / RADIANS;
  const poleward = latitude < 0 ? latitude - rise : latitude + rise;
  const run = shape.halfWidth / EARTH_RADIUS_M / Math.cos(poleward * RADIANS) / RADIANS;
  return [
    [longitude - run, latitude - rise],
    [longitude + run, latitude + rise],
  ];
}

/** The finest grid whose cells are about as large as the shape. They narrow towards the poles. */
function estimateStep([, latitude]: Point, { isBox, halfWidth, halfHeight }: Shape): number {
  const radius = isBox ? Math.hypot(halfWidth, halfHeight) : Math.abs(halfWidth);
  const doublings = Math.ceil(Math.log2(HALF_EQUATOR_M / radius));
  const narrowing = [66, 80].filter((limit) => Math.abs(latitude) > limit).length;
  return Math.min(Math.max(doublings - 1 - narrowing, 1), MAX_STEP);
}
