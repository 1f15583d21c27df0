// A process that owns two servers, one of them in mid-save, and never closes them.
import { connect } from "../../../src/backends/client.ts";
import { createLocalBackend } from "../../../src/backends/local/index.ts";
import { startSlowSave } from "./slow-save.ts";

process.on("message", (ending) => {
  if (ending === "exit") process.exit(0);
  throw new Error("Crashing on request");
});

process.send?.("starting");
const backend = await createLocalBackend();
const primary = await backend.start();
await backend.start({ replicaOf: primary });

await startSlowSave(connect(() => primary));
process.send?.("saving");
