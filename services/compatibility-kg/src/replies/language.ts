import { Fault } from '@answergraph/service';

export const languages = ['en', 'pt', 'es', 'it'] as const;
export type Language = (typeof languages)[number];

function asLanguage(code: string | undefined): Language | undefined {
  return languages.find((language) => language === code);
}

/** The language of a tag such as pt-BR; undefined when there is no tag or no replies in that language. */
export function checkLanguage(tag: string | null | undefined, field: readonly string[]): Language | undefined {
  if (!tag) return undefined;
  const code = /^([a-z]{2,3})([-_][a-z\d]{1,8}){0,6}$/i.exec(tag.trim())?.[1];
  if (code) return asLanguage(code.toLowerCase());
  throw new Fault('INVALID_INPUT', `${field.join('.')} is not a language tag such as en or pt-BR.`, { field });
}
