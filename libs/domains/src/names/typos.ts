/** Short names lie too close together (Gol, Golf; Polo, Palio), so the shorter a word, the less is forgiven. */
const shortest = { bySound: 4, withSwap: 5, withLetterLostOrAdded: 5, withWrongVowel: 6, withWrongLetter: 8 };

/** Equal for spellings that sound alike in Portuguese, Spanish or English: "corola", "hylux", "sivic". */
function soundOf(word: string): string {
  return word
    .replace(/ph/g, 'f')
    .replace(/(?<![cs])h/g, '')
    .replace(/y/g, 'i')
    .replace(/w/g, 'v')
    .replace(/c(?=[ei])|z/g, 's')
    .replace(/qu?|k/g, 'c')
    .replace(/(.)\1+/g, '$1');
}

/** The word with each of its letters left out in turn. */
export function shortenings(word: string): string[] {
  return Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1));
}

function differByOneLetter(a: string, b: string): boolean {
  if (a.length !== b.length) return shortenings(a).includes(b) || shortenings(b).includes(a);
  return Array.from(a).filter((letter, at) => letter !== b[at]).length === 1;
}

function isSlip(typed: string, word: string): boolean {
  if (typed === `${word}s`) return true;
  // Brazilians say a vowel after a last consonant, and some write it: "Marchi".
  if (typed === `${word}i` && /[^aeiouy]$/.test(word)) return true;
  let at = 0;
  while (at < word.length && typed[at] === word[at]) at++;
  // Another first letter or a longer ending makes another name: Corsa, Corsar.
  if (at === 0 || at === word.length) return false;
  if (typed.length !== word.length) {
    const [longer, shorter] = typed.length > word.length ? [typed, word] : [word, typed];
    return word.length >= shortest.withLetterLostOrAdded && longer.slice(at + 1) === shorter.slice(at);
  }
  if (typed.slice(at + 1) === word.slice(at + 1)) {
    // A last vowel may be all that parts two names: Versa, Verso.
    const isVowel = at < word.length - 1 && /^[aeiou]{2}$/.test(`${typed[at]}${word[at]}`);
    return word.length >= (isVowel ? shortest.withWrongVowel : shortest.withWrongLetter);
  }
  return typed[at] === word[at + 1] && typed[at + 1] === word[at] && typed.slice(at + 2) === word.slice(at + 2);
}

/** Finds the words that a typed word may stand for. It holds letters only, so no digit is ever changed. */
export class TypoIndex {
  readonly #words: ReadonlySet<string>;
  readonly #bySound = new Map<string, string[]>();
  readonly #byShortening = new Map<string, string[]>();

  constructor(words: Iterable<string>) {
    this.#words = new Set(words);
    const add = (index: Map<string, string[]>, key: string, word: string): void =>
      void index.set(key, [...(index.get(key) ?? []), word]);
    for (const word of this.#words) {
      if (word.length >= shortest.bySound) add(this.#bySound, soundOf(word), word);
      if (word.length < shortest.withSwap) continue;
      for (const key of [word, ...shortenings(word)]) add(this.#byShortening, key, word);
    }
  }

  wordsLike(typed: string): readonly string[] {
    if (this.#words.has(typed)) return [typed];
    if (typed.length < shortest.bySound || typed.length > 30) return [];
    const alike = this.#bySound.get(soundOf(typed));
    if (alike) return alike;
    const near = [typed, ...shortenings(typed)].flatMap((key) => this.#byShortening.get(key) ?? []);
    const slips = near.filter((word) => isSlip(typed, word));
    // A word that is as near casts doubt, even if that slip is not forgiven: "calrina" is Carina or Caldina.
    return slips.length === 0 ? [] : [...slips, ...near.filter((word) => differByOneLetter(typed, word))];
  }
}
