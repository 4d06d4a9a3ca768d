// Fails when a package that ships is under a licence that an Apache-2.0 product cannot pass on freely.
import { readFileSync } from 'node:fs';

interface LockedPackage {
  readonly license?: string;
  readonly dev?: boolean;
  readonly link?: boolean;
}

const restrictive = /\b(A?GPL|Elastic|ELv2|SSPL|BUSL|UNLICENSED|SEE LICEN[SC]E)\b/i;
const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8')) as {
  packages: Record<string, LockedPackage>;
};

const offenders = Object.entries(packages).filter(
  ([, { license = '', dev, link }]) =>
    !dev && !link && license.split(' OR ').every((choice) => restrictive.test(choice)),
);
for (const [path, { license }] of offenders) console.error(`${path} is under ${license}.`);
process.exitCode = offenders.length > 0 ? 1 : 0;
