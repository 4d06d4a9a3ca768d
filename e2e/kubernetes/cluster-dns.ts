// Loaded into a local pod in place of the cluster's DNS. The file maps each name to its addresses; no other resolves.
import dns, { type LookupAddress } from 'node:dns';
import { readFile } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { isIP } from 'node:net';

async function addressesOf(name: string): Promise<LookupAddress[]> {
  const addresses = isIP(name) ? [name] : JSON.parse(await readFile(process.env.CLUSTER_DNS_FILE!, 'utf8'))[name];
  if (!addresses?.length) throw Object.assign(new Error(`${name} has no address.`), { code: 'ENOTFOUND' });
  return addresses.map((address: string) => ({ address, family: 4 }));
}

Object.assign(dns.promises, { lookup: addressesOf });
Object.assign(dns, {
  lookup(name: string, options: dns.LookupOptions, done: (error: unknown, ...result: unknown[]) => void) {
    addressesOf(name).then((all) => (options.all ? done(null, all) : done(null, all[0]!.address, 4)), done);
  },
});
syncBuiltinESMExports();
