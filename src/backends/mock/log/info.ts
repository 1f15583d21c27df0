import type { InfoSection } from "../commands/info.ts";

export const persistenceInfo: InfoSection = ({ config }) => ({
  loading: 0,
  aof_enabled: Number(config.appendonly === "yes"),
});

export const replicationInfo: InfoSection = ({ link }) => ({
  role: link ? "slave" : "master",
  ...(link && { master_link_status: link.isUp ? "up" : "down" }),
});
