import { generateFits } from '../fitment/parts-catalogue.ts';
import { acesList, answeredQuestions, productTable, xlsxList } from './files.ts';
import { importList, importTable } from './imports.ts';
import type { Scenario } from './trial.ts';

/** The imports other than a list in CSV. */
export const tables: Scenario = {
  usualSize: 35_000,
  unit: 'rows',
  async run(trial, size) {
    const { meter } = trial;
    const workbook = xlsxList(generateFits(size, 1));
    await meter.job('import a list, XLSX', () => importList(trial.client, 'xlsx', workbook));

    const { list, vehicleIds } = acesList(generateFits(size, 2));
    await trial.restart();
    await importTable(trial.client, 'importVehicleIds', vehicleIds);
    await meter.job('import a list, ACES', () => importList(trial.client, 'aces', list));

    const products = productTable(Array.from({ length: size }, (_, index) => `A${index}`));
    await trial.restart();
    await meter.job('import products, CSV', () => importTable(trial.client, 'importProducts', products));

    const pairs = answeredQuestions(Math.ceil(size / 20));
    await trial.restart();
    await meter.job('learn a twentieth as many pairs, JSON Lines', () =>
      importTable(trial.client, 'importQuestionAnswers', pairs),
    );
  },
};
