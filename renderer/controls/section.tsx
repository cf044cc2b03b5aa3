import type { JSX, ReactNode } from 'react';

interface SectionProps {
  readonly title: string;
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

export function Section({ title, action, children }: SectionProps): JSX.Element {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h2 className="caption">{title}</h2>
        {action}
      </header>
      {children}
    </section>
  );
}
