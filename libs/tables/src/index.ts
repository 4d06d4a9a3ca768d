export { formatCsv, csvFileStart } from './csv.ts';
export { columnKey, HeaderNotFound, type Column, type Header, type Layout } from './header.ts';
export type { TableRow } from './name-rows.ts';
export { checkTableName, readTable, type TableFile } from './read-table.ts';
export { readXmlElements, type XmlElement } from './xml.ts';
