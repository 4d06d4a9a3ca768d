import { productColumns } from '../../imports/product-columns.ts';

const names = (list: string): readonly string[] => list.trim().split(/,\s+/);

/** The names that sellers give to a list's columns, the likeliest first. */
export const listColumns = {
  SKU: productColumns.SKU,
  TITLE: productColumns.TITLE,
  DOMAIN: ['domain', 'domínio'],
  BRAND: names(`
    make, montadora, armadora, make name, vehicle make, car make, marca veículo, marca vehículo, marca carro,
    marca auto, marca aparelho, device brand, brand, marca, fabricante, manufacturer`),
  VEHICLE: names(`
    vehicle, veículo, vehículo, carro, auto, automóvel, coche, car, moto, submarca, línea, device, aparelho,
    dispositivo, phone, celular, printer, impressora, impresora`),
  MODEL: names(`
    model, modelo, model name, vehicle model, car model, modelo veículo, modelo vehículo, modelo carro, modelo auto,
    modelo aparelho, phone model, printer model, device model, models, modelos`),
  APPLICATION: names(`
    application, aplicação, aplicación, applications, aplicações, aplicaciones, fitment, compatibility,
    compatibilidade, compatibilidad, compatible with, compatível com, compatible con, compatible models,
    compatible vehicles, compatible devices, compatible printers, modelos compatíveis, modelos compatibles,
    veículos compatíveis, vehículos compatibles, serve em, serve para, sirve para, vehicles, veículos, vehículos,
    carros`),
  YEARS: names(`
    year, model year, ano modelo, years, ano, anos, model years, year range, período, ano fab modelo,
    ano fabricação modelo, ano fabricação, rango años, yr`),
  YEAR_FROM: names(`
    year from, from year, start year, year start, first year, begin year, year begin, min year, year min, ano de,
    ano inicial, ano início, ano ini, año desde, de ano, desde año, from, de, desde, início, inicial, start`),
  YEAR_TO: names(`
    year to, to year, end year, year end, last year, max year, year max, ano até, ano final, ano fim, año fin,
    año hasta, até ano, hasta año, to, até, hasta, fim, fin, final, end`),
  VERDICT: names(`
    verdict, fits, fit, does it fit, is compatible, é compatível, es compatible, compatible, compatível, serve,
    sirve, aplica, compatibility type, fitment type`),
  NOTE: names(`
    notes, note, fitment notes, fitment note, compatibility notes, application notes, comments, comment, remarks,
    remark, condition, conditions, restriction, restrictions, qualifier, qualifiers, obs, observação, observações,
    observación, observaciones, nota, notas, comentário, comentários, condição, condições, condición, condiciones,
    restrição, restrições, restricción, restricciones, complemento, detalhes, detalles, details`),
  EXCEPTION: names(`
    except, exception, exceptions, excludes, exclusions, does not fit, not for, not compatible, not compatible with,
    exceto, exceção, exceções, não serve, não serve em, não aplica, excepto, excepción, excepciones, no aplica,
    no sirve`),
  UNIVERSAL: productColumns.UNIVERSAL,
  ATTRIBUTES: ['attributes'],
} as const;

/** Other names for the columns of the built-in domains' attributes. */
export const attributeColumns: Readonly<Record<string, readonly string[]>> = {
  trim: names(`
    submodel, submodelo, version, versão, versões, versiones, acabamento, acabado, variant, variante, trim level`),
  engine: names(`
    motor, motores, motorização, motorización, eng, engine size, displacement, cilindrada, liter, liters, litros`),
  body: names(`
    body type, body style, style, carroceria, cab, cabine, cabina`),
  position: names(`
    posição, posición, placement, placement on vehicle, side, lado`),
  transmission: names(`
    trans, câmbio, transmissão, transmisión, gearbox`),
  fuel: ['fuel type', 'combustível', 'combustible'],
  drive: ['drive type', 'drivetrain', 'tração', 'tracción'],
  doors: ['portas', 'puertas'],
  generation: ['gen', 'geração', 'generación'],
  bed: ['bed length', 'caçamba'],
};
