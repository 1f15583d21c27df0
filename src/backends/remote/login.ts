import { on, once } from "node:events";
import { readFileSync } from "node:fs";
import { connect as connectTcp, isIP, type Socket } from "node:net";
import { connect as connectTls, createSecureContext, type SecureContext } from "node:tls";
import { UserError } from "../../text/message.ts";
import { connectionFailure } from "./failure.ts";
import { type Address, addressText, type Remote, type TlsFiles } from "./url.ts";

export const ANSWER_LIMIT_MS = 3000;
const LONGEST_LINE = 4096;
const NO_PASSWORD_SET = /^-ERR .*(?:no password is set|without any password configured)/;

/** A command as RESP. Its words and the result are latin1, one character a byte. */
export function encode(words: readonly string[]): string {
  return `*${words.length}\r\n${words.map((word) => `$${word.length}\r\n${word}\r\n`).join("")}`;
}

/** Sends a command whose reply is one line. `words` are text. */
export async function exchange(
  socket: Socket,
  words: readonly string[],
  signal = AbortSignal.timeout(ANSWER_LIMIT_MS),
): Promise<string> {
  socket.write(encode(words.map((word) => Buffer.from(word).toString("latin1"))), "latin1");
  let line = "";
  for await (const [chunk] of on(socket, "data", { signal, close: ["close"] })) {
    line += String(chunk);
    if (line.includes("\n") || line.length > LONGEST_LINE) return line.trimEnd();
  }
  throw new Error("Connection is closed");
}

function secureContext(files: TlsFiles): SecureContext {
  try {
    const [ca, cert, key] = [files.cacert, files.cert, files.key].map((path) =>
      path === undefined ? undefined : readFileSync(path),
    );
    return createSecureContext({ ca, cert, key });
  } catch (error) {
    throw new UserError("remote.connection.tlsFiles", { detail: (error as Error).message });
  }
}

function dial({ tls }: Remote, { host, port }: Address): Socket {
  if (!tls) return connectTcp({ host, port });
  const servername = isIP(host) ? undefined : host;
  return connectTls({ host, port, servername, secureContext: secureContext(tls) });
}

/**
 * A socket that is logged in and on the right database. We do this ourselves because ioredis
 * carries on in database 0 when SELECT fails.
 */
export async function logIn(remote: Remote, address: Address): Promise<Socket> {
  const { username, password, db } = remote;
  const host = addressText(address);
  const signal = AbortSignal.timeout(ANSWER_LIMIT_MS);
  const socket = dial(remote, address).setNoDelay();
  // Whoever is waiting on the socket hears of it. Between waits, it must not end the process.
  socket.on("error", () => {});
  try {
    await once(socket, remote.tls ? "secureConnect" : "connect", { signal });
    const login = username ? [username, password ?? ""] : password ? [password] : undefined;
    // The reply to AUTH is never shown, since a server that lacks the command quotes it.
    const reply = await exchange(socket, login ? ["AUTH", ...login] : ["PING"], signal);
    if (!/^[+-]/.test(reply)) throw new UserError("remote.connection.notRedis", { host });
    if (/^-(?:DENIED|ERR max number)/.test(reply)) throw new Error(reply.slice(1, 80));
    if (login && reply !== "+OK" && !NO_PASSWORD_SET.test(reply)) {
      throw new UserError("remote.connection.wrongPassword", { host });
    }
    if (reply.startsWith("-NOAUTH")) throw new Error("NOAUTH");
    const selected = db === 0 ? "+OK" : await exchange(socket, ["SELECT", String(db)], signal);
    if (selected !== "+OK") {
      throw new UserError("remote.connection.database", { host, detail: selected.slice(1) });
    }
    return socket;
  } catch (error) {
    socket.destroy();
    throw connectionFailure(error, address);
  }
}
