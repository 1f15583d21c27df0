import type { Reply } from "../protocol.ts";
import type { PromptLink } from "./prompt-link.ts";

const SCAN = { rounds: 10, count: "1000", mostKeys: 200 };
const COUNTERS: Readonly<Record<string, string>> = {
  hash: "HLEN",
  list: "LLEN",
  set: "SCARD",
  zset: "ZCARD",
  stream: "XLEN",
};

/** Some keys that start with the prefix. It looks at about 10,000, however many there are. */
export async function scanKeys(link: PromptLink, prefix: Buffer): Promise<Uint8Array[]> {
  const literal = prefix.toString("latin1").replace(/[\\*?[\]]/g, "\\$&");
  const pattern = Buffer.from(`${literal}*`, "latin1");
  const found = new Set<string>();
  let cursor = "0";
  for (let round = 0; round < SCAN.rounds && found.size < SCAN.mostKeys; round++) {
    const page = await link.call(["SCAN", cursor, "MATCH", pattern, "COUNT", SCAN.count]);
    if (!Array.isArray(page)) break;
    const [next, keys] = page as [Buffer, Buffer[]];
    for (const key of keys) found.add(key.toString("latin1"));
    if ((cursor = String(next)) === "0") break;
  }
  return Array.from(found, (key) => Buffer.from(key, "latin1"));
}

/** How many elements a key has: 0 unless it is a collection that we may look at. */
export async function countElements(link: PromptLink, key: Buffer): Promise<number> {
  const type = (await link.call(["TYPE", key])) as { status?: string };
  const counter = COUNTERS[type.status ?? ""];
  const count: Reply = counter ? await link.call([counter, key]) : 0;
  return typeof count === "number" ? count : 0;
}
