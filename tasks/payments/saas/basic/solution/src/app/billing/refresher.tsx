'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useTransition } from 'react';

/** Keeps the page up to date for as long as it is rendered. */
export function Refresher() {
  const router = useRouter();
  const [refreshing, startTransition] = useTransition();
  useEffect(() => {
    if (refreshing) return;
    const timer = setInterval(() => startTransition(() => router.refresh()), 1500);
    return () => clearInterval(timer);
  }, [refreshing, router]);
  return null;
}
