export function Stats({ values }: { readonly values: Readonly<Record<string, number | string>> }) {
  return (
    <dl className="stats">
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value.toLocaleString('en')}</dd>
        </div>
      ))}
    </dl>
  );
}
