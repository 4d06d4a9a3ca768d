export interface Credentials {
  readonly url: string;
  readonly key: string;
}

/** The gateway, unless another host serves these files. */
export const ownUrl = new URL('.', location.href).href.replace(/\/$/, '');

const entry = `answergraph:credentials:${ownUrl}`;

export function storedCredentials(): Credentials | null {
  return JSON.parse(sessionStorage.getItem(entry) ?? localStorage.getItem(entry) ?? 'null') as Credentials | null;
}

export function storeCredentials(credentials: Credentials, outlivesTab: boolean): void {
  (outlivesTab ? localStorage : sessionStorage).setItem(entry, JSON.stringify(credentials));
}

export function forgetCredentials(): void {
  sessionStorage.removeItem(entry);
  localStorage.removeItem(entry);
}

/** A link names no gateway, so that none can send a key to a host of its choosing. */
export function takeKeyFromLink(): boolean {
  const key = /^#key=([\w-]+)/.exec(location.hash)?.[1];
  if (!key) return false;
  storeCredentials({ url: ownUrl, key }, false);
  history.replaceState(null, '', '#/ask');
  return true;
}
