import { homedir } from "node:os";
import { join } from "node:path";

/** The folder for what cachedrill remembers. */
export function homeFolder(): string {
  const { CACHEDRILL_HOME, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (CACHEDRILL_HOME) return CACHEDRILL_HOME;
  const platformFolder =
    process.platform === "darwin"
      ? join(homedir(), "Library", "Application Support")
      : LOCALAPPDATA || XDG_DATA_HOME || join(homedir(), ".local", "share");
  return join(platformFolder, "cachedrill");
}
