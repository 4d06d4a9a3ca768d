/** A manual's first heading is often its title, which is said once. */
export function headingPath(title: string, headings: readonly string[]): string {
  return [title, ...headings.slice(headings[0] === title ? 1 : 0)].join(' › ');
}
