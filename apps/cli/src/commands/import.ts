import { AnswergraphError, present, type Client, type FitmentImport } from '@answergraph/client';
import { Fault } from '@answergraph/service/fault';
import { Option, type Command } from 'commander';
import { openFile } from '../files.ts';
import {
  ImportProductsDocument,
  ImportQuestionAnswersDocument,
  ImportVehicleIdsDocument,
  type ColumnField,
  type ColumnInput,
} from '../generated/operations.ts';
import { counted, exitCodes, percent, print, showProgress, type OutputOptions } from '../output.ts';
import { withStore, type StoreOptions } from '../system/open-store.ts';
import { pairs, storeCommand } from './options.ts';

const tableImports = {
  products: ImportProductsDocument,
  answers: ImportQuestionAnswersDocument,
  'vehicle-ids': ImportVehicleIdsDocument,
};

interface ImportOptions extends StoreOptions, OutputOptions {
  readonly as: 'list' | keyof typeof tableImports;
  readonly name?: string;
  readonly column?: [string, string][];
  readonly domain?: string;
  readonly language?: string;
  readonly dryRun?: boolean;
  readonly confirmDrop?: boolean;
}

const remedies: Readonly<Record<string, string>> = {
  BAD_USER_INPUT: 'The fields of --column are those of ColumnField in the schema, such as sku, model and years.',
  CONFIRMATION_NEEDED: 'Add --confirm-drop to go ahead.',
  COLUMNS_NOT_RECOGNISED: 'Say what they hold with --column, as in --column "Part no=sku".',
};

export function importCommand(): Command {
  return storeCommand(
    'import',
    'import a compatibility list, products or past answers from a spreadsheet',
    'answergraph import fitment.xlsx --dry-run',
    'answergraph import fitment.csv --column "Part no=sku" --column "Motor=attribute:engine"',
    'answergraph import past-questions.csv --as answers',
  )
    .argument('<file>', 'CSV, XLSX, JSON Lines or, for a list, ACES XML')
    .addOption(
      new Option('--as <kind>', 'what the file holds').choices(['list', ...Object.keys(tableImports)]).default('list'),
    )
    .option('--name <key>', "the list's key; it replaces the list of the same key (default: the file's name)")
    .option('--column <header=field>', 'what a column holds: sku, brand, model, years, note, attribute:NAME…', pairs)
    .option('--domain <name>', "the kind of the list's items, where the file does not tell")
    .option('--language <code>', "pt, en or es, where the list's header does not tell")
    .option('--dry-run', 'read and report, and change nothing')
    .option('--confirm-drop', 'replace the list even if more than half of its facts are dropped')
    .action(async (path: string, options: ImportOptions) => {
      const { name, domain, language, confirmDrop } = options;
      if (options.as !== 'list' && (name ?? domain ?? language ?? confirmDrop) !== undefined)
        throw new Fault('INVALID_INPUT', '--name, --domain, --language and --confirm-drop go with a list only.');
      const file = await openFile(path);
      const report = await withStore(options, { adds: true }, async (client) =>
        reportOf(client, start(client, file, options), file.name),
      );
      print(options, report, describe(report, options));
      if (report.acceptedCount === 0) process.exitCode = exitCodes.badInput;
    });
}

async function start(client: Client, file: File, options: ImportOptions): Promise<string> {
  const { as: kind, name: key = file.name, domain, language, dryRun, confirmDrop } = options;
  const columns = options.column?.map(([name, meaning]): ColumnInput => {
    const [field = '', attribute] = meaning.split(':');
    return { name, field: field.toUpperCase().replaceAll('-', '_') as ColumnField, attribute };
  });
  if (kind === 'list')
    return client.ingestCompatibilityList({ key, file, columns, domain, language, dryRun, confirmDrop });
  const input = { file: await client.fileInput('fitment', file), columns, dryRun };
  return present((await client.request(tableImports[kind], { input })).started?.fitmentImport).id;
}

async function reportOf(client: Client, started: Promise<string>, name: string): Promise<FitmentImport> {
  let latest: FitmentImport | undefined;
  try {
    return await client.waitForImport(await started, {
      onProgress(report) {
        latest = report;
        showProgress(`${percent(report.progress)} ${name}`);
      },
    });
  } catch (error) {
    // When every row was rejected, their reasons say more than the error.
    if (latest?.errorCode === 'INVALID_INPUT' && latest.acceptedCount === 0 && latest.rejectedCount > 0) return latest;
    throw withRemedy(error);
  } finally {
    showProgress('');
  }
}

function withRemedy(error: unknown): unknown {
  if (!(error instanceof AnswergraphError && error.code in remedies)) return error;
  return new AnswergraphError(error.code, `${error.message} ${remedies[error.code]}`);
}

function describe(report: FitmentImport, { as: kind, dryRun }: ImportOptions): (string | false)[] {
  const { columns, rowCount, acceptedCount, rejectedCount, factCount, droppedFactCount, newModels } = report;
  const rejected = report.rejectedRows?.nodes ?? [];
  const meanings = columns.map(({ name, field, attribute }) => `${name}=${attribute ?? field.toLowerCase()}`);
  const facts = kind === 'list' || kind === 'answers' ? `, giving ${counted(factCount, 'fact')}` : '';
  return [
    columns.length > 0 && `Columns: ${meanings.join(', ')}`,
    `Used ${acceptedCount.toLocaleString('en')} of ${counted(rowCount, 'row')}${facts}.`,
    droppedFactCount > 0 && `No longer stated: ${counted(droppedFactCount, 'fact')} of the list before.`,
    newModels.length > 0 && `Models new to the catalogue: ${newModels.join(', ')}`,
    rejectedCount > 0 && `Rejected, in whole or in part: ${counted(rejectedCount, 'row')}`,
    ...rejected.map(({ line, sheet, reason }) => `  ${sheet ? `${sheet}, ` : ''}line ${line}: ${reason}`),
    rejectedCount > rejected.length && `  and ${rejectedCount - rejected.length} more`,
    Boolean(dryRun) &&
      `A dry run: nothing was changed.${report.needsConfirmation ? ' The import needs --confirm-drop.' : ''}`,
  ];
}
