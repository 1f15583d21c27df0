import { expect, test } from "vitest";
import { eventually, LOGIN, PASSWORD, startRedis } from "../backends/remote/servers.ts";
import { openTerminal } from "../support/cli.ts";
import { hasRealRedis } from "../support/real-redis.ts";

test.skipIf(!hasRealRedis)(
  "a lesson on the user's Redis writes nothing before :yes, and leaves nothing",
  async () => {
    const { admin, address } = await startRedis();
    await admin.set("theirs", "kept");
    await using terminal = openTerminal(
      `learn breakdown --set rps=100 --backend redis://${LOGIN}${address}`,
    );
    await terminal.sees("[Story]");
    terminal.type("\r\r");
    expect(await terminal.sees("Type :yes")).toContain(address);
    terminal.type("\r\rget theirs\r");
    await terminal.sees('"kept"');
    expect(await admin.keys("*")).toEqual(["theirs"]);

    terminal.type(":yes\r");
    await terminal.sees("Traffic");
    expect(await admin.dbsize()).toBeGreaterThan(100);
    terminal.type("\x03");
    await terminal.exited;
    await eventually(async () => expect(await admin.keys("*")).toEqual(["theirs"]));
    expect(terminal.raw).not.toContain(PASSWORD);
    expect(terminal.raw).not.toContain(encodeURIComponent(PASSWORD));
  },
);
