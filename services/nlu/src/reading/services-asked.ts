import type { Language } from '@answergraph/domains';
import { fold } from '../text/function-words.ts';
import type { QuestionClause } from './asked-items.ts';

/** In the plural a verb of work is addressed to the shop; in the singular it needs a "you" or a "for me". */
const requests: Readonly<Record<Language, readonly RegExp[]>> = {
  pt: [
    /(?<!\bse )\b(?:podem|poderiam|conseguem) (?:me )?(?:instal|coloc|mont|adapt|troc)ar\b/,
    /(?<!\bse )\b(?:instal|coloc|mont|adapt|troc)am\b/,
    /\b(?:voces?|vcs?|loja) (?:(?:pode|poderia|consegue) )?(?:instal|coloc|mont|adapt|troc)ar?\b/,
    /\b(?:instal|coloc|mont|adapt|troc)ar? (?:\w+ )?(?:(?:pra|para|p) mim|com (?:voces|vcs))\b/,
    /\b(?:faz|fazem|fazer|tem|inclui) (?:a )?(?:instalacao|colocacao|montagem|troca)\b/,
  ],
  es: [
    /(?<!\bse (?:l\w+ )?)\b(?:pueden|podrian|puedes|podrias|podes) (?:instalar|colocar|montar|poner|adaptar|cambiar)/,
    /(?<!\bse (?:l\w+ )?)\b(?:instalan|colocan|ponen|instalas|colocas|pones|(?:l[oa]s?|ustedes) montan)\b/,
    /\bme l[oa]s? (?:puede |podria )?(?:instal|coloc|mont|pon)|\b(?:instalar|colocar|montar|poner)mel[oa]/,
    /\b(?:hacen|tienen|incluye) (?:la |el )?(?:instalacion|colocacion|montaje)\b/,
  ],
  en: [
    /\b(?:(?:do|will|would) you|you guys|your (?:shop|store|garage)) (?:also )?(?:install|fit|mount|put)\b/,
    // "Can you install it on a Civic?" means anyone.
    /\b(?:can|could) you (?:also |please )?(?:install|fit|mount|put)\b.*\b(?:my|for me)\b/,
    /\b(?:offer|provide|includes?|do you do) (?:an? )?(?:fitting|installation)\b(?! kit| hardware)/,
    /\b(?:fitting|installation) (?:service|included|available)\b|\b(?:get|have) (?:it|them|this|these) (?:fitted|installed)\b/,
  ],
};

/** "Podem instalar no meu Gol?" asks for the shop's work, and a yes to that says nothing of the fit. */
export function asksForService({ start, end, isTaught }: QuestionClause, text: string, language: Language): boolean {
  const words = fold(text.slice(start, end)).replace(/\s+/g, ' ');
  return !isTaught && requests[language].some((request) => request.test(words));
}
