import type { Setting } from "../config.ts";

const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,8})$/;
const BYTE_SIZE = /^(\d{1,12})([kmg]?)(b?)$/;

/** 1k is 1,000 bytes, and 1kb is 1,024. */
function inBytes(size: string): string {
  const [, count, prefix, binary] = BYTE_SIZE.exec(size)!;
  const power = ["", "k", "m", "g"].indexOf(prefix!);
  return `${BigInt(count!) * (binary ? 1024n : 1000n) ** BigInt(power)}`;
}

/** A setting in bytes, with or without a unit. */
export const sizeSetting = (bytes: number): Setting => ({
  default: `${bytes}`,
  accepts: BYTE_SIZE,
  normalise: inBytes,
});

/** The settings of memory and eviction. */
export const MEMORY_SETTINGS = {
  maxmemory: sizeSetting(0),
  "maxmemory-policy": {
    default: "noeviction",
    accepts: /^(?:noeviction|volatile-ttl|(?:allkeys|volatile)-(?:lru|lfu|random))$/,
  },
  "maxmemory-samples": { default: "5", accepts: /^(?:[1-9]|[1-5]\d|6[0-4])$/ },
  "lfu-log-factor": { default: "10", accepts: WHOLE_NUMBER },
  "lfu-decay-time": { default: "1", accepts: WHOLE_NUMBER },
} satisfies Record<string, Setting>;
