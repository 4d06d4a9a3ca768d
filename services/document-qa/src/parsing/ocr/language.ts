const languages = ['eng', 'por', 'spa', 'ita'] as const;
export type Language = (typeof languages)[number];

/** Frequent words that the others lack, and that any of the four models reads right since they have no accents. */
const tellingWords: Record<Language, RegExp> = {
  eng: /\b(?:the|and|of|to|is|with|for|you|your|it|not)\b/gi,
  por: /\b(?:o|os|em|um|uma|com|ao|ou|dos|das|na|pode|seu|n[aã]o)\b/gi,
  spa: /\b(?:el|los|las|y|en|puede|hasta|cuando|es|sus)\b/gi,
  ita: /\b(?:il|di|che|per|della|non|gli|nel|dei|sul|essere)\b/gi,
};

/** The model to read a page with, judged from a first reading. It stays `current` unless another is clearly better. */
export function likeliestLanguage(text: string, current: Language): Language {
  const plain = text.replace(/[^\s!-~]/g, 'x');
  const score = (language: Language) => plain.match(tellingWords[language])?.length ?? 0;
  const best = languages.reduce((leader, language) => (score(language) > score(leader) ? language : leader), current);
  return score(best) > 1.5 * score(current) ? best : current;
}
