// The entry of the child process in which each run happens.
import { serveRun } from "../lab/worker/serve.ts";
import { findTarget } from "./lessons.ts";

serveRun(({ lesson, experiment }) => findTarget(`${lesson}/${experiment}`).experiment);
