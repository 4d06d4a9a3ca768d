const greeting =
  /^(?:\s*(?:(?:hi|hey)(?=\s*[,.!])|hi there|hello|good (?:morning|afternoon|evening)|oi|ol[aá]|bom dia|boa (?:tarde|noite)|hola|buenos d[ií]as|buenas (?:tardes|noches)|ciao|buongiorno|buonasera)(?![\p{L}\p{N}])[,.!]*)+/iu;
/** What follows the thanks is a signature. */
const thanks =
  /(?<=[.,!?\n] ?)(?:(?:many|best|kind|muito|muchas) )?(?:thanks|thank you|regards|obrigad[oa]|grat[oa]|gracias|saludos|grazie)(?![\p{L}\p{N}])[^?]{0,40}$/iu;

/** No manual has the shopper's greeting or name, and a passage would be doubted for lacking them. */
export function withoutCourtesies(question: string): string {
  return question.replace(greeting, '').replace(thanks, '').trim() || question;
}
