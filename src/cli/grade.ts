export default function grade(): void {
  throw new Error("grade is not built yet");
}
