import { maskPersonalDetails } from '@answergraph/privacy';
import { fold } from '../sameness/words.ts';

export type Perishable = 'GOES_STALE' | 'ONE_BUYER';

/** Matches whole words of folded text. Each line holds alternatives, and all languages are tried at once. */
function cues(list: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\d])(?:${list.trim().replace(/\s*\n\s*/g, '|')})(?![\\p{L}])`, 'u');
}

const r = String.raw;

const stockOrPrice = cues(r`
  (?:in|of|any|no|have|has|more|new|hay|tiene\w*|tenes|tienes|en|sin|con) stock|stock (?:left|available|disponible)|restock\w*
  (?:do you (?:have|sell|carry|stock)|have you got) (?:it|this|these|them|one|any|more|another)|^stock|sold out|back ?order\w*|pre-?order\w*|availability|still (?:available|have|sell\w*|for sale)|(?:any|many|units?|few|only \d+) left
  (?:is it|is this|are they|are these|is this \w+|currently|not|be|units?|pieces?|many are|many) (?:un)?available(?! (?:online|as a pdf|in the app))
  prices?|priced|pricing|costs?|cheaper|cheapest|discount\w*|coupons?|promo\w*|on sale|best offer|instal?lments?|paypal
  how much (?:is (?:it|this|that|one)|are (?:they|these)|for|do you (?:want|charge))|how much\W*$|how much is the \w+\W*$|pay (?:by|with|in)
  ^(?:\w+[,!] )?(?:got|have you) any(?! idea)|(?:getting|get|have) (?:any )?more(?: in)?\W*$|(?:we|i) (?:have |'ve )?(?:ran|run) out|we have (?:plenty|lots|loads)|(?:one|ones) (?:is|are) left|back in (?:january|february|march|april|may|june|july|august|september|october|november|december)
  \d+ ?% off|what do you charge|(?:better|best) deal|(?:would|will) you (?:take|accept) \d+|restam \w+|nos quedan?|l[oa]s? tienen en
  estoque|pronta[ -]entrega|disponive(?:l|is)|disponibilidade?|esgotad\w+|ainda tem|tem ainda|reposicao prevista
  precos?|custa|custo|descontos?|cupom(?! fiscal)|(?:qual|o|menor|melhor) (?:o )?valor|^valor|quanto (?:e|fica|sai|esta|ta)\W*$|mais barato
  parcela\w*|sem juros|a vista|boleto|pix|faz por|pagamento
  existencias?|disponibles?|agotad\w+|(?:les?|te) quedan? (?:algun\w*|unidades)|quedan unidades|(?:aun|todavia) (?:tiene\w*|hay|queda\w*)
  precios?|cuestan?|costos?|coste|descuentos?|cupon|rebaja|oferta|cuanto (?:sale|vale)(?: \w+){0,2}\W*$|mas barato|cuotas|sin intereses|formas? de pago
  disponibil[ei]|disponibilita|esaurit\w+|prezz[oi]|quanto costa|scont[oi]
  \d[\d.,]* ?(?:dollars?|bucks|euros?|reais|pesos|usd|eur|brl|gbp|mxn)`);
const money = /[$€£] ?\d|\d ?[$€£]/;

const deliveryOrOrder = cues(r`
  (?:my|our|your|the|this) (?:order|parcel|shipment|refund|payment)(?! of)|(?:my|your) (?:package|purchase (?:was|has|is))|order (?:number|no|#)|order ?#? ?\d+
  tracking (?:number|code|link|info\w*)|track (?:my|it|your)|shipping|shipment|postage|courier|(?<!power )delivery|dispatch\w*
  (?:ships?|shipped|deliver|delivered|send it|sent|post it) (?:it |this |them )?(?:to|today|tomorrow|by|on|out|within|this|next|before|from|abroad|overseas|internationally|in \d)
  (?:you|we) (?:ship|deliver)(?! (?:it )?with)|(?:when|how soon|how fast|how quickly) (?:\w+ ){1,4}(?:ship|shipped|delivered|get it|get here|receive)
  arriv(?:e|es|ed|al)(?! (?:fully |already |pre-?)?(?:assembled|with|charged|built|in (?:a|one|the)))|i (?:ordered|received|paid)|pick (?:it )?up (?:in|at|from)
  cancel (?:my|the order|it)|refunded|(?:sent|send|sending) you|(?:emailed|messaged|dm'?d) you|for you only|just for you
  (?:get|have|receive) (?:it|them|one) (?:by|before|tomorrow)(?! (?:the|a|my) (?!weekend|end|\d))|(?:be|gets?|getting) here|(?:collect|pick up) (?:\w+ )?in (?:person|store)|can i cancel\W*$|order (?:by|before) \d+(?:[ap]m)?
  throw (?:\w+ ){1,2}in for you|yours (?:left|was|has|is on)|(?:it|this|these|they|mine) (?:did not|didn'?t) fit(?! (?:in|inside) the)|nao (?:serviu|encaixou|coube)|no (?:le |me )?(?:quedo|sirvio)
  (?:meu|seu|o|do|no) pedido|pedido (?:n\w* )?#?\d+|minha (?:compra|encomenda)|sua encomenda|rastre\w+|frete|(?<!pronta[ -])entrega|entregam|entregar|entregue
  envio|(?:envia\w*|manda\w*|posta\w*) (?:para|pra|pro|hoje|amanha|ainda|em \d|ate|no mesmo)|despach\w+|postagem|sedex|correios|transportadora|cep
  (?:chega|chegar|chegou|chegam|chegara)(?! (?:montad|desmontad|com|a \d|ate \d))|nao recebi|ja paguei|retirar (?:na loja|em maos|no local|pessoalmente)|dias uteis
  (?:mi|su|tu|el) pedido|mi (?:compra|paquete|orden)|seguimiento del?|numero de (?:guia|seguimiento)|envios|(?:envia\w*|manda\w*) (?:a|al|hoy|manana)|paqueteria
  (?:llega|llegar|llegan|llego|llegara|llegaria|llegado)(?! (?:armad|desarmad|montad|con|a \d|hasta \d))|ya pague|dias habiles|entregan|le (?:enviamos|envie|mande)
  (?:mio|suo|tuo) ordine|spedi\w+|consegna|quando arriva`);

const timeBound = cues(r`
  today|tomorrow|yesterday|tonight|(?:this|next) (?:week|month|weekend)|(?:on|by|until) (?:mon|tues|wednes|thurs|fri|satur|sun)day|at the moment|right now|for now
  hoje|amanha|ontem|(?:esta|essa|nesta|nessa|proxima) semana|semana que vem|no momento|por enquanto
  hoy|(?<!la )manana|ayer|semana que viene|por el momento|por ahora|de momento|oggi|domani|al momento`);

const putOff = cues(r`
  (?:let me|i'll|i will|we'll|we will|going to|have to|need to) (?:double[- ])?(?:check|ask|find out|look into|confirm|get back)|(?:do not|don'?t) know|not sure|no idea
  (?:vou|vamos|irei|iremos|preciso) (?:verificar|checar|confirmar|consultar|perguntar|ver com)|nao (?:sei|sabemos|tenho certeza|temos essa informacao)
  (?:voy a|vamos a|dejame|dejeme|tengo que) (?:verificar|revisar|confirmar|consultar|preguntar|averiguar)|no (?:lo )?(?:se(?=\W*$|\W+(?:si|lo siento|decir))|sabemos|estoy segur[oa])
  non (?:lo )?so|devo (?:verificare|chiedere)`);

function labelsIn(text: string): string[] {
  return maskPersonalDetails(text).match(/(?<=\[)[a-z]+(?=\])/g) ?? [];
}

/** Why no answer to this question can be given twice. */
export function perishableQuestion(question: string): Perishable | undefined {
  const text = fold(question).replaceAll('’', "'");
  if (deliveryOrOrder.test(text) || labelsIn(question).some((label) => /vin|plate|address|id|card/.test(label))) {
    return 'ONE_BUYER';
  }
  return stockOrPrice.test(text) || money.test(text) ? 'GOES_STALE' : undefined;
}

/** Whether the answer holds what another shopper must not read. */
export function isPersonal(answer: string): boolean {
  return (
    labelsIn(answer).some((label) => label !== 'link') ||
    /\b(?:your order|seu pedido|[st]u pedido|[st]uo ordine)\b/i.test(answer)
  );
}

export function whyNotReusable(question: string, answer: string): Perishable | 'NOT_AN_ANSWER' | undefined {
  const text = fold(answer).replaceAll('’', "'").trim();
  const ofQuestion = perishableQuestion(question);
  if (ofQuestion) return ofQuestion;
  if (isPersonal(answer) || deliveryOrOrder.test(text)) return 'ONE_BUYER';
  if (stockOrPrice.test(text) || money.test(text) || timeBound.test(text)) return 'GOES_STALE';
  const onlyAsksBack = text.endsWith('?') && !/\w[.!]\s+\S/.test(text.replace(/^[^.!?]{0,12}!/, ''));
  return onlyAsksBack || putOff.test(text) || !/[\p{L}\d]/u.test(text) ? 'NOT_AN_ANSWER' : undefined;
}
