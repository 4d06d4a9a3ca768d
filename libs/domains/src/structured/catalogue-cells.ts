/**
 * The attribute for what a parts catalogue adds to an engine's size: cylinders, fuel, aspiration. Owners seldom state
 * it, so it holds unless they say otherwise.
 */
export const specification = 'specification';

type Cell = readonly [attribute: string, text: string];

const bodyStyle =
  /(?:^|\s)((?:(?:(?:crew|extended|standard|regular) )?(?:cab (?:pickup|& chassis)|pickup)|(?:(?:mini|standard|extended) )?(?:cargo |passenger |cutaway )?van|sport utility|sedan|coupe|hatchback|wagon|convertible|hardtop) \d-door)$/i;
const engineSize = /^(\d\.\d ?L) ((?:\d{3,4} ?(?:CC|Cu\. ?In\.?) ?)+)(.*)$/i;
/** What sets an engine apart from the usual one of its size, so that the owner has to confirm it. */
const distinctions =
  /\b(?:turbo(?:charged)?|supercharged|diesel|(?:(?:full |mild )?hybrid ev-gas \(\w+\))|electric\/gas|hybrid)(?!\w)/gi;

/** Parts the cells of North American parts catalogues: "LE Sedan 4-Door", "2.5L 2494CC l4 GAS DOHC". */
export function partCatalogueCell(attribute: string, text: string): Cell[] {
  const body = attribute === 'trim' ? bodyStyle.exec(text) : null;
  if (body?.[1])
    return [
      ['trim', text.slice(0, body.index)],
      ['body', body[1]],
    ];
  const [, size, , rest = ''] = (attribute === 'engine' && engineSize.exec(text)) || [];
  if (!size) return [[attribute, text]];
  const named = (rest.match(distinctions) ?? []).map((words) => (/hybrid|electric/i.test(words) ? 'hybrid' : words));
  return [
    ['engine', [size, ...named].join(' ')],
    [specification, rest.replace(distinctions, '')],
  ];
}
