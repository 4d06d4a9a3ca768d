import { extname } from 'node:path';
import { Fault } from '@answergraph/service/fault';

const extensionsOf = {
  pdf: ['.pdf'],
  docx: ['.docx'],
  html: ['.html', '.htm', '.xhtml'],
  markdown: ['.md', '.markdown'],
  text: ['.txt', '.text'],
  image: ['.png', '.jpg', '.jpeg', '.tif', '.tiff', '.webp'],
};

export type Format = keyof typeof extensionsOf;

/** The format that a file's name promises. */
export function formatOf(name: string): Format | undefined {
  const extension = extname(name.trim()).toLowerCase();
  return (Object.keys(extensionsOf) as Format[]).find((key) => extensionsOf[key].includes(extension));
}

/** `field` is the path to the name, for the message. */
export function checkFileName(name: string, field?: readonly string[]): Format {
  const format = formatOf(name);
  if (format) return format;
  const supported = Object.values(extensionsOf).flat().join(', ');
  const message = `${name} is not of a supported type. The name must end in one of: ${supported}.`;
  throw new Fault('UNSUPPORTED_FILE_TYPE', message, field && { field });
}
