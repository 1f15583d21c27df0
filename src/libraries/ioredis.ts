export { Cluster, Command, Redis, Redis as default, ReplyError } from "ioredis";
