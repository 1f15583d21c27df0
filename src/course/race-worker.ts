// The entry of the child process in which races are played.
import { serveRace } from "../lab/race/serve.ts";
import { findRace } from "./races.ts";

serveRace(findRace);
