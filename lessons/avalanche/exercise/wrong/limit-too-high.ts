// Gives each instance the whole database.
import { shieldWith } from "../parts.ts";

let running = 0;

export default shieldWith({
  async query({ db, id }) {
    if (running === 20) throw new Error("busy");
    running++;
    return db.find(id).finally(() => running--);
  },
});
