/** What the four languages call a part of a manual. */
export const sectionWord = String.raw`(?:(?:sub)?sec(?:tion|ção|ç[aã]o|cao|ci[oó]n)?|(?:sub)?se[çc][aã]o|(?:sotto)?sezione|sez|sect|chap(?:ter)?|cap(?:[ií]tulo|itolo)?|apartado|paragrafo|appendi(?:x|ce)|ap[eêé]ndice|annex|anexo|allegato|§)`;

const numbered = new RegExp(
  String.raw`^(?:${sectionWord}\.?\s*(?<named>\d+(?:\.\d+)*|(?-i:(?<=\s)(?:[IVX]+|[A-Z])))|(?<bare>\d{1,2}(?:\.\d{1,3})*|(?-i:[A-Z](?:\.\d+)+|(?:[IVX]+|[A-Z])(?=[.)]))))(?:[.:)]?(?:\s+[-–—])?\s+|[.:)]?$)`,
  'iu',
);

/** "3.1 Filter" and "Chapter 3: Care" as a number and a title. A heading that is only a number is its own title. */
export function splitHeading(text: string): { number: string | undefined; title: string } {
  const match = numbered.exec(text);
  return { number: match?.groups?.named ?? match?.groups?.bare, title: text.slice(match?.[0].length) || text };
}
