import { Fault } from './fault.ts';

/** From the least to the most powerful. */
export const roles = ['STOREFRONT', 'PARTNER', 'ADMIN'] as const;
export type Role = (typeof roles)[number];

/** Whom a request acts for. Only the gateway sees the key behind it. */
export interface Caller {
  readonly storeId: string;
  readonly role: Role;
}

export function hasRole(caller: Caller, least: Role): boolean {
  return roles.indexOf(caller.role) >= roles.indexOf(least);
}

export function requireRole(caller: Caller, least: Role, action: string): void {
  if (hasRole(caller, least)) return;
  throw new Fault(
    'FORBIDDEN',
    `${action} needs the ${least.toLowerCase()} role; this key has the ${caller.role.toLowerCase()} role.`,
  );
}
