/** How sellers word their lists, in Portuguese, English and Spanish. Every pattern is for text that went through `fold`. */

import type { Language } from '@answergraph/domains';

export type ListLanguage = Language | undefined;

/** Drops accents and case, and keeps every offset. */
export function fold(text: string): string {
  return text.replace(/[A-ZÀ-ÿ]/g, (letter) => letter.normalize('NFD').charAt(0).toLowerCase()).replaceAll('’', "'");
}

/** Puts spaces in the place of a global pattern's matches, and so keeps every offset. */
export function blanked(text: string, pattern: RegExp): string {
  return text.replace(pattern, (match) => ' '.repeat(match.length));
}

/** Alternatives are parted by commas. */
const either = (list: string): string => `(?:${list.trim().split(/,\s+/).join('|')})`;
const anywhere = (list: string): RegExp => new RegExp(`(?<![a-z])${either(list)}(?![a-z])`);
const everywhere = (list: string): RegExp => new RegExp(anywhere(list), 'g');
/** Ticks and crosses say something, so they are no punctuation. */
const marks = String.raw`[^\p{L}\d✓✔✅✗✘❌]*`;
const whole = (list: string): RegExp => new RegExp(`^${marks}${either(list)}${marks}$`, 'u');

export const saysYes = whole(`
  [✓✔✅], yes, y, sim, s, si, true, verdadeiro, verdadero, 1, x, ok, fits?, full, serve, sirve, aplica, compativel, compatible`);
export const tick = /^[x✓✔✅☑●•]\uFE0F?$/;
export const startsWithYes =
  /^\W*(?:(?:also|tambem|tambien|mas|pero|but) )?(?:serve|sirve|fits?|aplica|compativel|compatible)\b/;
export const saysNo = whole('[✗✘❌], no, n, nao, false, falso, 0, none');
export const saysConditional = whole('conditional, condicional, fits.with.conditions');
export const saysNothing = whole(`
  , n/?a, n/?d, s/?n, null, none, nenhuma?, ningun[oa], nao se aplica, not applicable, sem obs\\w*, sin obs\\w*`);
/** Spanish for both "does not fit" and "not applicable". */
export const saysNotApplicable = whole('no aplica');
export const saysAll = whole(`
  all, any, both, tod[oa]s, amb[oa]s, qualquer, cualquiera?, indiferente,
  (?:all|any|tod[oa]s(?: l?[oa]s)?) (?:years?|anos|models?|modelos|trims|engines|motores|versoes|versiones)`);
export const saysUniversal = anywhere(`
  universal, universais, universales, (?:all|any) (?:vehicles?|cars?), tod[oa]s l?os (?:veiculos|vehiculos|carros|autos)`);
export const namesNoModel = anywhere(`
  all, tod[oa]s?, vari[oa]s, various, divers[oa]s, outros, otros, others, linha, most, many, multiple`);

export const doesNotFit = anywhere(`
  (?:nao|n|no) (?:se |e |es )?(?:servem?|sirven?|aplica(?:vel|ble|r)?|cabem?|encaixa|encaja|le queda|compativel|compatible|funciona|compativeis|compatibles),
  (?:do(?:es)?|will|did) ?(?:not|n't) (?:fit|work|apply), (?:won'?t|doesnt|dont|cannot|can'?t) (?:fit|work), does.not.fit,
  not (?:for|compatible|suitable|applicable|for use), no fit, non-?compatible, (?:nao|no) para, incompative(?:l|is), incompatibles?`);
export const except = anywhere(`
  exceto, excepto, exeto, execto, except(?:ing)?, exc, excl, exclud(?:es?|ing), exclui(?:ndo)?, excluye(?:ndo)?, salvo,
  (?<!(?:pelo|ao|al|lo|ou|o) )menos, (?:com|con) (?:excecao|excepcion), other than, but not`);
