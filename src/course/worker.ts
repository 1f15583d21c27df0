// The entry of the child process in which each run happens.
import { serveRun } from "../lab/worker/serve.ts";
import { targetOf } from "./lessons.ts";

serveRun((spec) => targetOf(spec).experiment);
