export default function create() {
  return {
    withLock() {
      throw new Error("not written yet");
    },
  };
}
