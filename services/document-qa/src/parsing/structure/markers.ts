export interface ListMarker {
  readonly kind: 'item' | 'step';
  /** A step keeps its number; an item loses its bullet. */
  readonly text: string;
}

const bullet = /^(?:[•◦▪▫■□●○‣⁃∙►▶➢➤✓✔❖◆◇]\s*|[-–—*+·]\s+|o\s+(?=\p{Lu}))(?=\S)/u;
const stepNumber =
  /^(?:\d{1,3}[.)]\s|\d{1,2}[.)](?=\p{Lu}\p{Ll})|\((?:\d{1,2}|[a-z])\)\s|[a-z][.)]\s|(?:Step|STEP|Passo|Paso|Etapa) \d{1,2}\b.)/u;

/** Recognises a list that was typed or drawn rather than marked up. */
export function readListMarker(line: string): ListMarker | undefined {
  if (stepNumber.test(line)) return { kind: 'step', text: line };
  const found = bullet.exec(line);
  return found ? { kind: 'item', text: line.slice(found[0].length) } : undefined;
}

const sectionNumber = /^((?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d{1,2})*)[.)]?\s+[¿¡"“]?\p{L}/u;
export const chapterLabel =
  /^(?:chapter|appendix|cap[ií]tulo|capitolo|ap[êé]ndice|appendice|anexo)\s+(?:\d+|[IVX]+|[A-Z])\b/i;

/** 3 for "3.1.1 Rinsing", 1 for "Chapter 3", and undefined without a number. */
export function sectionDepth(heading: string): number | undefined {
  return chapterLabel.test(heading) ? 1 : sectionNumber.exec(heading)?.[1]?.split('.').length;
}

/** Whether a line is short and open enough to be a heading. */
export function couldBeHeading(text: string): boolean {
  return text.length <= 120 && /\p{L}{2}/u.test(text) && !/[,;]$|\p{Ll}{2}\.$/u.test(text);
}

const signalWord =
  /^\W*(?:warning|caution|danger|note|notice|tip|important|aviso|aten[cç](?:ão|ión)|cuidado|perigo|peligro|advert[eê]ncia|precaución|nota|dica|importante|attenzione|avvertenza|pericolo)\W*$/i;
const caption = /^(?:fig(?:ure|ura|\.)?|tab(?:le|ela|la|ella)) ?(?:\d|[IVX]+\b)/i;

/** A signal word or a caption stands out like a heading, but the text after it is not its section. */
export function isLabel(text: string): boolean {
  return signalWord.test(text) || caption.test(text);
}
