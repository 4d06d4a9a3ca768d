import { describe, expect, it } from 'vitest';
import { compare } from '../sameness/compare.ts';
import { wordingOf } from '../sameness/wording.ts';
import { carriesOver } from './find-earlier.ts';
import { withoutGreetingByName } from './greeting.ts';
import { perishableQuestion, whyNotReusable } from './perishable.ts';

describe('a greeting by name', () => {
  it.each([
    ['Hi John, yes it does.', 'Yes it does.'],
    ['Hello Mark! It is steel.', 'It is steel.'],
    ['Dear Mr. Smith,\nIt weighs 2 kg.', 'It weighs 2 kg.'],
    ['Hi John yes it does', 'Yes it does'],
    ['Hi John - it is steel.', 'It is steel.'],
    ['Olá, Rosa! Acompanha sim.', 'Acompanha sim.'],
    ['Bom dia, João da Silva. É de aço.', 'É de aço.'],
    ['oi joão, vem sim', 'Vem sim'],
    ['Olá Maria, boa tarde! Vem sim.', 'Vem sim.'],
    ['¡Hola Lucía! Sí, lo trae.', 'Sí, lo trae.'],
    ['Carlos, sí, lo trae.', 'Sí, lo trae.'],
    ['Hi Mary-Jane and Tom, it is steel.', 'It is steel.'],
    ['hi john it is steel', 'It is steel'],
    ['Yes it does, Maria!', 'Yes it does!'],
    ['Vem sim, João!', 'Vem sim!'],
    ['Sorry John, it does not.', 'Sorry, it does not.'],
    ['Sarah, good question. It is steel.', 'Good question. It is steel.'],
    ['It is steel. Hope that helps, John!', 'It is steel. Hope that helps!'],
    ['Yes, John, it does.', 'Yes, it does.'],
    ['It is steel. Thanks for asking, John!', 'It is steel. Thanks for asking!'],
  ])('is dropped from %j', (answer, rest) => expect(withoutGreetingByName(answer)).toBe(rest));

  it.each([
    'Hi, yes, it does.',
    'Hi there, it is steel.',
    'Hello! No, it does not.',
    'Hi, Velcro straps are included.',
    'Olá, vem sim, na caixa.',
    'Boa tarde! Não, é de plástico.',
    'Hello, Bluetooth, Wi-Fi and NFC.',
    'No, Taiwan.',
    'Made in Shenzhen, China.',
    'Yes it does, USB-C.',
    'However, it is heavy.',
    'Bamboo, the handle too.',
    'Hola, sí.',
  ])('is not seen in %j', (answer) => expect(withoutGreetingByName(answer)).toBe(answer));
});

describe('what does not last', () => {
  it.each([
    ['Is it still available?', 'GOES_STALE'],
    ['How much is it?', 'GOES_STALE'],
    ['Do you have it in red?', 'GOES_STALE'],
    ['Tem a pronta entrega?', 'GOES_STALE'],
    ['Qual o valor?', 'GOES_STALE'],
    ['¿Cuánto cuesta?', 'GOES_STALE'],
    ['Got any in blue?', 'GOES_STALE'],
    ['When are you getting more?', 'GOES_STALE'],
    ['Would you take 30?', 'GOES_STALE'],
    ['Can I get it by Friday?', 'ONE_BUYER'],
    ['Will it be here before Christmas?', 'ONE_BUYER'],
    ['These did not fit my 2018 Honda Civic, what now?', 'ONE_BUYER'],
    ['Do you ship to Canada?', 'ONE_BUYER'],
    ['When will it arrive?', 'ONE_BUYER'],
    ['Qual o frete para Recife?', 'ONE_BUYER'],
    ['¿Cuándo llega mi pedido?', 'ONE_BUYER'],
    ['How much does it weigh?', undefined],
    ['Does it arrive assembled?', undefined],
    ['Does it ship with a charger?', undefined],
    ['Does it support Power Delivery?', undefined],
    ['Does it work with the stock exhaust?', undefined],
    ['A temperatura chega a 200 graus?', undefined],
    ['¿Cuánto vale la resistencia en ohmios?', undefined],
  ])('%s', (question, reason) => expect(perishableQuestion(question)).toBe(reason));

  it.each([
    ['Yes, for R$ 20 more.', 'GOES_STALE'],
    ['Yes, and we have 3 in stock.', 'GOES_STALE'],
    ['We ran out.', 'GOES_STALE'],
    ['Yes, 20% off.', 'GOES_STALE'],
    ['Sí, nos quedan dos.', 'GOES_STALE'],
    ['Yes, I will throw one in for you.', 'ONE_BUYER'],
    ['Not at the moment.', 'GOES_STALE'],
    ['Yes, I added one to your order.', 'ONE_BUYER'],
    ['Yes, I wrote to ann@example.com.', 'ONE_BUYER'],
    ['Hello! Which one do you mean?', 'NOT_AN_ANSWER'],
    ['Vou verificar com o fornecedor.', 'NOT_AN_ANSWER'],
    ['No se incluye.', undefined],
    ['Yes, it ships with one. Anything else?', undefined],
    ['Yes, it delivers 20 W.', undefined],
    ['No, it is available separately.', undefined],
  ])('%s', (answer, reason) => expect(whyNotReusable('Is a charger included?', answer)).toBe(reason));
});

it.each([
  ['Is there a warranty?', 'Yes, there is.', 'How long is the warranty?', false],
  ['Is there a warranty?', 'Yes, 12 months.', 'How long is the warranty?', true],
  ['How long is the warranty?', '12 months.', 'Is there a warranty?', true],
  ['Is it noisy?', 'No, not at all.', 'Is it quiet?', false],
  ['Is it noisy?', 'It runs at about 40 dB.', 'Is it quiet?', true],
])('%s %s then %s: %s', (question, answer, repeat, carries) => {
  const [answered, asked] = [wordingOf(question, 'en'), wordingOf(repeat, 'en')];
  expect(carriesOver(answer, answered, asked, compare(asked, answered)!)).toBe(carries);
});
