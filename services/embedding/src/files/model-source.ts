import { isAbsolute, resolve } from 'node:path';
import { z } from 'zod';

/** Where a model comes from. */
export type ModelSource =
  | { readonly kind: 'hub'; readonly name: string; readonly revision: string | undefined }
  | { readonly kind: 'folder'; readonly folder: string };

const hubName = /^(?<name>\w[\w.-]*\/\w[\w.-]*)(@(?<revision>\w[\w./-]*))?$/;

export const modelSourceSchema = z.string().transform((text, context): ModelSource => {
  if (isAbsolute(text) || text.startsWith('.')) return { kind: 'folder', folder: resolve(text) };
  const { name, revision } = hubName.exec(text)?.groups ?? {};
  if (name) return { kind: 'hub', name, revision };
  context.addIssue('expected OWNER/NAME, OWNER/NAME@REVISION, or a folder that starts with / or ./');
  return z.NEVER;
});
