import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { maskPersonalDetails } from './index.ts';

describe('maskPersonalDetails', () => {
  it.each([
    ['escreva para ana.souza+loja@example.com.br, obrigada', 'escreva para [email], obrigada'],
    ['ana_s arroba gmail ponto com', '[email]'],
    ['Gol 2012, (11) 98765-4321', 'Gol 2012, [phone]'],
    ['Gol 2012 11987654321', 'Gol 2012 [phone]'],
    ['+55 21 3456-7890 ou 21 3456-7890', '[phone] ou [phone]'],
    ['chama no zap 3456-7890', 'chama no zap [phone]'],
    ['2015 Civic, 415-555-0134', '2015 Civic, [phone]'],
    ['call me at 4155550134.', 'call me at [phone].'],
    ['mi número es 612 34 56 78', 'mi número es [phone]'],
    ['Ibiza 2012, 612 34 56 78 o 91 234 56 78', 'Ibiza 2012, [phone] o [phone]'],
    ['529.982.247-25 e 52998224725', '[id] e [id]'],
    ['CNPJ 11222333000181', 'CNPJ [id]'],
    ['soy 12345678Z', 'soy [id]'],
    ['4111 1111 1111 1111 exp 12/29', '[card] exp 12/29'],
    ['meu Onix BRA2E19', 'meu Onix [plate]'],
    ['a placa é ABC-1234', 'a placa é [plate]'],
    ['matrícula 1234 BCD', 'matrícula [plate]'],
    ['fits 1HGCM82633A004352?', 'fits [vin]?'],
    ['final do chassi 8T123456', 'final do chassi [vin]'],
    ['veja https://example.com/a?b=1, ou loja.com.br', 'veja [link], ou [link]'],
    ['wa.me/5511987654321', '[link]'],
    ['segue @ana.pecas lá', 'segue [handle] lá'],
    ['frete para o CEP 01310-100?', 'frete para o CEP [address]?'],
    ['moro na Rua das Flores, 120', 'moro na [address]'],
  ])('masks %s', (text, masked) => {
    expect(maskPersonalDetails(text)).toBe(masked);
  });

  it.each([
    'Serve no Gol 2010-2014 1.6 16V?',
    'Fiesta 2011 2012 2013 2014',
    'Peugeot 208 2013-2016, Ram 1500 2009 2010, iPhone 11 2019 2020',
    'chama que tem para 2010 2011 2012',
    'moldura de placa Gol 2012',
    'UNO-2010, FOX2012, HB20, F-150, 2.5L 2494CC',
    '04465-33450, 90915-YZZD2, 5U0 807 221, 93388012, 7701208265, 0 986 494 123, PSL-1234',
    'part number 415-555-0134, código BKR5E11',
    'Porsche 911 98 99 00, A 601 180 01 09, 701 807 221, ref. 612 34 56 78',
    'EAN 7891234567895',
    'Serve sim.Com certeza. R$ 1.020,00',
    '205/55 R16, 150 hp @ 5500 rpm',
    '2012 Ford Focus St',
  ])('leaves %s', (text) => {
    expect(maskPersonalDetails(text)).toBe(text);
  });

  it('leaves any run of years', async () => {
    const years = fc.array(fc.integer({ min: 1960, max: 2035 }), { minLength: 1, maxLength: 8 });
    const lead = fc.constantFrom('Gol', 'whatsapp', 'placa', 'cpf', 'chassi', '+', 'Peugeot 208', 'Series 11');
    await fc.assert(
      fc.property(lead, years, fc.constantFrom(' ', '-', '/', ', '), (word, list, separator) => {
        const text = `${word} ${list.join(separator)}`;
        expect(maskPersonalDetails(text)).toBe(text);
      }),
      { seed: 1, numRuns: 1_000 },
    );
  });

  it('masks a Brazilian mobile number however it is spaced', async () => {
    const gap = fc.constantFrom('', ' ', '-', '.');
    await fc.assert(
      fc.property(fc.stringMatching(/^[1-9]{2}9[6-9]\d{7}$/), gap, gap, (digits, first, second) => {
        const number = `${digits.slice(0, 2)}${first}${digits.slice(2, 7)}${second}${digits.slice(7)}`;
        expect(maskPersonalDetails(`Palio 2008? ${number}`)).toMatch(/^Palio 2008\? \[(phone|id)\]$/);
      }),
      { seed: 1 },
    );
  });
});
