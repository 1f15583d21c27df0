import type { Reference } from "cachedrill";

// A reference to measure against, computed without Redis: Belady's
// rule (1966) drops the key whose next read is furthest off. It needs
// the future, and no cache of this size can hit more often.
export const computed = true;
export const needsFuture = true;

type Entry = { id: number; nextRead: number };

export default function create(capacity: number): Reference {
  const keys = new Map<number, Entry>();
  // Furthest read on top. An entry that a hit replaces is in the past,
  // so it never surfaces, and is only swept out to save memory.
  let heap: Entry[] = [];

  return {
    keys,
    read(id, nextRead) {
      const hit = keys.has(id);
      const entry = { id, nextRead };
      keys.set(id, entry);
      push(heap, entry);
      if (keys.size > capacity) keys.delete(pop(heap).id);
      if (heap.length > 4 * capacity) {
        heap = [...keys.values()].sort((a, b) => b.nextRead - a.nextRead);
      }
      return hit;
    },
  };
}

function push(heap: Entry[], entry: Entry): void {
  let at = heap.length;
  for (; at > 0; at = (at - 1) >> 1) {
    const parent = heap[(at - 1) >> 1]!;
    if (parent.nextRead >= entry.nextRead) break;
    heap[at] = parent;
  }
  heap[at] = entry;
}

function pop(heap: Entry[]): Entry {
  const top = heap[0]!;
  const last = heap.pop()!;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    const right = heap[child + 1];
    if (right && right.nextRead > heap[child]!.nextRead) child++;
    if (heap[child]!.nextRead <= last.nextRead) break;
    heap[at] = heap[child]!;
    at = child;
  }
  heap[at] = last;
  return top;
}
