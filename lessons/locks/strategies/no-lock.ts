import type { Lock } from "cachedrill";

export default function create(): Lock {
  return {
    // The mistake: nothing keeps a second worker out.
    withLock: (_name, work) => work(),
  };
}
