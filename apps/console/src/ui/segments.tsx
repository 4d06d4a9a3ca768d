interface Props<Value extends string> {
  readonly label: string;
  /** Chips wrap, so they suit many or long options. */
  readonly look?: 'segments' | 'chips';
  readonly options: Readonly<Record<Value, string>>;
  readonly value: NoInfer<Value>;
  readonly onChange: (value: NoInfer<Value>) => void;
}

export function Segments<Value extends string>({ label, look = 'segments', options, value, onChange }: Props<Value>) {
  return (
    <div className={look} role="group" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </div>
  );
}
