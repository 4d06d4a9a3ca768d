import { present, type Client } from '@answergraph/client';
import {
  ImportProductsDocument,
  ImportQuestionAnswersDocument,
  ImportVehicleIdsDocument,
  type ColumnInput,
  type FitmentImportKind,
} from '../generated/operations.ts';

export const importKindNames = {
  LIST: 'Compatibility list',
  PRODUCTS: 'Products',
  QUESTION_ANSWERS: 'Past questions and answers',
  VEHICLE_IDS: 'ACES vehicle ids',
};

export interface ImportPlan {
  readonly kind: FitmentImportKind;
  readonly file: File;
  /** Only those that the user has chosen; the rest are recognised. */
  readonly columns: readonly ColumnInput[];
  readonly key: string;
  readonly domain?: string | undefined;
  readonly dryRun: boolean;
  readonly confirmDrop?: boolean;
}

const tableImports = {
  PRODUCTS: ImportProductsDocument,
  QUESTION_ANSWERS: ImportQuestionAnswersDocument,
  VEHICLE_IDS: ImportVehicleIdsDocument,
};

export function firstPlan(kind: FitmentImportKind, file: File): ImportPlan {
  return { kind, file, key: file.name, columns: [], dryRun: true };
}

/** Gives the import's id. An upload is used once, so the file is sent each time. */
export async function startImport(client: Client, { kind, ...plan }: ImportPlan): Promise<string> {
  // A browser will not read a file that was saved again, and `fetch` would report that as a network failure.
  await plan.file
    .slice(0, 1)
    .arrayBuffer()
    .catch((cause: unknown) => {
      throw new Error(`${plan.file.name} has changed or moved since it was chosen. Choose it again.`, { cause });
    });
  const columns = [...plan.columns];
  if (kind === 'LIST') return client.ingestCompatibilityList({ ...plan, columns });
  const input = { file: await client.fileInput('fitment', plan.file), columns, dryRun: plan.dryRun };
  return present((await client.request(tableImports[kind], { input })).started?.fitmentImport).id;
}
