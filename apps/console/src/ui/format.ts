const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });
const languageNames = new Intl.DisplayNames('en', { type: 'language' });
const unitSeconds = [
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
] as const;

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function languageName(code: string): string {
  return languageNames.of(code) ?? code;
}

export function relativeTime(iso: string): string {
  const seconds = (Date.parse(iso) - Date.now()) / 1000;
  if (Math.abs(seconds) > 30 * 86_400) return new Date(iso).toLocaleDateString('en', { dateStyle: 'medium' });
  const unit = unitSeconds.find(([, length]) => Math.abs(seconds) >= length);
  return unit ? relative.format(Math.round(seconds / unit[1]), unit[0]) : 'just now';
}

/** YEAR_FROM reads "Year from". */
export function inWords(constant: string): string {
  return constant.charAt(0) + constant.slice(1).toLowerCase().replaceAll('_', ' ');
}
