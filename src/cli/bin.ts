#!/usr/bin/env node
import { enableCompileCache } from "node:module";

// Before anything else is compiled, so the rest is imported late.
enableCompileCache();
const { main } = await import("./main.ts");
await main(process.argv.slice(2));
