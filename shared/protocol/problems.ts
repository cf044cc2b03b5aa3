// What went wrong, in one line that can be shown to the user.

import type { z } from 'zod';

/** What is wrong with a value, in one line that names the field. */
export function describeProblem(error: z.ZodError): string {
  const [issue] = error.issues;
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
