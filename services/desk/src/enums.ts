/** A gRPC enum's value as GraphQL spells it: VERDICT_FITS is FITS. */
export function nameIn<Names extends Record<string, string>>(
  names: Names,
  value: Names[keyof Names],
): Exclude<keyof Names, 'UNSPECIFIED'> {
  return Object.keys(names).find((name) => names[name] === value) as Exclude<keyof Names, 'UNSPECIFIED'>;
}
