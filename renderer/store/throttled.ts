/** Acts at once, then at most every `everyMs`, and only on the latest value that it was given meanwhile. */
export function throttled<T>(everyMs: number, act: (value: T) => void): (value: T) => void {
  let waiting: { readonly value: T } | null = null;
  let resting = false;
  function actOnLatest(): void {
    resting = waiting !== null;
    if (!waiting) return;
    const { value } = waiting;
    waiting = null;
    setTimeout(actOnLatest, everyMs);
    act(value);
  }
  return (value) => {
    waiting = { value };
    if (!resting) actOnLatest();
  };
}