/** What may follow "does not fit" when it is said of the row itself. */
export const meansThisRow =
  /^\s*(?:$|[,.!;(]|- |:\s*$|(?:(?:on|in|en|em|para|com|con|with) )?(?:this|n?es[st][ea]|mais|any ?more)\b)/;
export const aboutFit = anywhere(
  'fits?, fitment, serve, sirve, compat\\w+, incompat\\w+, aplica, aplicac\\w+, application',
);
export const negation = anywhere('nao, not, no, nem, ni, nunca, never');

export const doubt = new RegExp(
  `\\?|${
    anywhere(`
      (?:sob |a |favor |please )?(?:consult\\w*|confirm\\w*|verifi\\w+|verify|confer\\w+|check|checar|revisar|ask|call)(?: (?:antes|first|before \\w+|us|o |a |el |la |the )?\\s?(?:anos?|years?|model[oe]?s?|aplicac\\w+|fit\\w*|compatib\\w+|vendedor|seller|chassis?|vin)?)?\\W*$,
      (?:nao|no|not) (?:testad[oa]|probad[oa]|tested|confirm\\w+|verifi\\w+|sure), un(?:tested|confirmed|verified), tb[cd], em teste,
      (?:may|might|should|could) (?:also |not )?(?:fit|work), (?:deve|pode|debe|deberia|puede|podria) (?:nao |no )?servir,
      talvez, tal vez, quizas?, maybe, probabl\\w+, provavel\\w*, possibl\\w+, possivel\\w*, posible\\w*,
      (?:usar?|use|ver|see) (?:o |a |el |la )?(?:cod\\w*|ref\\w*|part|sku)`).source
  }`,
);

export const onlyIf = anywhere('only, somente, apenas, so, solo, solamente, unicamente, if, desde que, siempre que');

export const restriction = anywhere(`
  only, somente, apenas, so, solo, solamente, unicamente, exclusiv\\w+, requires?d?, requer, requiere, necess\\w+, neces[ia]\\w+,
  requerid[oa]s?, obrigatori[oa], obligatori[oa], antes, need(?:s|ed)?, must, precisa, exige, if, unless, when, caso, desde que, siempre que, ate, hasta, a partir, before, after, up to,
  without, w/o, sem, sin, adapt\\w+, modifi\\w+, not, nao`);

export const needsWork = anywhere('adapt\\w+, modifi\\w+, requires, requer, requiere, exige');

export const quantity = whole(`
  (?:\\d|one|two) (?:required|req|needed), (?:\\d|one|two) (?:\\w+ )?per (?:vehicle|car|axle|side|engine), (?:requires|uses|usa|leva|lleva) \\d,
  (?:usa |leva |lleva )?\\d{1,4} (?:\\w+ )?por (?:veiculo|vehiculo|carro|auto|eixo|eje|lado)`);

/** What tells one version of a vehicle or device from another. */
export const equipment = anywhere(`
  abs, a/c, ar, aire, air cond\\w*, air ?bags?, direcao, direccion, steering, cambio, transmi\\w+, gearbox, marchas, motor(?:es)?,
  engines?, turbo, diesel, flex, hybrid, hibrid[oa], \\d\\.\\d, \\d{1,4}v, v\\d{1,4}, [24]wd, [afr]wd, 4x[24], tracao, traccion,
  freios?, frenos?, brakes?, tambor, drums?, suspens\\w+, eixo, eje, axle, wheelbase, entre.?eixos, bed, cab, cabine, cacamba,
  teto, techo, (?:sun|moon)?roof, portas, puertas, doors, furos, birlos, lugs?, aro, rin, wheels?, xenon, halogen\\w*, chassis?, chasis,
  vin, serie, series, vehicles?, veiculos?, vehiculos?, models?, modelos?, vers\\w+, trim, edition, edicao, edicion, package, pacote, paquete, equipped,
  equipad[oa]s?, built, fabricacao, production, option\\w*, opcional, equipment, equipamento, cilindr\\w+, cylinders?, cyl, aspiration, valvulas,
  potencia, hp, cv, kw, voltage, voltagem, voltaje, region, fase, facelift, platform, plataforma, sistema, system, restri\\w+, qualifiers?,
  sedan, hatch\\w*, coupe, wagon, perua, convertible, conversivel, automatic[oa]?s?, cvt, gasolina, gasoline, petrol, [lr]hd, g[1-8], cars, carros, autos`);

export const rimSize = whole(
  '(?:aro|rin|rodado|r) ?\\d\\d(?: ?(?:pol\\w*|pulg\\w*))?, \\d\\d\\W? ?(?:inch|in|wheels?|rims?)?',
);
export const wheelPart = anywhere(`
  calotas?, pneus?, tapon(?:es)?, tapacubos, llantas?, neumaticos?, rin(?:es)?, hub ?caps?, wheel covers?, t[iy]res?, rims?,
  ^(?:jogo |juego )?(?:de )?(?:rodas?|ruedas?), (?:alloy|steel) wheels?`);

/** A column called "brand" holds one of these when it is about the product. */
export const partMaker = whole(`
  bosch, cofap, nakata, monroe, ngk, denso, valeo, mahle, mann.*, fram, wega, tecfil, fras.?le, cobreq, trw, sachs, luk, skf, ina, gates,
  dayco, continental, contitech, magneti marelli, delphi, acdelco, moog, kyb, brembo, hella, osram, philips, dorman, sabo, urba, viemar,
  axios, fremax, hipper.*, gonher, wagner, bilstein, febi.*, wix, k&n, original, genuin[oae], generic[oa]?, oem, unbranded, importad[oa]`);

/** About the sale. "Without" then says nothing of fit. */
export const sale = anywhere(`
  promo\\w*, ofertas?, offer, sale, sold, vendid[oa]s?, vend[ae], venta, clearance, liquida\\w+, queima, desconto, descuento, discount\\w*,
  precos?, precios?, prices?, a vista, estoque, stock, existencias?, disponi\\w+, availab\\w+, esgotado, agotado, backorder\\w*,
  encomenda, pedido, special order, entrega, envio, frete, flete, ship\\w*, delivery, garantia, warranty, nota fiscal, factura,
  lancamento, lanzamiento, novidade, novedad, best ?seller, popular, discontinued, descontinuado, fora de linha,
  (?:\\d+|por|per|ultimas|last|poucas|pocas) (?:unidad(?:es?)?|units?), ^\\s*(?:unidade?|unit)\\s*$,
  whatsapp, contato, contacto, contact, \\[(?:phone|email|link|handle)\\]`);

/** What a sale may be limited to without a word on fit. */
export const termsOfSale = anywhere(`
  entrega, envio, frete, flete, ship\\w*, delivery, retirada, pick.?up only, encomenda, pedido, order, a vista, contado, cash, online, loja, tienda, store,
  hoje, hoy, today, semana, week, mes, month, atacado, mayoreo, wholesale, pairs?, par, pares, kits?, sets?, jogos?, juegos?, caixa, caja, box, \\d+`);

/** About the part itself. */
export const description = new RegExp(
  `${
    anywhere(`
      pairs?, par, pares, caixa, caja, embalagem, (?:novo|nuevo) (?:codigo|item|produto|producto), premium quality, kit, set, jogo, juego, each, cada, pack, \\d{1,4} ?(?:pcs?|pieces?|pecas?|piezas?|pzas?|un), qty, qtde?,
      (?:produto|producto|peca|pieza|item) (?:nov[oa]|nuev[oa]|nacional|importad[oa]), new (?:item|product|part), made in, hecho en,
      original, genuin[eoa], oem?, aftermarket, paralel[oa], (?:primeira|1a?) linha, quality, qualidade, calidad, marca, brand,
      direct (?:fit|replacement), exact fit, bolt.on, plug (?:and|&|n) play, (?:easy|facil) (?:to |de )?instal\\w+, encaixe perfeito,
      replaces, substitui, reemplaza, sustituye, equivalente?, cor, colou?r, pret[oa], negr[oa], black, chrome, cromad[oa],
      carbon, carvao, particulate, ceramic[oa]?, semi.?metal+ic[oa]?, inox, stainless, alumini?[ou]m?, reforcad[oa], reforzad[oa]`)
      .source
  }|${whole('new, nov[oa], nuev[oa], used, usad[oa], ok, importad[oa], nacional, reman\\w*, rea?condicionad[oa], refurbished, testad[oa], tested, confirmad[oa], confirmed').source}`,
);

/** Words of praise and of the trade that some trim or fuel also bears. */
export const salesTalk = everywhere(`
  \\w+ (?:quality|price|offer|order|stock|warranty|value|shipping), (?:qualidade|calidad|marca|brand|cor|colou?r) \\w+,
  linha (?:leve|pesada|automotiva), se vende, limited time, new, nov[oa], nuev[oa], premium, super, high, ultra, full, pack`);

/** What parts are called and made of, beyond the everyday words. */
export const partWord = whole(`
  (?:steel|iron|alloy|rubber|plastic|glass|leather|copper|brass|zinc|chrome|powder|paper|fib(?:er|re)|charcoal|media)s?,
  (?:coat|paint|prim|polish|textur|plat|heat|activat|seal|forg|drill|slott|vent|balanc|assembl|inspect|upgrad)ed,
  (?:filter|pad|rotor|bearing|gasket|bushing|bracket|housing|lens|bulb|hose|belt|pump|sensor|spring|shock|mirror|cover|element)s?,
  assembly, finish, matte, gloss, heavy, duty, grade, replacement, cabin, pollen,
  (?:aco|ferro|borracha|plastico|vidro|couro|cobre|filtro|disco|rolamento|retentor|junta|bucha|suporte|carcaca|lente|lampada)s?,
  (?:mangueira|correia|bomba|mola|vela|coxim|bieleta|pivo|coifa|batente|capa|tampa|espelho|lanterna|acabamento|fosco|brilhante)s?,
  (?:acero|hierro|goma|hule|caucho|vidrio|cuero|balero|rodamiento|empaque|buje|soporte|carcasa|foco|manguera|banda|resorte|espejo|funda)s?`);

/** Says what comes in the box or where it goes, whatever parts it names. */
export const contents = anywhere(`
  includ(?:es?|ed|ing), inclui, inclus[oa]s?, incluye, incluid[oa]s?, acompanha, comes with, vem com, viene con, hardware,
  located, localizad[oa], ubicad[oa]`);

/** Words between the names of vehicles that add nothing to them. */
export const filler = everywhere(`
    (?:serve|aplica|usad[oa]|cabe|e|tambem) n[oa]s?, serve, sirve, aplica\\w*, application, fits?, compativel, compatible, tambem, tambien, also,
    para, for, em, en, in, on, na, nas, nos, de, do, da, del, from, the, o, a, os, as, el, la, los, las, e, y, and, ou, or, com, con, with,
    anos?, years?, modelos?, models?, motor(?:es)?, engines?, versao, versoes, version\\w*, tod[oa]s, all,
    lado, side, condicionado, acondicionado, only, somente, apenas, solo, solamente`);
