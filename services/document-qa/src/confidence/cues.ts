// Words that tell whether a passage answers, in English, Portuguese, Spanish and Italian; lower case, without accents.

const anyOf = (list: string): RegExp =>
  new RegExp(
    `\\b(?:${list
      .trim()
      .split(/\s*,\s*/)
      .join('|')})\\b`,
  );

/** A question that only a number, a date or a span of time can answer. */
export const asksForQuantity = anyOf(`how (?:many|much|long|often|far|old|heavy|big|tall|high|wide|fast),
  (?:what|which) (?:year|percent\\w*|date|century), weigh\\w*, price, cost, quant[oaie]s?, cuant[oa]s?,
  (?:que|qual|quale|che) (?:ano|anno), peso, preco, precio, prezzo`);

export const hasQuantity = anyOf(`\\w*\\d\\w*, one, once, twice, two, three, four, five, six, seven, eight, nine, ten,
  eleven, twelve, \\w+teen, (?:twen|thir|for|fif|six|seven|eigh|nine)ty, hundreds?, thousands?, half, third, quarter,
  daily, weekly, monthly, yearly, every, each, dois, duas, dos, due, tres, tre, [qc]uatt?ro, cinco, cinque, seis, sei,
  sete, siete, sette, oito, ocho, otto, nove, nueve, dez, diez, dieci, do[zc]e, dodici, quin[zc]e, quindici, ve?inte?\\w*,
  venti\\w*, tre?i?nta, [qc]uar[ae]nta, cem, cien, cento, mil, mille, mei[oa], medi[oa], mezz[oa], metade, mitad, cada,
  ogni, (?:um|uma|un|una) (?:ano|anno|mes|mese|dia|giorno|semana|settimana|h?ora|vez|volta|minuto|litro|metro)`);

/** Each line has two opposite sides. A star stands for any ending. */
const opposites = `
  most more maximum max highest higher high largest larger large biggest major majority many greatest | least less fewer fewest minimum min lowest lower low smallest smaller small minor minority few
  first earliest earlier early oldest old begin* began start* | last final latest later late newest new modern end ended ends finish*
  before prior | after
  increas* rais* rise* rose grow* grew expan* gain* improv* | decreas* reduc* declin* fall fell drop* shrink* lose lost loss
  common* often frequent* usual* always popular* | rare* seldom never
  strong* | weak*
  long longer longest | short*
  fast* quick* rapid* | slow*
  hot* warm* heat* | cold* cool*
  good best better succe* win* won advantag* | bad worst worse fail* defeat*
  easy easi* simpl* | hard* difficult* complex*
  accept* allow* permit* support* includ* agree* | reject* forbid* prevent* prohibit* ban banned oppos* exclud* refus*
  open* | clos* shut*
  inside intern* inner indoor* | outside extern* outer outdoor*
  above upper top | below bottom under
  north* | south*
  east* | west*
  front | rear back
  same similar* | differ*
  add added adding | remov* delet*
  public* | privat*
  wet | dry
  maior* mais maxim* mayor* mas maggior* piu massim* alt* | menor* menos minim* minor* meno baix* baj* bass*
  primeir* primer* primo inici* inizi* | ultim* fim fin fine
  antes prima | depois apos despues dopo
  aument* | diminu* disminu* reduz* reduc* ridu* ridott*
  quente calien* cald* | frio fria fredd*
  permit* permess* | proib* prohib* viet*
  abr* abert* abiert* apr* apert* | fech* cerr* cierr* chiu*`;

export const oppositeSides = opposites
  .trim()
  .split('\n')
  .map((line) => line.split('|').map((side) => anyOf(side.trim().replaceAll(' ', ',').replaceAll('*', '\\w{0,5}'))));

export const negatingPrefix = /^(?:un|in|im|il|ir|non|dis|des)(?=\w{4})/;
