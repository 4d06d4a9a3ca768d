import { nameKey } from '@answergraph/domains';
import { claimKey, lastYearOf, type Claim, type Origin } from './fact.ts';
import { commonYears, withYears, yearsOf, yearsOutside } from './years.ts';

/** A claim that a person took back, and that its source may not make again. */
export interface Withdrawal extends Pick<Origin, 'source' | 'key'> {
  readonly claim: Claim;
}

/** What stands of a claim. A list may come back under another key or with its years cut differently, so neither matters. */
export function afterWithdrawals(claim: Claim, origin: Origin, withdrawals: readonly Withdrawal[]): Claim[] {
  return withdrawals
    .filter(({ source, key }) => source === origin.source && (source === 'LIST' || key === origin.key))
    .filter((withdrawal) => isSameApartFromYears(claim, withdrawal.claim))
    .reduce((parts, withdrawal) => parts.flatMap((part) => without(part, withdrawal.claim, origin)), [claim]);
}

function isSameApartFromYears(a: Claim, b: Claim): boolean {
  const [brandA, brandB] = [a.item?.brand, b.item?.brand];
  const isSameBrand = !brandA || !brandB || nameKey(brandA) === nameKey(brandB);
  const keyOf = ({ item, ...claim }: Claim): string => {
    const year = item?.yearFrom === undefined ? undefined : 0;
    return claimKey({ ...claim, item: item && { ...item, brand: undefined, yearFrom: year, yearTo: year } });
  };
  return isSameBrand && keyOf(a) === keyOf(b);
}

function without(claim: Claim, withdrawn: Claim, { statedAt }: Origin): Claim[] {
  const { item } = claim;
  if (!item) return [];
  const reach = yearsOf(item, lastYearOf(item, statedAt));
  const gap = yearsOf(withdrawn.item);
  if (!commonYears(reach, gap)) return [claim];
  return yearsOutside(yearsOf(item), gap)
    .filter((years) => years.from <= reach.to)
    .map((years) => ({ ...claim, item: withYears(item, years) }));
}
