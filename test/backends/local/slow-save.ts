import type { Redis } from "ioredis";

/** Makes the server fork a child that would take a minute to save. */
export async function startSlowSave(redis: Redis): Promise<void> {
  await redis.config("SET", "rdb-key-save-delay", "60000000");
  await redis.set("slow", "to save");
  await redis.bgsave();
}
