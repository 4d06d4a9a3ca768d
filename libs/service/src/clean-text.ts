/** PostgreSQL refuses NUL and half a surrogate pair, so no store is given either. */
export function cleanText(text: string): string {
  return text.replaceAll('\0', '').toWellFormed();
}

export function cleanStrings<Value>(value: Value): Value {
  if (typeof value === 'string') return cleanText(value) as Value;
  if (Array.isArray(value)) return value.map(cleanStrings) as Value;
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, cleanStrings(inner)])) as Value;
}
