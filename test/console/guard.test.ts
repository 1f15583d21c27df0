import { expect, test } from "vitest";
import { riskOf } from "../../src/console/guard.ts";
import { loadReference } from "../../src/console/reference.ts";
import { splitLine } from "../../src/console/split.ts";

const reference = await loadReference();

test.for([
  [
    { writes: false },
    "GET a;scan 0;info;config get *;slowlog get;client list;acl log;select 1;multi;subscribe a;" +
      "memory usage a;xinfo stream s;xread streams block 0;script exists a;cluster nodes",
  ],
  [
    { writes: true },
    "SeT a 1;del a;getex a;getdel a;publish a b;eval_ro x 0;evalsha x 0;fcall f 0;script load x;" +
      "json.set a;cluster flushslot 1;xgroup create s g $;function load x;memory purge",
  ],
  [
    { writes: true, danger: "destroys" },
    "flushall;flushdb async;swapdb 0 1;config set a b;config resetstat;shutdown;debug sleep 1;" +
      "client kill id 1;client pause 9;acl log reset;replicaof no one;save;script flush;" +
      `function flush;slowlog reset;latency reset;eval "redis.call('FLUSHALL')" 0`,
  ],
  [{ writes: false, danger: "scans" }, "keys *"],
  [{ writes: false, danger: "blocks" }, "monitor;xread block 0 streams s $;wait 1 0"],
  [{ writes: true, danger: "blocks" }, "blpop q 0;blmpop 1 1 q left"],
])("classes commands as %j", ([risk, lines]) => {
  for (const line of lines.split(";")) {
    expect({ line, ...riskOf(splitLine(line), reference) }).toEqual({ line, ...risk });
  }
});
