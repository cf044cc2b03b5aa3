/** Opens the system’s file dialogue. `take` is not called if that is cancelled. */
export function choose(
  options: { accept?: string; multiple?: boolean; webkitdirectory?: boolean },
  take: (files: File[]) => Promise<void>,
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true }, options);
  input.addEventListener('change', () => void take([...(input.files ?? [])]));
  input.click();
}
