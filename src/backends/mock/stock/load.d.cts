/** The private part of ioredis-mock that the adapter relies on. */
export interface IoredisMock {
  data: unknown;
  pipeline(): Record<string, (...args: unknown[]) => unknown>;
}

export function loadIoredisMock(): new (options: { lazyConnect: boolean }) => IoredisMock;
