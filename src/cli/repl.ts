export default function repl(): void {
  throw new Error("repl is not built yet");
}
