import type { ReactNode } from 'react';

export const metadata = { title: 'Heartbeat' };

const column = { maxWidth: '44rem', margin: '2rem auto', padding: '0 1rem', font: '1rem/1.6 system-ui, sans-serif' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body style={column}>{children}</body>
    </html>
  );
}
