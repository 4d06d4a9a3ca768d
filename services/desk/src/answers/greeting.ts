import { lexiconOf } from '../sameness/lexicon.ts';
import { languages, wordsOf } from '../sameness/words.ts';

const r = String.raw;
const hello = r`¡?(?:hi|hello|hey|dear|greetings|morning|good (?:morning|afternoon|evening|day)|ol[aá]|oi|bom dia|boa (?:tarde|noite)|prezad[oa]|car[oa]|hola|buen(?:os|as)? (?:d[ií]as?|tardes|noches)|buenas|estimad[oa]|ciao|salve|buongiorno|buonasera|gentile)`;
const courtesy = r`(?:sorry|(?:good|great) question|hope (?:that|this|it) helps|have a (?:nice|good|great) day|you're welcome|desculpe|boa pergunta|lo siento|buena pregunta|thanks|thank you|cheers|obrigad[oa]|abraços?|gracias|saludos|grazie)(?: (?:for|pel[oa]|por|per)(?: \p{L}{1,12}){1,3})?`;
const yesOrNo = r`(?:yes|no|sure|sim|n[aã]o|claro|s[ií]|sì)`;
const title = r`(?:(?:mrs?|ms|miss|dr|sra?|srta|dona?|seu|senhora?|señora?|sig|signora?)\.? )?`;
const word = r`@?\p{L}[\p{L}\d_'-]{0,30}`;
const name = r`(?<name>${title}${word}(?: (?:d[aeo]s? |and )?${word}){0,2}?)`;
const stop = r`(?: ?[,.!:;\r\n]| [-–—])[\s,.!]{0,8}`;
const end = r`(?!\p{L})`;

const isYesOrNo = new RegExp(
  r`^(?:${yesOrNo}|${hello}|there|all|again|unfortunately|sorry|infelizmente|lamentablemente)${end}`,
  'iu',
);
const isCapitalised = (text: string): boolean => /^[@\p{Lu}]/u.test(text.split(' ').at(-1) ?? '');
const isUnknown = (text: string): boolean =>
  wordsOf(text).every(
    (each) => /^d[aeo]s?$/.test(each) || !languages.some((language) => lexiconOf(language).knows(each)),
  );

/** Each drops its match, but for the group `kept`, if what stands in the place of a name passes for one. */
const rules: readonly (readonly [pattern: string, isName: (text: string) => boolean])[] = [
  // "Hi John, …" and "oi joão, …"
  [
    r`^(?:${hello}[,!.]?\s+)?${hello} ${name}${stop}(?:${hello}${stop})?`,
    (text) => isUnknown(text) || /^(?:\p{Lu}\S* ?|and )+$/u.test(text),
  ],
  // "Olá, Maria! …"
  [
    r`^(?:${hello}[,!.]?\s+)?${hello}[,!]\s+${name}${stop}(?:${hello}${stop})?`,
    (text) => /^(?:\p{Lu}\S* ?|d[aeo]s? )+$/u.test(text) && isUnknown(text),
  ],
  [
    r`^${hello},\s+${name}(?:!\s*|${stop}(?=${yesOrNo}${end}))`,
    (text) => isUnknown(text) || /^\p{Lu}\p{Ll}+$/u.test(text),
  ],
  // "Hi John yes it does"
  [r`^${hello} (?<name>${title}${word}) `, (text) => isCapitalised(text) && isUnknown(text)],
  [r`^${hello} (?<name>${word}) (?=(?:${yesOrNo}|it|they|this|we)${end})`, isUnknown],
  // "John, yes…" and "@john it does"
  [
    r`^${name}[,:]\s*(?=(?:${yesOrNo}|${hello}|${courtesy}|it|they|this|the|we)${end})`,
    (text) => isCapitalised(text) && isUnknown(text) && !/(?:ly|mente)$/.test(text),
  ],
  [r`^(?<name>@${word})[,:]?\s+`, () => true],
  // "Yes, John, it does" and "Thanks for asking, John!"
  [r`(?<kept>^${yesOrNo}),? ${name}(?=[,!]\s*\S)`, (text) => isCapitalised(text) && isUnknown(text)],
  // "Yes it does, Maria!" and "Vem sim, João!"
  [
    r`(?<kept>\b(?:(?:it|they) (?:does|do|is|are|will|can)(?: not|n't)?|\p{L}{1,20} sim)), ${name}(?=\s*(?:[.!]|$))`,
    (text) => /^\p{Lu}\p{Ll}+$/u.test(text) && isUnknown(text),
  ],
  [r`(?<kept>\b${courtesy}),? ${name}(?=\s*(?:[,.!]|$))`, (text) => isCapitalised(text) && isUnknown(text)],
];
const patterns = rules.map(([pattern, isName]) => [new RegExp(pattern, 'iu'), isName] as const);

/** "Hi John, yes it does." becomes "Yes it does." A greeting that names nobody stays. */
export function withoutGreetingByName(answer: string): string {
  return patterns.reduce((text, [pattern, isName]) => {
    const match = pattern.exec(text);
    const { name = '', kept = '' } = match?.groups ?? {};
    if (!match || isYesOrNo.test(name) || !isName(name.replace(new RegExp(`^${title}`, 'iu'), ''))) return text;
    const rest = text.slice(0, match.index) + kept + text.slice(match.index + match[0].length);
    return rest ? rest.charAt(0).toUpperCase() + rest.slice(1) : text;
  }, answer.trim());
}
