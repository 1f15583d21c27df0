import { error } from "../protocol/errors.ts";
import { countsFrequency, frequency, idleSeconds } from "../store/usage.ts";
import { encodingOf } from "../store/value.ts";
import type { Handlers } from "./handler.ts";

const AFTER_A_SWITCH =
  "Please note that when switching between policies at runtime LRU and LFU data will take some time to adjust.";

export const objectCommands: Handlers = {
  "object|encoding"({ db }, [key]) {
    const entry = db.inspect(key);
    return entry ? encodingOf(entry.value) : null;
  },

  "object|idletime"({ db, store }, [key]) {
    const entry = db.inspect(key);
    if (!entry) return null;
    if (countsFrequency(store)) {
      throw error(`An LFU maxmemory policy is selected, idle time not tracked. ${AFTER_A_SWITCH}`);
    }
    return idleSeconds(store, entry.usage);
  },

  "object|freq"({ db, store }, [key]) {
    const entry = db.inspect(key);
    if (!entry) return null;
    if (!countsFrequency(store)) {
      throw error(
        `An LFU maxmemory policy is not selected, access frequency not tracked. ${AFTER_A_SWITCH}`,
      );
    }
    return frequency(store, entry.usage);
  },
};
