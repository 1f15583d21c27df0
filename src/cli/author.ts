export default function author(): void {
  throw new Error("author is not built yet");
}
