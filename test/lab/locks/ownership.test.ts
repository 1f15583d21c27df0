import { expect, test } from "vitest";
import { Lab } from "../../../src/lab/lab.ts";
import { Ownership } from "../../../src/lab/locks/ownership.ts";
import { Worker } from "../../../src/lab/locks/worker.ts";

/** A second worker has just taken the lock, and the first one's command is then heard of. */
function foreignReleasesAfter(change, servers = [0]) {
  const lab = new Lab({ backend: {} }, {}, 1);
  const ownership = new Ownership(lab);
  const [first, second] = [new Worker(1), new Worker(2)];
  second.inside = true;
  for (const server of servers) {
    ownership.observe(second, server, { key: "k", beforeMs: -2, afterMs: 2000, sentMs: 0 });
    ownership.observe(first, server, { key: "k", sentMs: performance.now(), ...change });
  }
  return lab.recorder.metrics().foreignReleases;
}

test("a release of another's lock counts once, on however many masters", () => {
  expect(foreignReleasesAfter({ beforeMs: 1900, afterMs: -2 }, [0, 1, 2])).toBe(1);
});

test("a release whose reply was overtaken by the next grant is innocent", () => {
  expect(foreignReleasesAfter({ beforeMs: 1300, afterMs: -2, sentMs: 0 })).toBe(0);
});

test("a key that expires during a command was not released by it", () => {
  expect(foreignReleasesAfter({ beforeMs: 0, afterMs: -2 })).toBe(0);
});
