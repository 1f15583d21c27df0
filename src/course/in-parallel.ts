/** Works through the items in so many lanes, keeping their order. One failure aborts the rest. */
export async function inParallel<Item, Output>(
  items: readonly Item[],
  lanes: number,
  work: (
    item: Item,
    onProgress: (fraction: number) => void,
    signal: AbortSignal,
  ) => Promise<Output>,
  onProgress: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<Output[]> {
  const progress = items.map(() => 0);
  const outputs: Output[] = [];
  const waiting = items.entries();
  const failed = new AbortController();
  const stop = AbortSignal.any(signal ? [signal, failed.signal] : [failed.signal]);

  function advance(index: number, fraction: number): void {
    progress[index] = fraction;
    onProgress(progress.reduce((sum, part) => sum + part) / items.length);
  }

  async function lane(): Promise<void> {
    for (const [index, item] of waiting) {
      stop.throwIfAborted();
      outputs[index] = await work(item, (fraction) => advance(index, fraction), stop);
      advance(index, 1);
    }
  }

  try {
    await Promise.all(Array.from({ length: lanes }, lane));
  } finally {
    failed.abort();
  }
  return outputs;
}
