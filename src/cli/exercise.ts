export default function exercise(): void {
  throw new Error("exercise is not built yet");
}
