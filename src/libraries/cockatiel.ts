export * from "cockatiel";
