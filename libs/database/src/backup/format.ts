import { z } from 'zod';

export const formatName = 'answergraph-backup';
export const formatVersion = 1;

/** Bytes are base64 in a list of one. A pgvector value is its little-endian float32 bytes, as SQLite keeps it. */
const cell = z.union([z.null(), z.number(), z.string(), z.tuple([z.string()])]);
export type Cell = z.infer<typeof cell>;

/** A backup is gzipped JSON Lines: a header; each service, followed by its tables, each followed by its rows; an end. */
export const backupLine = z.discriminatedUnion('is', [
  z.object({ is: z.literal(formatName), version: z.int(), createdAt: z.string() }),
  z.object({ is: z.literal('service'), name: z.string(), migrations: z.array(z.string()) }),
  z.object({ is: z.literal('table'), name: z.string(), columns: z.array(z.string()), lastSerial: z.int().nullable() }),
  z.object({ is: z.literal('rows'), rows: z.array(z.array(cell)) }),
  z.object({ is: z.literal('end') }),
]);
export type BackupLine = z.infer<typeof backupLine>;

export function toCell(value: unknown, columnType: string): Cell {
  if (columnType === 'vector' && typeof value === 'string') {
    return [Buffer.from(new Float32Array(JSON.parse(value) as number[]).buffer).toString('base64')];
  }
  return Buffer.isBuffer(value) ? [value.toString('base64')] : (value as Cell);
}

export function fromCell(value: Cell, columnType: string | undefined): unknown {
  if (!Array.isArray(value)) return value;
  const bytes = Buffer.from(value[0], 'base64');
  return columnType === 'vector' ? `[${new Float32Array(Uint8Array.from(bytes).buffer).join()}]` : bytes;
}
