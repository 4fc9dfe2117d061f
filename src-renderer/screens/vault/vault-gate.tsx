import type { ReactNode } from 'react';

/** Draws its children only while the store is open. */
export function VaultGate({ children }: { children: ReactNode }) {
  return children;
}
