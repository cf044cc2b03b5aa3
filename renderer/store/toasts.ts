import { create } from 'zustand';
import { messageOf } from '../../shared/protocol/problems';

const SHOWN_MS = 7000;
const MOST_SHOWN = 3;

/** Quiet words from the plotter that are no alert. Each text is shown once, however often it is said. */
export const useToasts = create<{ readonly texts: readonly string[] }>(() => ({ texts: [] }));

export function dismissToast(text: string): void {
  useToasts.setState(({ texts }) => ({ texts: texts.filter((other) => other !== text) }));
}

export function toast(text: string, shownMs = SHOWN_MS): void {
  const { texts } = useToasts.getState();
  if (texts.includes(text)) return;
  useToasts.setState({ texts: [...texts, text].slice(-MOST_SHOWN) });
  setTimeout(() => dismissToast(text), shownMs);
}

/** Does the work, and if it fails says so, with the cause. */
export async function attempt(failure: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    toast(`${failure}. ${messageOf(error)}`);
  }
}
