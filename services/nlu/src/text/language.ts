import { isEnglishWord } from './english.ts';
import { fold, functionWords } from './function-words.ts';

const sampleLength = 1_000;
/** What a word of grammar adds to the detector's score, which runs from 0 to 1 and is unsure of a few words. */
const voteWeight = 0.05;
/** From this many words on, a text with few of them in lower case is a table or a list of names. */
const leastTableWords = 12;
const nonLatin = /[^\p{sc=Latin}\P{L}]/u;

/** The ISO 639-1 code of a text's language, judged by its first 1,000 characters; undefined when they do not tell. */
export async function detectLanguage(text: string): Promise<string | undefined> {
  const sample = text.slice(0, sampleLength);
  const words = fold(sample).match(/(?<![\p{L}\p{N}])\p{L}+(?![\p{L}\p{N}])/gu) ?? [];
  const votes = new Map(
    [...functionWords].map(([language, list]) => [language, words.filter((word) => list.has(word)).length]),
  );
  const mostVotes = Math.max(...votes.values());
  // Plain English is told without the detector, whose tables take 70 MB. Names and acronyms tell nothing either way.
  if (votes.get('en') === mostVotes) {
    const lowerCase = sample.match(/(?<!\S)\p{Ll}{2,}(?![\p{L}\p{N}])/gu) ?? [];
    const isEnglish = (some: string[]): boolean =>
      some.filter(isEnglishWord).length > some.length * (mostVotes > 0 ? 2 / 3 : 0.9);
    const cells = sample.split(/\s+/).length;
    if (isEnglish(words) || (cells >= leastTableWords && isEnglish(lowerCase))) return 'en';
    if (cells >= leastTableWords && lowerCase.length < cells / 4 && !nonLatin.test(sample)) return undefined;
  }
  if (mostVotes === 0 && words.length < 4 && !nonLatin.test(sample)) return undefined;

  const { eld } = await import('eld/extrasmall');
  const detected = eld.detect(sample);
  const scoreOf = ([language, score]: [string, number]): number =>
    score + voteWeight * Math.min(2, ((votes.get(language) ?? 0) * 5) / Math.max(5, words.length));
  const [best] = Object.entries(detected.getScores()).sort((one, other) => scoreOf(other) - scoreOf(one));
  if (!best) return undefined;
  const [language] = best;
  const hasVotes = mostVotes > 0 && votes.get(language) === mostVotes;
  return hasVotes || words.length >= 6 || (language === detected.language && detected.isReliable())
    ? language
    : undefined;
}
