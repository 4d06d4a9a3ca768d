import type { SubmitEvent } from 'react';

export class FormValues {
  readonly #data: FormData;

  constructor(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    this.#data = new FormData(event.currentTarget);
  }

  text(name: string): string {
    return this.all(name)[0]?.trim() ?? '';
  }

  optional(name: string): string | undefined {
    return this.text(name) || undefined;
  }

  number(name: string): number | undefined {
    return this.text(name) ? Number(this.text(name)) : undefined;
  }

  checked(name: string): boolean {
    return this.#data.has(name);
  }

  all(name: string): string[] {
    return this.#data.getAll(name).filter((value) => typeof value === 'string');
  }

  lines(name: string): string[] {
    return splitList(this.text(name), '\n');
  }
}

export function splitList(text: string, separator: string): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}
