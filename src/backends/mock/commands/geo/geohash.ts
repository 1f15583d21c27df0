// Redis stores a place as a score: 26 bits each of longitude and latitude, interleaved.
export type Point = readonly [longitude: number, latitude: number];
/** A column and a row of the grid that has 2^step of each. */
export type Cell = readonly [x: number, y: number];

export const MAX_STEP = 26;
/** Where the Web Mercator map ends. */
export const LIMITS: Point = [180, 85.05112878];
export const EARTH_RADIUS_M = 6372797.560856;
export const RADIANS = Math.PI / 180;

const BASE32 = "0123456789bcdefghjkmnpqrstuvwxyz";

const byAxis = (make: (axis: 0 | 1) => number): Point => [make(0), make(1)];

export function cellOf(point: Point, step: number, limits = LIMITS): Cell {
  return byAxis((axis) =>
    Math.trunc(((point[axis] + limits[axis]) / (2 * limits[axis])) * 2 ** step),
  );
}

/** A cell's south-west corner, or with an offset of 1 its north-east. */
export function cornerOf(cell: Cell, step: number, offset: 0 | 1): Point {
  return byAxis((axis) => -LIMITS[axis] + ((cell[axis] + offset) / 2 ** step) * (2 * LIMITS[axis]));
}

export function interleave(cell: Cell): bigint {
  const [x, y] = cell.map((index) => BigInt(`0b${index.toString(2).split("").join("0")}`));
  return (x! << 1n) | y!;
}

export const scoreOf = (point: Point): number => Number(interleave(cellOf(point, MAX_STEP)));

/** The middle of a score's cell. */
export function pointOf(score: number): Point {
  const bits = score >= 2 ** 64 ? 2n ** 64n - 1n : BigInt(Math.trunc(Math.max(score, 0)));
  const digits = bits.toString(4).split("").map(Number);
  const cell = byAxis((axis) =>
    digits.reduce((sum, pair) => sum * 2 + ((pair >> (1 - axis)) & 1), 0),
  );
  const [low, high] = [cornerOf(cell, MAX_STEP, 0), cornerOf(cell, MAX_STEP, 1)];
  return byAxis((axis) => Math.min((low[axis] + high[axis]) / 2, LIMITS[axis]));
}

/** The standard geohash, whose grid reaches the poles. Redis pads its ten characters with a zero. */
export function geohashOf(point: Point): string {
  const bits = interleave(cellOf(point, MAX_STEP, [180, 90]));
  const character = (at: number): string => BASE32[Number((bits >> BigInt(47 - 5 * at)) & 31n)]!;
  return `${Array.from({ length: 10 }, (_, at) => character(at)).join("")}0`;
}

/** The haversine formula, in metres. */
export function distance(from: Point, to: Point): number {
  const [fromLatitude, toLatitude] = [from[1] * RADIANS, to[1] * RADIANS];
  const across = Math.sin((to[0] * RADIANS - from[0] * RADIANS) / 2);
  if (across === 0) return EARTH_RADIUS_M * Math.abs(toLatitude - fromLatitude);
  const along = Math.sin((toLatitude - fromLatitude) / 2);
  const square = along * along + Math.cos(fromLatitude) * Math.cos(toLatitude) * across * across;
  return 2 * EARTH_RADIUS_M * Math.asin(Math.sqrt(square));
}
