import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { CallerSigner } from './caller-signer.ts';
import { newCaller } from './testing.ts';

const signer = new CallerSigner(['first']);
const caller = newCaller('STOREFRONT');

it('gives back the caller that it signed, until the signature expires', () => {
  const token = signer.sign(caller, 0);
  expect(signer.verify(token, 59_000)).toEqual(caller);
  expect(() => signer.verify(token, 61_000)).toThrow('only calls signed by the gateway');
});

it('accepts an older secret during a rotation, and no other', () => {
  expect(new CallerSigner(['second', 'first']).verify(signer.sign(caller))).toEqual(caller);
  expect(() => new CallerSigner(['second']).verify(signer.sign(caller))).toThrow('signed');
});

it('refuses a token with any claim changed', async () => {
  const claims = signer.sign(caller).split('.');
  const replacement = fc.oneof(fc.string(), fc.constantFrom('ADMIN', '99999999999999'));
  await fc.assert(
    fc.property(fc.nat(3), replacement, (index, text) => {
      expect(() => signer.verify(claims.with(index, text).join('.'))).toThrow('signed');
    }),
    { seed: 1 },
  );
});
