import type { Fact } from '../graph/fact.ts';
import type { Details } from './coverage.ts';

type Verdict = 'FITS' | 'FITS_WITH_CONDITIONS' | 'DOES_NOT_FIT' | 'NEEDS_DETAIL' | 'CONFLICTING' | 'UNKNOWN';

export interface MissingAttribute {
  readonly name: string;
  readonly options: readonly string[];
}

/** A verdict before it is put into any language. */
export interface Finding {
  readonly verdict: Verdict;
  /** In the seller's words. All must hold. */
  readonly conditions: readonly string[];
  /** When not empty, the item must match one of them. */
  readonly versions: readonly Details[];
  readonly missing: readonly MissingAttribute[];
  readonly evidence: readonly Fact[];
}

export const unknown: Finding = { verdict: 'UNKNOWN', conditions: [], versions: [], missing: [], evidence: [] };

export function saysItFits({ verdict }: Finding): boolean {
  return verdict === 'FITS' || verdict === 'FITS_WITH_CONDITIONS';
}

export function needsDetail(missing: readonly MissingAttribute[], evidence: readonly Fact[]): Finding {
  return { ...unknown, verdict: 'NEEDS_DETAIL', missing, evidence };
}

const maxOptions = 100;
const collator = new Intl.Collator('en', { numeric: true });

export function missingAttribute(name: string, options: Iterable<string>): MissingAttribute {
  return { name, options: [...new Set(options)].sort(collator.compare).slice(0, maxOptions) };
}

/** Equal for findings that tell the shopper the same. */
export function gistOf({ verdict, conditions, versions, missing }: Finding): string {
  const sorted = (parts: readonly unknown[]): string[] => parts.map((part) => JSON.stringify(part)).sort();
  return JSON.stringify([verdict, sorted(conditions), sorted(versions), missing]);
}

export function evidenceOf(findings: readonly Finding[]): Fact[] {
  return [...new Set(findings.flatMap(({ evidence }) => evidence))];
}

export function newestFirst(facts: readonly Fact[]): Fact[] {
  return facts.toSorted((a, b) => b.statedAt - a.statedAt || b.position - a.position);
}
