import { isCpf, isDni, passesLuhn } from './check-digits.ts';

/** Every repetition in a pattern is bounded, so that the time to mask grows only with the length of the text. */
export interface Detector {
  readonly label: 'email' | 'link' | 'handle' | 'card' | 'id' | 'vin' | 'plate' | 'phone' | 'address';
  readonly pattern: RegExp;
  /** `before` is the text that leads up to the match. */
  readonly accepts?: (match: string, before: string) => boolean;
}

const r = String.raw;

/** Matches only what is not a piece of a longer word or code. */
function standalone(...shapes: string[]): RegExp {
  return new RegExp(r`(?<![\p{L}\d]|\d[-./])(?:${shapes.join('|')})(?![\p{L}\d]|[-./]\d)`, 'giu');
}

/** Tells whether one of `words` stands before a match, with at most `gap` words between. */
function after(words: string, gap: number): (match: string, before: string) => boolean {
  const cue = new RegExp(r`(?<!\p{L})(?:${words})(?:\P{L}+\p{L}+){0,${gap}}[^\p{L}\d]*$`, 'iu');
  return (_match, before) => cue.test(before);
}

const afterPartWord = after(
  r`c[oó]d(?:igo|e)?|ref(?:er[eê]nc(?:ia|e))?|part|p/?n|oem?|original|sku|mpn|ean|upc|gtin|pe[cç]a|pieza|parte|item|model[oe]?`,
  1,
);
const afterPhoneWord = after(
  r`whats?(?:app?)?|wh?atts?|wpp|zap(?:zap)?|wsp|wasap|tel(?:e[fp]h?one|[eé]fono)?|tlf|fone|phone|cel(?:ular|l)?|m[oó]vil|` +
    r`mobile|lig(?:a|ue|ar)|cham(?:a|e|ar)|ll[aá]m(?:a|e|ar|ame|anos)|call|text|contac?to|contact|(?:meu|my|mi) n[uú]m[be]*ro?`,
  3,
);
const afterIdWord = after(
  r`cpf|cnpj|rg|cnh|renavam|pix|dni|nie|nif|rut|rfc|cui[tl]|c[eé]dula|ssn|passport|pasaporte|passaporte|imei`,
  2,
);
const afterPlateWord = after(r`placas?|plate|patente|matr[ií]cula|rego?|registration`, 3);
const afterVinWord = after(r`vin|chass?is?|bastidor|niv`, 2);
const afterPostcodeWord = after(r`cep|zip(?: ?code)?|post(?:al)? ?code|c[oó]digo postal|c\.?p`, 2);

const isNoPartNumber = (match: string, before: string): boolean => !afterPartWord(match, before);
const isYears = (match: string): boolean => /^(?:(?:19[5-9]\d|20[0-4]\d|\d\d(?!\d))(?:\D+|$))+$/.test(match);
const endsInYear = (match: string): boolean => /(?:19[5-9]\d|20[0-4]\d)$/.test(match);
const endsInTwoYears = (match: string): boolean => /(?:(?:^|\D)(?:19[5-9]\d|20[0-4]\d)){2}$/.test(match);
/** "Porsche 911 97 98 99". */
const endsInShortYears = (match: string): boolean => {
  const [first = 0, ...later] = match.split(/\D/).slice(-3).map(Number);
  return later.every((year, index) => year === (first + index + 1) % 100);
};

const mailbox = r`(?<![\p{L}\d._%+-])[\p{L}\d._%+-]{1,64}`;
const mailHosts = 'gmail|hotmail|outlook|yahoo|icloud|uol|bol';

