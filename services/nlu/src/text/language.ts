import { isEnglishWord } from './english.ts';
import { fold, functionWords } from './function-words.ts';

const sampleLength = 1_000;
/** What a word of grammar adds to the detector's score, which runs from 0 to 1 and is unsure of a few words. */
const voteWeight = 0.05;

/** The ISO 639-1 code of a text's language, judged by its first 1,000 characters; undefined when they do not tell. */
export async function detectLanguage(text: string): Promise<string | undefined> {
  const sample = text.slice(0, sampleLength);
  const words = fold(sample).match(/(?<![\p{L}\p{N}])\p{L}+(?![\p{L}\p{N}])/gu) ?? [];
  const votes = new Map(
    [...functionWords].map(([language, list]) => [language, words.filter((word) => list.has(word)).length]),
  );
  const mostVotes = Math.max(...votes.values());
  const englishWords = words.filter(isEnglishWord).length;
  // Plain English is told without the detector, whose tables take 70 MB.
  if (votes.get('en') === mostVotes && englishWords > words.length * (mostVotes > 0 ? 2 / 3 : 0.9)) return 'en';
  if (mostVotes === 0 && words.length < 4 && !/[^\p{sc=Latin}\P{L}]/u.test(sample)) return undefined;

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
