import { Fault } from './fault.ts';

/** From the least to the most powerful. */
export const roles = ['STOREFRONT', 'PARTNER', 'ADMIN'] as const;
export type KeyRole = (typeof roles)[number];

/** The operator creates and deletes stores, and has none of their roles. */
export type Role = KeyRole | 'OPERATOR';

/** Whom a request acts for. Only the gateway sees the key behind it. */
export interface Caller {
  readonly storeId: string;
  readonly role: Role;
}

export const operator: Caller = { storeId: '', role: 'OPERATOR' };

export function hasRole(caller: Caller, least: Role): boolean {
  if (caller.role === 'OPERATOR' || least === 'OPERATOR') return caller.role === least;
  return roles.indexOf(caller.role) >= roles.indexOf(least);
}

export function requireRole(caller: Caller, least: Role, action: string): void {
  if (hasRole(caller, least)) return;
  throw new Fault(
    'FORBIDDEN',
    `${action} needs the ${least.toLowerCase()} role; this key has the ${caller.role.toLowerCase()} role.`,
  );
}
