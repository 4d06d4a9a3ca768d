/** Lower case, without accents: "Não" and "nao" are one word, as people type them. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replaceAll('’', "'");
}

const wordsOf = (list: string): ReadonlySet<string> => new Set(fold(list).split(/\s+/));

/** Words of grammar. Those that tell one instruction from another (off, up, before, more) are left out on purpose. */
export const functionWords: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries({
    en: wordsOf(`a an the this that these those some any each such i me my we us our you your he him his she her it its
      they them their there here who whom whose what which when where why how am is are was were be been being do does
      did doing done have has had having can could may might must shall should will would s m d ll re ve ca wo of in on
      at to for from by with about as into onto via and or but if so than then because while whether also just very
      please`),
    pt: wordsOf(`o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos à às por pelo pela pelos
      pelas para pra pro com sobre e ou mas se que porque pois como quando onde qual quais quem quanto quanta quantos
      quantas eu me meu minha meus minhas você vocês ele ela eles elas lhe seu sua seus suas nosso nossa este esta estes
      estas esse essa esses essas isso isto aquele aquela deste desta desse dessa neste nesta nesse nessa é são foi
      foram era eram ser será sendo sido está estão estar tem têm ter há posso pode podem devo deve devem faço também já
      muito`),
    es: wordsOf(`el la los las lo un una unos unas de del a al en por para con sobre y e o u pero si que porque pues
      como cuando donde cual cuales quien quienes cuanto cuanta cuantos cuantas yo me mi mis tu tus te usted ella ellos
      ellas le les se su sus nuestro nuestra este esta estos estas ese esa esos esas esto eso es son fue fueron era eran
      ser será sido están estar tiene tienen ha han he había hay puedo puede pueden debo debe deben hago también ya
      muy`),
    it: wordsOf(`il lo la i gli le l un uno una di d del dello della dei degli delle dell a ad al allo alla ai agli alle
      all da dal dallo dalla dai dalle dall in nel nello nella nei negli nelle nell su sul sullo sulla sui sulle sull
      con per tra fra e ed o ma se che perché come quando dove qual quale quali chi cosa cos quanto quanta quanti quante
      io mi mio mia miei mie tu ti tuo tua lui lei loro si ci c ne suo sua suoi sue questo questa questi queste quello
      quella è sono era erano fu essere sarà viene ho ha hanno posso può possono devo deve devono faccio anche già
      molto`),
  }),
);

export const negations: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries({
    en: wordsOf(`not n't no never neither nor none cannot without dont doesnt didnt isnt cant wont`),
    pt: wordsOf('não nunca nem nenhum nenhuma jamais sem'),
    es: wordsOf('no nunca ni ningún ninguno ninguna jamás sin'),
    it: wordsOf('non mai né nessun nessuno nessuna senza'),
  }),
);
