import type { Block } from '../parsed-document.ts';
import { hasWords, oneLine } from './characters.ts';

const leftOver = /^(?:untitled|document|microsoft word|sem título|sin título|senza titolo)\b|\.[a-z]{2,4}$/i;

const manualWord =
  /\b(?:manuale?|guide|guia|guía|guida|handbook|instructions|instruções|instrucciones|istruzioni)(?!\p{L})/iu;
const genericWords =
  /(?<!\p{L})(?:user|owner|['’]s|quick|start|operating|instruction|overview|introduction|introdução|introducción|introduzione|usu[aá]rio|utente|uso|de|do|del|di|d)(?!\p{L})/giu;

/** "User manual" names no product, so the file's name says more. */
function isGeneric(title: string): boolean {
  return !hasWords(title.replace(manualWord, '').replace(genericWords, ''));
}

/** The title in a file's metadata, unless it is a file name or what the program put there. */
export function statedTitle(metadata: string): string | undefined {
  const title = oneLine(metadata);
  return title.length > 200 || leftOver.test(title) || isGeneric(title) ? undefined : title;
}

/** A heading near the start that stands above all others, or calls itself a manual. */
export function topHeading(blocks: readonly Block[]): string | undefined {
  const first = blocks.slice(0, 5).find((block) => block.kind === 'heading');
  if (!first || isGeneric(first.text)) return undefined;
  const hasRival = blocks.some((block) => block !== first && block.kind === 'heading' && block.level <= first.level);
  return hasRival && !manualWord.test(first.text) ? undefined : first.text;
}
