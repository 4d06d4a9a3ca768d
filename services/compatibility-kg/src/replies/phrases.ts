import type { Language } from './language.ts';

/** Worded around "the model", since the gender of a car's name cannot be known. */
export interface Phrases {
  fits(item: string): string;
  fitsIf(item: string, conditions: string): string;
  doesNotFit(item: string): string;
  askFor(details: string, item: string | undefined): string;
  askWhich(items: string): string;
  range(from: number, to: number | undefined): string;
  /** By attribute name: its label, empty if its values speak for themselves, and how it is asked for. */
  readonly details: Readonly<Record<string, readonly [label: string, asked: string]>>;
}

export const phrases: Readonly<Record<Language, Phrases>> = {
  en: {
    fits: (item) => `Yes, this product fits the ${item}.`,
    fitsIf: (item, conditions) => `This product fits the ${item}, with a restriction: ${conditions}.`,
    doesNotFit: (item) => `No, this product does not fit the ${item}.`,
    askFor: (details, item) => `To check the fit, could you tell us ${details}${item ? ` of your ${item}` : ''}?`,
    askWhich: (items) => `To check the fit, could you tell us which one you have: ${items}?`,
    range: (from, to) => (to === undefined ? `from ${from} onwards` : `${from} to ${to}`),
    details: {
      brand: ['brand', 'the brand'],
      model: ['model', 'the model'],
      year: ['year', 'the model year'],
      trim: ['trim', 'the trim'],
      engine: ['engine', 'the engine'],
      body: ['body', 'the body style'],
      position: ['position', 'the fitting position'],
      transmission: ['transmission', 'the transmission'],
      fuel: ['fuel', 'the fuel'],
      drive: ['drive', 'the drive type'],
      doors: ['', 'the number of doors'],
      generation: ['generation', 'the generation'],
      bed: ['bed', 'the bed length'],
      equipment: ['', 'the equipment'],
      network: ['network', 'the network'],
      variant: ['version', 'the exact version'],
    },
  },
  pt: {
    fits: (item) => `Sim, este produto serve no modelo ${item}.`,
    fitsIf: (item, conditions) => `Este produto serve no modelo ${item}, com uma ressalva: ${conditions}.`,
    doesNotFit: (item) => `Não, este produto não serve no modelo ${item}.`,
    askFor: (details, item) => `Para confirmar se serve${item ? ` no modelo ${item}` : ''}, pode informar ${details}?`,
    askWhich: (items) => `Para confirmar se serve, pode informar qual é o seu: ${items}?`,
    range: (from, to) => (to === undefined ? `de ${from} em diante` : `de ${from} a ${to}`),
    details: {
      brand: ['marca', 'a marca'],
      model: ['modelo', 'o modelo'],
      year: ['ano', 'o ano'],
      trim: ['versão', 'a versão'],
      engine: ['motor', 'o motor'],
      body: ['carroceria', 'a carroceria'],
      position: ['posição', 'a posição da peça'],
      transmission: ['câmbio', 'o câmbio'],
      fuel: ['combustível', 'o combustível'],
      drive: ['tração', 'a tração'],
      doors: ['', 'o número de portas'],
      generation: ['geração', 'a geração'],
      bed: ['caçamba', 'o tamanho da caçamba'],
      equipment: ['', 'os opcionais'],
      network: ['rede', 'a rede'],
      variant: ['versão', 'a versão exata'],
    },
  },
  es: {
    fits: (item) => `Sí, este producto es compatible con el modelo ${item}.`,
    fitsIf: (item, conditions) => `Este producto es compatible con el modelo ${item}, con una salvedad: ${conditions}.`,
    doesNotFit: (item) => `No, este producto no es compatible con el modelo ${item}.`,
    askFor: (details, item) =>
      `Para confirmar la compatibilidad${item ? ` con el modelo ${item}` : ''}, ¿puede indicarnos ${details}?`,
    askWhich: (items) => `Para confirmar la compatibilidad, ¿puede indicarnos cuál es el suyo: ${items}?`,
    range: (from, to) => (to === undefined ? `de ${from} en adelante` : `de ${from} a ${to}`),
    details: {
      brand: ['marca', 'la marca'],
      model: ['modelo', 'el modelo'],
      year: ['año', 'el año'],
      trim: ['versión', 'la versión'],
      engine: ['motor', 'el motor'],
      body: ['carrocería', 'la carrocería'],
      position: ['posición', 'la posición de la pieza'],
      transmission: ['transmisión', 'la transmisión'],
      fuel: ['combustible', 'el combustible'],
      drive: ['tracción', 'la tracción'],
      doors: ['', 'el número de puertas'],
      generation: ['generación', 'la generación'],
      bed: ['caja', 'el largo de la caja'],
      equipment: ['', 'el equipamiento'],
      network: ['red', 'la red'],
      variant: ['versión', 'la versión exacta'],
    },
  },
  it: {
    fits: (item) => `Sì, questo prodotto è compatibile con il modello ${item}.`,
    fitsIf: (item, conditions) =>
      `Questo prodotto è compatibile con il modello ${item}, con una limitazione: ${conditions}.`,
    doesNotFit: (item) => `No, questo prodotto non è compatibile con il modello ${item}.`,
    askFor: (details, item) =>
      `Per verificare la compatibilità${item ? ` con il modello ${item}` : ''}, può indicarci ${details}?`,
    askWhich: (items) => `Per verificare la compatibilità, può indicarci qual è il suo: ${items}?`,
    range: (from, to) => (to === undefined ? `dal ${from} in poi` : `dal ${from} al ${to}`),
    details: {
      brand: ['marca', 'la marca'],
      model: ['modello', 'il modello'],
      year: ['anno', "l'anno"],
      trim: ['allestimento', "l'allestimento"],
      engine: ['motore', 'il motore'],
      body: ['carrozzeria', 'la carrozzeria'],
      position: ['posizione', 'la posizione del pezzo'],
      transmission: ['cambio', 'il cambio'],
      fuel: ['alimentazione', "l'alimentazione"],
      drive: ['trazione', 'la trazione'],
      doors: ['', 'il numero di porte'],
      generation: ['generazione', 'la generazione'],
      bed: ['cassone', 'la lunghezza del cassone'],
      equipment: ['', 'la dotazione'],
      network: ['rete', 'la rete'],
      variant: ['versione', 'la versione esatta'],
    },
  },
};
