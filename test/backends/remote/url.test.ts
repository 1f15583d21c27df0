import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { parseUrl } from "../../../src/backends/remote/url.ts";
import { parseBackend } from "../../../src/course/settings.ts";

const SEEDED = { seed: 1, numRuns: 300 };

test.for([
  ["redis://cache", { label: "cache:6379", db: 0, password: undefined, tls: undefined }],
  ["REDISS://ann:p%40ss@[::1]:7000/3", { label: "[::1]:7000", username: "ann", db: 3, tls: {} }],
  ["redis://p@ss/w?rd@cache/", { label: "cache:6379", username: undefined, password: "p@ss/w?rd" }],
  ["redis+sentinel://a,b:1/shop/2", { label: "a:26379,b:1/shop", group: "shop", db: 2 }],
  ["redis://cache?prefix=app:&maxmemory=2GB", { keyPrefix: "app:", maxmemoryBytes: 2 ** 31 }],
])("reads %s", ([url, expected]) => {
  expect(parseUrl(url)).toMatchObject(expected);
});

test.for([
  ["http://cache", "errors.urlBackend"],
  ["redis://", "errors.urlBackend"],
  ["redis://cache:70000", "url.host"],
  ["redis://:100%@cache", "url.encoding"],
  ["redis://cache/one", "url.database"],
  ["redis://cache?password=x", "url.query"],
  ["redis://cache?prefix={a}", "url.query"],
  ["redis+sentinel://cache", "url.group"],
  ["redis://cache", "url.needsTls", { cacert: "ca.pem" }],
  ["rediss://cache", "url.certAndKey", { cert: "cert.pem" }],
])("refuses %s with %s", ([url, id, files]) => {
  expect(() => parseUrl(url, files)).toThrow(id);
});

test("any user and password survive percent-encoding", async () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 });
  await fc.assert(
    fc.property(text, text, (username, password) => {
      const login = [username, password].map(encodeURIComponent).join(":");
      expect(parseUrl(`redis://${login}@cache`)).toMatchObject({ username, password });
    }),
    SEEDED,
  );
});

test("no label or error holds a password, even one that was not encoded", async () => {
  await fc.assert(
    fc.property(fc.string(), fc.string(), async (before, after) => {
      const url = `redis://:${before}secret${after}@cache`;
      const shown = await Promise.try(() => parseUrl(url).label).catch((error) => error.message);
      expect(shown).toMatch(/^cache:6379$|^remote\.url\.encoding \{\}$/);
    }),
    SEEDED,
  );
});

test("REDISCLI_AUTH serves every URL that has no password, and leaves the environment", () => {
  vi.stubEnv("REDISCLI_AUTH", "from-env");
  expect(parseBackend("redis://:own@cache").remote.password).toBe("own");
  expect(process.env.REDISCLI_AUTH).toBeUndefined();
  const { remote } = parseBackend("redis://ann@cache");
  expect(remote).toMatchObject({ username: "ann", password: "from-env" });
});
