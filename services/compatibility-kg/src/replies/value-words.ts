import type { Language } from './language.ts';

/** The catalogue's values that are English words, in Portuguese, Spanish and Italian. Names such as trims stay. */
const translations: Readonly<Record<string, readonly [pt: string, es: string, it: string]>> = {
  Petrol: ['gasolina', 'gasolina', 'benzina'],
  Ethanol: ['etanol', 'etanol', 'etanolo'],
  Hybrid: ['híbrido', 'híbrido', 'ibrida'],
  'Plug-in hybrid': ['híbrido plug-in', 'híbrido enchufable', 'ibrida plug-in'],
  Electric: ['elétrico', 'eléctrico', 'elettrica'],
  CNG: ['GNV', 'GNC', 'metano'],
  Sedan: ['sedã', 'sedán', 'berlina'],
  Wagon: ['perua', 'familiar', 'familiare'],
  Convertible: ['conversível', 'descapotable', 'cabrio'],
  'Panel van': ['furgão', 'furgoneta', 'furgone'],
  'Crew cab': ['cabine dupla', 'doble cabina', 'doppia cabina'],
  'Double cab': ['cabine dupla', 'doble cabina', 'doppia cabina'],
  'Extended cab': ['cabine estendida', 'cabina extendida', 'cabina estesa'],
  'Regular cab': ['cabine simples', 'cabina sencilla', 'cabina singola'],
  'Short bed': ['curta', 'corta', 'corto'],
  'Long bed': ['longa', 'larga', 'lungo'],
  'Standard bed': ['padrão', 'estándar', 'standard'],
  '-door': [' portas', ' puertas', ' porte'],
  Manual: ['manual', 'manual', 'manuale'],
  Automatic: ['automático', 'automática', 'automatico'],
  Automated: ['automatizado', 'automatizada', 'robotizzato'],
  'Dual-clutch': ['de dupla embreagem', 'de doble embrague', 'a doppia frizione'],
  Front: ['dianteira', 'delantera', 'anteriore'],
  Rear: ['traseira', 'trasera', 'posteriore'],
  Left: ['esquerda', 'izquierda', 'sinistra'],
  Right: ['direita', 'derecha', 'destra'],
  'Driver side': ['lado do motorista', 'lado del conductor', 'lato guida'],
  'Passenger side': ['lado do passageiro', 'lado del acompañante', 'lato passeggero'],
  Upper: ['superior', 'superior', 'superiore'],
  Lower: ['inferior', 'inferior', 'inferiore'],
  With: ['com', 'con', 'con'],
  Without: ['sem', 'sin', 'senza'],
  'air conditioning': ['ar-condicionado', 'aire acondicionado', 'aria condizionata'],
  'power steering': ['direção hidráulica', 'dirección asistida', 'servosterzo'],
  'electric steering': ['direção elétrica', 'dirección eléctrica', 'servosterzo elettrico'],
  sunroof: ['teto solar', 'techo solar', 'tetto apribile'],
  'New style': ['modelo novo', 'línea nueva', 'nuova serie'],
  'Old style': ['modelo antigo', 'línea anterior', 'vecchia serie'],
  Aspirated: ['aspirado', 'atmosférico', 'aspirato'],
  '-cylinder': [' cilindros', ' cilindros', ' cilindri'],
  New: ['nova', 'nueva', 'nuova'],
};

const columns = { pt: 0, es: 1, it: 2 } as const;
const translatable = new RegExp(`\\b(${Object.keys(translations).join('|')})\\b`, 'g');
const holdsNames = new Set(['brand', 'trim', 'variant']);

export function valueIn(language: Language, attribute: string, value: string): string {
  if (language === 'en' || holdsNames.has(attribute)) return value;
  return value.replace(translatable, (words) => translations[words]?.[columns[language]] ?? words);
}