/** In order: what an earlier detector has masked, a later one does not see. */
export const detectors: readonly Detector[] = [
  {
    label: 'email',
    pattern: new RegExp(
      r`${mailbox}(?:@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){0,4}\.\p{L}{2,24}|` +
        r`(?: ?@ ?| arroba | ?[(\[]at[)\]] ?| at )(?:${mailHosts})\b(?:(?: ?\. ?| (?:dot|ponto|punto) )(?:com|br|es|mx|ar)\b){0,2})`,
      'giu',
    ),
  },
  { label: 'link', pattern: /(?:https?:\/\/|\bwww\.)\S{0,2000}[^\s.,;:!?)]/giu },
  {
    label: 'link',
    // A full stop with no space after it is common, and "com" and "me" are Portuguese words: "Serve.com certeza".
    pattern: standalone(
      r`(?:[a-z\d-]{1,63}\.){1,4}(?:(?:com|net|org|me|ly|io|gl|be|co)(?:\.[a-z]{2})?/\S{0,2000}[^\s.,;:!?)]|` +
        r`(?:com|net|org)\.(?:br|mx|ar|co|pe|uy|au)|(?:com|net|org)(?! \p{L}))`,
    ),
  },
  { label: 'handle', pattern: /(?<![\p{L}\d])@[a-z_][\w.]{1,30}\w/giu },
  {
    label: 'card',
    pattern: standalone(r`[2-6]\d{3}(?:[ .-]?\d{4}){3}`, r`3\d{3}[ .-]?\d{6}[ .-]?\d{4,5}`),
    accepts: (match) => passesLuhn(match) && !isYears(match),
  },
  {
    label: 'id',
    pattern: standalone(
      r`\d{3}\.\d{3}\.\d{3}-\d\d`, // CPF
      r`\d\d\.\d{3}\.\d{3}/\d{4}-\d\d`, // CNPJ
      r`\d\d?\.\d{3}\.\d{3}-[\dkx]`, // RG, RUT
      r`[23]\d-\d{8}-\d`, // CUIT
      r`\d{3}-\d\d-\d{4}`, // SSN
      r`[a-z]{4}\d{6}[hm][a-z]{5}[a-z\d]\d`, // CURP
      r`[a-z]{2}\d\d(?: ?\d{4}){4,6}(?: ?\d{1,3})?`, // IBAN
      r`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`, // Pix key
    ),
    accepts: isNoPartNumber,
  },
  {
    label: 'id',
    pattern: standalone(r`\d{3}[ .]?\d{3}[ .]?\d{3}[ .-]?\d\d`),
    accepts: (match, before) => isCpf(match) && isNoPartNumber(match, before),
  },
  {
    label: 'id',
    pattern: standalone(r`\d{8}-?[a-z]`),
    accepts: (match, before) => isDni(match) && isNoPartNumber(match, before),
  },
  {
    label: 'id',
    pattern: standalone(r`[a-z]{0,4}\d[\d./-]{5,18}[a-z\d]{1,3}`),
    accepts: (match, before) => afterIdWord(match, before) && !isYears(match),
  },
  {
    label: 'vin',
    pattern: standalone(r`(?=\d{0,10}[a-z])[a-hj-npr-z\d]{13}\d{4}`),
    accepts: isNoPartNumber,
  },
  {
    label: 'vin',
    pattern: standalone(r`[a-z\d]{4,14}\d{4}`),
    accepts: (match, before) => afterVinWord(match, before) && /\d{5}/.test(match),
  },
  // Mercosur plates. The older shapes are also those of part numbers and of "Gol 2012", so they need their word.
  { label: 'plate', pattern: standalone(r`[a-z]{3}-?\d[a-j]\d\d`), accepts: isNoPartNumber },
  {
    label: 'plate',
    pattern: standalone(
      r`[a-z]{3}[ -]?\d{3,4}`,
      r`[a-z]{2}[ -]?\d{3}[ -]?[a-z]{2}`,
      r`[a-z]{3}-\d{2,3}-[a-z\d]{1,2}`,
      r`\d{4}[ -]?[b-df-hj-np-tv-z]{3}`,
      r`\d[a-z]{3}\d{3}`,
      r`[a-z]{2}\d\d ?[a-z]{3}`,
    ),
    // "Placa" is also a part ("moldura de placa Gol 2012"), so what ends in a year must look like a plate.
    accepts: (match, before) => afterPlateWord(match, before) && (!endsInYear(match) || /^[A-Z]{3}-/.test(match)),
  },
  {
    label: 'phone',
    pattern: /\+\d{1,3}(?:[ .-]?\(\d{1,4}\))?(?:[ .-]?\d){7,12}(?!\d)/gu,
    accepts: (match) => !isYears(match.slice(1)),
  },
  {
    label: 'phone',
    pattern: standalone(
      r`\(0?\d{2,3}\) ?(?:9[ .]?)?\d{3,4}[ .-]?\d{4}`,
      r`(?:55 ?)?0?[1-9]{2}[ .-]?9[ .]?\d{4}[ .-]?\d{4}`, // Brazil, mobile
      r`9[6-9]\d{3}-\d{4}`,
      r`[1-9]{2}[ .-]\d{4}[ .-]\d{4}`, // Brazil, Mexico, Argentina
      r`(?:1[ .-])?[2-9]\d\d[ .-]\d{3}[ .-]\d{4}`, // North America, Colombia
      r`0800[ .-]?\d{3}[ .-]?\d{4}`,
    ),
    accepts: (match, before) => !endsInTwoYears(match) && isNoPartNumber(match, before),
  },
  {
    label: 'phone',
    // Spain. Three groups of three are also a Volkswagen part number, so they need their word.
    pattern: standalone(r`[6-9]\d\d(?:[ .-]\d\d){3}`, r`9[1-8] \d{3} \d\d \d\d`),
    accepts: (match, before) => !endsInShortYears(match) && isNoPartNumber(match, before),
  },
  {
    label: 'phone',
    pattern: standalone(r`\d(?:[ .-]?\d){6,13}`),
    accepts: (match, before) => afterPhoneWord(match, before) && !isYears(match) && isNoPartNumber(match, before),
  },
  { label: 'address', pattern: standalone(r`\d\d\.?\d{3}(?:-?\d{3,4})?`), accepts: afterPostcodeWord },
  {
    label: 'address',
    pattern:
      /\b(?:(?:[Rr]ua|[Aa]venida|Av\.|[Tt]ravessa|[Aa]lameda|[Cc]alle)(?: d[aeo]s?)?(?: \p{Lu}\p{L}{1,20}(?: d[aeo]s?)?){1,4},? (?:n[º°o.]{0,2} ?|#)?\d{1,5}|\d{1,5}(?: \p{Lu}\p{Ll}{1,20}){1,3} (?:Street|St|Avenue|Ave|Boulevard|Blvd|Lane|Rd))\b/gu,
    accepts: (match) => !/\b(?:19[5-9]\d|20[0-4]\d)\b/.test(match),
  },
];
