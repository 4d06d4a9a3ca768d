/** What a script can tell from the exit code alone. */
export const exitCodes = {
  failed: 1,
  badInput: 2,
  noAnswer: 3,
  doesNotFit: 4,
  fitsWithConditions: 5,
} as const;

export interface OutputOptions {
  readonly json?: boolean;
}

/** A manual or a list may hold control characters, which a terminal would obey. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '');
}

/** The result goes to standard output; all else to standard error. */
export function print(
  { json }: OutputOptions,
  result: unknown,
  lines: readonly (string | false | null | undefined)[],
): void {
  console.log(json ? JSON.stringify(result) : plain(lines.filter((line) => typeof line === 'string').join('\n')));
}

/** One line that is written over, on a terminal only. An empty text clears it. */
export function showProgress(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.write(plain(text).slice(0, stderr.columns - 1));
  stderr.clearLine(1);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
