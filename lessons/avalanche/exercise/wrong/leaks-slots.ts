// A query that throws never gives its place back.
import { shieldWith } from "../parts.ts";

let running = 0;

export default shieldWith({
  async query({ db, id }) {
    if (running === 4) throw new Error("busy");
    running++;
    const row = await db.find(id);
    running--;
    return row;
  },
});
