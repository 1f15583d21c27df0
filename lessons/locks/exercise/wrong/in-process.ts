// Never touches Redis, so each process has a lock of its own.
import { lockWith } from "../parts.ts";

const held = new Set<string>();

export default lockWith({
  take: async ({ key }) => !held.has(key) && held.add(key),
  renew: async () => {},
  release: async ({ key }) => held.delete(key),
});
