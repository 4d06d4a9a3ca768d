import { maskPersonalDetails } from '@answergraph/privacy';
import { quote, Rejection } from '../../imports/rejection.ts';
import { readNotes, type Note } from './notes.ts';
import * as phrases from './phrases.ts';
import type { Cells } from './row.ts';

const exceptWords = { en: 'Except', pt: 'Exceto', es: 'Excepto' };

/** What the verdict, note and exception cells say of every item in their row. */
export function readRowNotes(cells: Cells, hasVerdicts: boolean, language: phrases.ListLanguage): Note[] | Rejection {
  const { VERDICT = '', NOTE = '', EXCEPTION = '', EQUIPMENT } = cells;
  const verdict = phrases.fold(VERDICT);
  const limits = [...readExceptionCell(EXCEPTION, language), ...(EQUIPMENT ? [asCondition(EQUIPMENT)] : [])];
  if (phrases.saysConditional.test(verdict))
    return NOTE ? [asCondition(NOTE), ...limits] : new Rejection('The row is conditional and names no condition.');
  const remarks = readNotes(NOTE);
  if (!hasVerdicts || phrases.saysYes.test(verdict)) return [...remarks, ...limits];
  if (phrases.saysNo.test(verdict))
    return [{ kind: 'denial', text: VERDICT }, ...remarks.filter(mayNarrowNo), ...limits];

  const [, afterYes] = /^(?:yes|sim|s[ií])[\s,;:(-]+(.+?)\)?$/is.exec(VERDICT) ?? [];
  const said = readNotes(afterYes ?? VERDICT);
  if (afterYes !== undefined || said.some(isVerdict)) return [...said, ...remarks, ...limits];
  return new Rejection(
    VERDICT
      ? `${quote(VERDICT)} says neither that it fits nor that it does not.`
      : 'The row does not say whether it fits.',
  );
}

function asCondition(text: string): Note {
  return { kind: 'condition', text: maskPersonalDetails(text) };
}

function readExceptionCell(cell: string, language: phrases.ListLanguage = 'en'): Note[] {
  return readNotes(cell)
    .filter(({ text }) => !phrases.saysNothing.test(phrases.fold(text)))
    .map((note) =>
      note.kind === 'exception'
        ? note
        : { kind: 'exception', text: `${exceptWords[language]} ${note.text}`, subject: note.text, mayNameOthers: true },
    );
}

/** Beside a no, any other remark gives the reason. */
function mayNarrowNo({ kind, text }: Note): boolean {
  const signs = [phrases.equipment, phrases.restriction, /\b(?:with|com|con|for|para)\b|\?/];
  return kind === 'exception' || signs.some((sign) => sign.test(phrases.fold(text)));
}

function isVerdict({ kind, text }: Note): boolean {
  return kind === 'denial' || (kind === 'condition' && phrases.onlyIf.test(phrases.fold(text)));
}
