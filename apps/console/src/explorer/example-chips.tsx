interface Props {
  /** Queries by name. */
  readonly examples: Readonly<Record<string, string>>;
  readonly current: string;
  readonly onChoose: (query: string) => void;
}

export function ExampleChips({ examples, current, onChoose }: Props) {
  return (
    <div className="row" role="group" aria-label="Examples">
      {Object.entries(examples).map(([name, query]) => (
        <button
          key={name}
          type="button"
          className="chip"
          aria-pressed={query === current}
          onClick={() => onChoose(query)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
