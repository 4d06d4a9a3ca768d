import type { Compatibility, Verdict } from '@answergraph/client';
import { Fault } from '@answergraph/service/fault';
import type { Command } from 'commander';
import { exitCodes, print, type OutputOptions } from '../output.ts';
import { withStore, type StoreOptions } from '../system/open-store.ts';
import { pairs, storeCommand, wholeNumber } from './options.ts';

interface FitsOptions extends StoreOptions, OutputOptions {
  readonly brand?: string;
  readonly model?: string;
  readonly year?: number;
  readonly attribute?: [string, string][];
  readonly language?: string;
}

export const exitCodeOfVerdict: Readonly<Record<Verdict, number>> = {
  FITS: 0,
  FITS_WITH_CONDITIONS: exitCodes.fitsWithConditions,
  DOES_NOT_FIT: exitCodes.doesNotFit,
  NEEDS_DETAIL: exitCodes.noAnswer,
  CONFLICTING: exitCodes.noAnswer,
  UNKNOWN: exitCodes.noAnswer,
};

export function fitsCommand(): Command {
  return storeCommand(
    'fits',
    'say whether a product fits a car, phone or other item',
    'answergraph fits ROOF-BARS-120 2018 Honda Civic',
    'answergraph fits FILTER-9 --model Gol --year 2012 --attribute engine=1.6',
  )
    .argument('<sku>', 'the product')
    .argument('[words...]', "the item, or a shopper's question")
    .option('--model <name>', 'the item by its attributes, in place of words')
    .option('--brand <name>', 'with --model')
    .option('--year <n>', 'with --model', wholeNumber)
    .option('--attribute <name=value>', 'with --model: engine, trim and so on; may be repeated', pairs)
    .option('--language <code>', 'the language of the reply')
    .action(async (sku: string, words: string[], options: FitsOptions) => {
      const { brand, model, year, attribute, language } = options;
      const isByWords = words.length > 0;
      if (isByWords ? (model ?? brand ?? year ?? attribute) !== undefined : model === undefined)
        throw new Fault('INVALID_INPUT', 'Give the item either in words or with --model, --year and so on.');
      const attributes = attribute?.map(([name, value]) => ({ name, value }));
      const asked = model === undefined ? { question: words.join(' ') } : { item: { brand, model, year, attributes } };
      const result = await withStore(options, {}, (client) => client.compatibility({ sku, language, ...asked }));
      print(options, result, describeVerdict(result));
      process.exitCode = exitCodeOfVerdict[result.verdict];
    });
}

export function describeVerdict({ verdict, item, reply }: Compatibility): (string | null)[] {
  const years = item && item.yearFrom !== item.yearTo ? `${item.yearFrom ?? ''}-${item.yearTo ?? ''}` : item?.yearFrom;
  const words = item && [item.brand, item.model, years, ...item.attributes.map(({ value }) => value)];
  return [words ? `${verdict}: ${words.filter(Boolean).join(' ')}` : verdict, reply];
}
