import type { Span } from './phrase.ts';

/** Each unit's symbol, then the other ways to write it. Case counts, since "5 A" is a current and "5 a 10" is not. */
const units = `
  mm millimet(?:er|re)s? mil[ií]metros? millimetr[oi]; cm centimet(?:er|re)s? cent[ií]metros? centimetr[oi];
  m met(?:er|re)s? metros? metri; km kilomet(?:er|re)s? quil[oô]metros? kil[oó]metros? chilometr[oi];
  inch inches polegadas? pulgadas? pollic[ei]; ft feet foot; m² m2; m³ m3; km/h; mph;
  mg; g grams? gramas? gramos? gramm[oi]; kg Kg kilograms? quilos? kilos? chil[oi]; lb lbs pounds?; oz ounces?;
  ml mL millilit(?:er|re)s? mililitros? millilitr[oi]; l L lit(?:er|re)s? litros? litri;
  °C ºC ℃ [°º]\\sC degrees\\s(?:Celsius|C) graus\\sCelsius grados\\s(?:Celsius|cent[ií]grados) gradi\\s(?:Celsius|centigradi);
  °F ºF ℉ [°º]\\sF degrees\\s(?:Fahrenheit|F); ° degrees? graus? grados? grad[oi];
  bar bars bares; psi PSI; kPa; MPa; Nm N·m N\\sm; rpm RPM giri/min; dB dBA; lm lumens?;
  mV; V VAC VDC [vV]olts? voltios?; mA; A amps? amperes? amp[eè]re amperios?; W [wW]atts? vatios?; kW; Wh; kWh; mAh; Ah;
  Ω ohms?; kΩ; Hz; kHz; MHz; GHz; KB kB; MB; GB; TB; Mbps; Gbps; dpi; % percent;
  ms milliseconds?; s(?<=\\ss) secs? seconds? segundos? second[oi]; min mins minutes? minutos? minut[oi];
  h hrs? hours? horas? or[ae]; day days dias? días? giorn[oi]; week weeks semanas? settiman[ae];
  month months m[eê]s meses mes[ei]; year years anos? años? ann[oi]`
  .split(';')
  .map((unit) => unit.trim().split(/\s+/))
  .map((spellings) => ({
    symbol: spellings[0]?.replace(/\(.*/, '') ?? '',
    spellings: spellings.toReversed().join('|'),
  }));

const number = String.raw`\d{1,9}(?:[.,]\d{1,6}){0,3}`;
const quantity = new RegExp(
  String.raw`(?<![\p{L}\p{N}.,/-])(?<from>[-−]?${number})(?:(?: ?[-–~] ?| (?:to|a|até) )(?<to>${number}))?[\s-]?` +
    String.raw`(?:${units.map(({ spellings }) => `(${spellings})`).join('|')})(?![\p{L}\p{N}'’/])`,
  'gu',
);
const firstUnitGroup = 3;

/** Three digits after a mark are thousands, unless it is the manual's own decimal mark: "2,200 W", "2.200 W", "1.250 mm". */
function valueOf(written: string, decimalMark: string | undefined): number {
  const [, whole = '', mark, last = ''] = /^(.*?)(?:([.,])(\d+))?$/.exec(written.replace('−', '-')) ?? [];
  const digits = whole.replace(/[.,]/g, '');
  const isThousands = last.length === 3 && Number(digits) !== 0 && mark !== decimalMark;
  return Number(isThousands ? digits + last : `${digits}.${last}0`);
}

/** `value` is alike for each way to write the quantity: "1.7 litres", "1,7 L". */
export function findQuantities(text: string, languages: readonly string[]): (Span & { value: string })[] {
  const isEnglish = languages.map((language) => language === 'en');
  const decimalMark = isEnglish.every(Boolean) ? '.' : isEnglish.some(Boolean) ? undefined : ',';
  return [...text.matchAll(quantity)].map((match) => {
    const unit = units[match.slice(firstUnitGroup).findIndex(Boolean)];
    const range = [match.groups?.from, match.groups?.to].flatMap((end) => (end ? valueOf(end, decimalMark) : []));
    return { start: match.index, end: match.index + match[0].length, value: `${range.join('..')} ${unit?.symbol}` };
  });
}
