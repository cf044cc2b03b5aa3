const CAPS: Readonly<Record<string, string>> = {
  ' ': 'Space',
  Escape: 'Esc',
  Home: 'Home',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** What is printed on a key. */
export function keyCap(key: string): string {
  if (key.startsWith('Shift+')) return `⇧${keyCap(key.slice('Shift+'.length))}`;
  return CAPS[key] ?? key.toUpperCase();
}
