export * from "lru-cache";
