// A copy in the process, which no other instance can delete.
import { cacheWith, RIGHT } from "../parts.ts";

const copies = new Map<string, ReturnType<typeof RIGHT.lookUp>>();

export default cacheWith({
  async lookUp(row) {
    const value = await (copies.get(row.key) ?? RIGHT.lookUp(row));
    if (value !== undefined) copies.set(row.key, Promise.resolve(value));
    return value;
  },
});
