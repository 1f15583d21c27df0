export default function create() {
  return { async withLock() {} };
}
