/** Uniform in [0, 1), as Math.random. */
export type Random = () => number;

/**
 * One of a seed's independent streams. Traffic has its own, so a strategy that draws more
 * numbers still meets the same requests. The generator is Doty-Humphrey's SFC32.
 */
export function seededRandom(seed: number, stream: string): Random {
  let a = seed | 0;
  let b = 0;
  let c = 0x9e3779b9 | 0;
  let counter = 1;
  for (const letter of stream) b = (Math.imul(b, 31) + letter.charCodeAt(0)) | 0;

  const next = (): number => {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
  // Nearby seeds start out alike.
  for (let round = 0; round < 15; round++) next();
  return next;
}

/** A whole number from 0 to `count - 1`. */
export function below(count: number, random: Random): number {
  return Math.floor(random() * count);
}

/** Draws ranks from 0 to `count - 1`, each with a chance proportional to 1 / (rank + 1). */
export function zipf(count: number, random: Random): () => number {
  let total = 0;
  const cumulative = Float64Array.from({ length: count }, (_, rank) => (total += 1 / (rank + 1)));
  return () => {
    const target = random() * total;
    let low = 0;
    let high = count - 1;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (cumulative[middle]! < target) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}
