// Words that tell whether a passage answers, in English, Portuguese, Spanish and Italian; lower case, without accents.

const anyOf = (list: string): RegExp =>
  new RegExp(
    `\\b(?:${list
      .trim()
      .split(/\s*,\s*/)
      .join('|')})\\b`,
  );

/** "One" and "first" are left out, since they seldom count anything. */
export const isNumber =
  anyOf(`\\w*\\d\\w*, three, four, five, six, seven, eight, nine, ten, third, fourth, fifth, sixth,
  tres, tre, [qc]uatt?ro, cinco, cinque, tercei?r[oa]?, terz[oa], [qc]uart[oa], quint[oa]`);

/** Each line has two opposite sides. A star stands for any ending. */
const opposites = `
  most more maximum max highest higher high largest larger large biggest major majority many greatest | least less fewer fewest minimum min lowest lower low smallest smaller small minor minority few
  first earliest earlier early oldest old begin* began start* | last final latest later late newest new modern end ended ends finish*
  before prior | after
  increas* rais* boost* rise* rose grow* grew expan* gain* improv* | decreas* lower* reduc* declin* fall fell drop* shrink* lose lost loss
  common* main often frequent* usual* always popular* | rare* seldom never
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
  rich* wealth* expensive | poor* cheap*
  heav* | light lighter lightest
  creat* buil* found* | destr* abolish*
  stop* halt* | start* continu*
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

/** "Why won't it start?" and "my TV has no sound" are answered by a remedy, which needs no negation. */
export const asksForFact =
  /^\W*(?:\w+ )?(?:what|which|who|where|when|o que|que|qual|quais|quem|onde|cual|cuales|quien|donde|che|quale|quali|chi|dove)\b(?!.*\b(?:i|my|eu|meu|minha|faco|fazer|mi|hago|hacer|mio|mia|faccio|fare)\b)(?<!por que)/;

/** Its two ends, of which "up to" gives only the second. */
export const numberRange =
  /\b(?:(\d+(?:[.,]\d+)?) ?(?:[-–]|(?:[a-z°]{1,3} )?(?:to|through|and|al?|ate|hasta|[ey]) )|up to|at most|ate|hasta|fino a) ?(\d+(?:[.,]\d+)?)/g;
