// Runs in a process of its own, which is ended if a file takes too long or too much memory.
import { catalogueModelSchema, type CatalogueModel } from '@answergraph/domains';
import { serveTask } from '@answergraph/files';
import { readTable, type Layout, type TableFile } from '@answergraph/tables';
import { takenAlias } from './aliases.ts';

export interface CatalogueTable {
  readonly domain: string;
  readonly file: TableFile;
}

export interface RejectedRow {
  readonly line: number;
  readonly reason: string;
}

export interface ReadRows {
  readonly models: CatalogueModel[];
  readonly rejected: RejectedRow[];
  readonly progress: number;
}

const layout: Layout<'brand' | 'model' | 'aliases'> = {
  names: {
    model: [
      'model',
      'modelo',
      'model name',
      'nome do modelo',
      'nombre del modelo',
      'models',
      'modelos',
      'name',
      'nome',
      'nombre',
    ],
    brand: ['brand', 'make', 'marca', 'manufacturer', 'fabricante', 'montadora', 'brand name', 'make name'],
    aliases: [
      'aliases',
      'alias',
      'nicknames',
      'nickname',
      'synonyms',
      'apelidos',
      'apelido',
      'apodos',
      'apodo',
      'sinonimos',
    ],
  },
  required: [['model']],
  repeatable: ['aliases'],
};

const rowsPerBatch = 2_000;

serveTask(async function* ({ domain, file }: CatalogueTable): AsyncGenerator<ReadRows> {
  const models: CatalogueModel[] = [];
  const rejected: RejectedRow[] = [];
  for await (const { line, cells, problem, progress } of readTable(file, layout)) {
    const aliases = (cells.aliases ?? '').split(/[;|\n]|,(?!\d)/).filter((alias) => alias.trim());
    const { data, error } = catalogueModelSchema.safeParse({ ...cells, domain, aliases });
    const [issue] = error?.issues ?? [];
    const invalid = issue && (cells.model ? `${issue.path.join('.')}: ${issue.message}` : 'The row names no model.');
    const reason = problem ?? invalid ?? (data && takenAlias(data)?.reason);
    if (reason) rejected.push({ line, reason });
    else if (data) models.push(data);
    if (models.length + rejected.length === rowsPerBatch)
      yield { models: models.splice(0), rejected: rejected.splice(0), progress };
  }
  yield { models, rejected, progress: 1 };
});
