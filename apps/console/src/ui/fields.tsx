import { useId, type ComponentProps, type ReactNode } from 'react';

interface Labelled {
  readonly label: string;
  readonly hint?: ReactNode;
}

function Field({
  label,
  hint,
  children,
}: Labelled & {
  readonly children: (
    ids: ComponentProps<'input'> & ComponentProps<'select'> & ComponentProps<'textarea'>,
  ) => ReactNode;
}) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="muted small">
          {hint}
        </p>
      )}
    </div>
  );
}

export type TextFieldProps = Labelled &
  ComponentProps<'input'> & {
    readonly suggestions?: readonly { readonly value: string; readonly label?: string | undefined }[] | undefined;
  };

export function TextField({ label, hint, suggestions, ...input }: TextFieldProps) {
  const listId = useId();
  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <>
          <input autoComplete="off" list={suggestions && listId} {...ids} {...input} />
          {suggestions && (
            <datalist id={listId}>
              {suggestions.map((option) => (
                <option key={option.value} {...option} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Field>
  );
}

export function TextArea({ label, hint, ...area }: Labelled & ComponentProps<'textarea'>) {
  return (
    <Field label={label} hint={hint}>
      {(ids) => <textarea rows={3} {...ids} {...area} />}
    </Field>
  );
}

export function Select({
  label,
  hint,
  options,
  ...select
}: Labelled & ComponentProps<'select'> & { readonly options: Readonly<Record<string, string>> }) {
  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <select {...ids} {...select}>
          {Object.entries(options).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({ label, hint, ...input }: Labelled & ComponentProps<'input'>) {
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} />
      <span>
        {label}
        {hint && <span className="muted small block">{hint}</span>}
      </span>
    </label>
  );
}
