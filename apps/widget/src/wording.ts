const en = {
  language: 'en',
  label: 'Ask about this product',
  placeholder: 'How it works, whether it fits…',
  ask: 'Ask',
  sending: 'Looking for an answer…',
  detail: 'Your reply',
  other: 'Or type another',
  send: 'Send',
  remove: 'Hide this question',
  page: 'page',
  automatic: 'Automatic answer',
  byPerson: 'Answered by the shop',
  waiting: 'A person will answer. The answer will appear here, even if you come back later.',
  dismissed: 'The shop closed this question without an answer.',
  FITS: 'Fits',
  FITS_WITH_CONDITIONS: 'Fits, with conditions',
  DOES_NOT_FIT: 'Does not fit',
  failed: 'That could not be sent. Please try again.',
  busy: 'There are many questions right now. Please try again in a moment.',
  refused: 'That could not be accepted. Please ask a new, shorter question.',
  unavailable: 'Questions are not available on this page at the moment.',
  notRestored: 'Your earlier questions could not be loaded. Please reload the page later.',
};

export type Wording = typeof en;

const pt: Wording = {
  language: 'pt',
  label: 'Pergunte sobre este produto',
  placeholder: 'Como funciona, se é compatível…',
  ask: 'Perguntar',
  sending: 'Procurando uma resposta…',
  detail: 'Sua resposta',
  other: 'Ou digite outra',
  send: 'Enviar',
  remove: 'Ocultar esta pergunta',
  page: 'página',
  automatic: 'Resposta automática',
  byPerson: 'Respondida pela loja',
  waiting: 'Uma pessoa vai responder. A resposta aparecerá aqui, mesmo que você volte mais tarde.',
  dismissed: 'A loja encerrou esta pergunta sem resposta.',
  FITS: 'Compatível',
  FITS_WITH_CONDITIONS: 'Compatível, com condições',
  DOES_NOT_FIT: 'Não é compatível',
  failed: 'Não foi possível enviar. Tente novamente.',
  busy: 'Há muitas perguntas no momento. Tente novamente em instantes.',
  refused: 'Não foi possível aceitar o texto. Faça uma nova pergunta, mais curta.',
  unavailable: 'As perguntas não estão disponíveis nesta página no momento.',
  notRestored: 'Não foi possível carregar suas perguntas anteriores. Recarregue a página mais tarde.',
};

const es: Wording = {
  language: 'es',
  label: 'Pregunta sobre este producto',
  placeholder: 'Cómo funciona, si es compatible…',
  ask: 'Preguntar',
  sending: 'Buscando una respuesta…',
  detail: 'Tu respuesta',
  other: 'O escribe otra',
  send: 'Enviar',
  remove: 'Ocultar esta pregunta',
  page: 'página',
  automatic: 'Respuesta automática',
  byPerson: 'Respondida por la tienda',
  waiting: 'Te responderá una persona. La respuesta aparecerá aquí, aunque vuelvas más tarde.',
  dismissed: 'La tienda cerró esta pregunta sin respuesta.',
  FITS: 'Compatible',
  FITS_WITH_CONDITIONS: 'Compatible, con condiciones',
  DOES_NOT_FIT: 'No es compatible',
  failed: 'No se pudo enviar. Inténtalo de nuevo.',
  busy: 'Hay muchas preguntas ahora mismo. Inténtalo de nuevo en un momento.',
  refused: 'No se pudo aceptar el texto. Haz una pregunta nueva, más corta.',
  unavailable: 'Las preguntas no están disponibles en esta página por ahora.',
  notRestored: 'No se pudieron cargar tus preguntas anteriores. Recarga la página más tarde.',
};

const it: Wording = {
  language: 'it',
  label: 'Fai una domanda su questo prodotto',
  placeholder: 'Come funziona, se è compatibile…',
  ask: 'Chiedi',
  sending: 'Ricerca della risposta…',
  detail: 'La tua risposta',
  other: 'Oppure scrivine un’altra',
  send: 'Invia',
  remove: 'Nascondi questa domanda',
  page: 'pagina',
  automatic: 'Risposta automatica',
  byPerson: 'Risposta del negozio',
  waiting: 'Ti risponderà una persona. La risposta comparirà qui, anche se torni più tardi.',
  dismissed: 'Il negozio ha chiuso questa domanda senza risposta.',
  FITS: 'Compatibile',
  FITS_WITH_CONDITIONS: 'Compatibile, con condizioni',
  DOES_NOT_FIT: 'Non compatibile',
  failed: 'Invio non riuscito. Riprova.',
  busy: 'In questo momento ci sono molte domande. Riprova tra poco.',
  refused: 'Non è stato possibile accettare il testo. Fai una nuova domanda, più breve.',
  unavailable: 'Al momento le domande non sono disponibili in questa pagina.',
  notRestored: 'Non è stato possibile caricare le tue domande precedenti. Ricarica la pagina più tardi.',
};

/** Takes a tag such as pt-BR. Any other language gets English. */
export function wordingOf(tag: string): Wording {
  const [language] = tag.toLowerCase().split(/[-_]/);
  return [pt, es, it].find((wording) => wording.language === language) ?? en;
}

/** What to tell a shopper of an error's code. Its message is for the shop's developers. */
export function apologyFor(code: string, words: Wording): string {
  if (code === 'RATE_LIMITED' || code === 'OVERLOADED') return words.busy;
  if (code === 'UNAUTHENTICATED' || code === 'FORBIDDEN') return words.unavailable;
  return ['INVALID_INPUT', 'QUESTION_TOO_LONG', 'TOO_MANY_ITEMS'].includes(code) ? words.refused : words.failed;
}
