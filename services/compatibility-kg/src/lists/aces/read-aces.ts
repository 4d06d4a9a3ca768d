import { StringDecoder } from 'node:string_decoder';
import { setImmediate } from 'node:timers/promises';
import { toUtf8 } from '@answergraph/files';
import { Fault } from '@answergraph/service';
import { readXmlElements, type Header, type TableFile, type TableRow, type XmlElement } from '@answergraph/tables';
import { attributeField } from '../../imports/columns.ts';
import { quote } from '../../imports/rejection.ts';
import type { VehicleIds } from './vehicle-ids.ts';

export function isAcesName(fileName: string): boolean {
  return /\.xml$/i.test(fileName);
}

const fieldOfElement = new Map([
  ['Make', 'BRAND'],
  ['Model', 'MODEL'],
  ['SubModel', attributeField('trim')],
  ['EngineBase', attributeField('engine')],
  ['BodyType', attributeField('body')],
  ['BodyNumDoors', attributeField('doors')],
  ['DriveType', attributeField('drive')],
  ['FuelType', attributeField('fuel')],
  ['TransmissionControlType', attributeField('transmission')],
  ['Position', attributeField('position')],
]);

/** About the part, not about what it fits. */
const unread = new Set(['Qty', 'PartType', 'MfrLabel', 'DisplayOrder', 'AssetName', 'AssetItemOrder', 'AssetItemRef']);
const positionNotApplicable = '1';

const header: Header<string> = {
  columns: [
    { name: 'Part', field: 'SKU' },
    { name: 'BaseVehicle', field: 'BASE_VEHICLE_ID' },
    { name: 'Note', field: 'NOTE' },
  ],
};

const sliceBytes = 65_536;

/** Gives each application of an ACES file as a row of a list, with its ids put into words. */
export async function* readAces({ name, bytes }: TableFile, ids: VehicleIds): AsyncGenerator<TableRow<string>> {
  const utf8 = toUtf8(bytes);
  let read = 0;
  async function* slices(): AsyncGenerator<string> {
    const decoder = new StringDecoder();
    for (; read < utf8.length; read += sliceBytes) {
      const text = decoder.write(utf8.subarray(read, read + sliceBytes));
      yield read === 0 ? text.trimStart() : text;
      await setImmediate();
    }
  }
  let count = 0;
  for await (const element of readXmlElements(slices(), ['App', 'SubmissionType'])) {
    if (element.name === 'App') {
      count++;
      yield { ...readApp(element, ids), line: element.line, sheet: undefined, header, progress: read / utf8.length };
    } else if (/update/i.test(element.text)) {
      const message = `${name} is an ACES update, and a list is replaced whole. Export a FULL submission.`;
      throw new Fault('FILE_UNREADABLE', message);
    }
  }
  if (count === 0) throw new Fault('FILE_EMPTY', `${name} holds no ACES application (an App element).`);
}

function readApp(app: XmlElement, ids: VehicleIds): Pick<TableRow<string>, 'cells' | 'values' | 'problem'> {
  const cells: Record<string, string | undefined> = { DOMAIN: 'car' };
  const notes: string[] = [];
  const unknown: string[] = [];
  let baseVehicleId = '';
  for (const { name, attributes, text, children } of app.children) {
    const id = attributes.id?.trim();
    if (unread.has(name) || (name === 'Position' && id === positionNotApplicable)) continue;
    if (name === 'Part') cells.SKU = text.trim();
    else if (name === 'Years') Object.assign(cells, { YEAR_FROM: attributes.from, YEAR_TO: attributes.to });
    else if (name === 'Note') notes.push(text.trim());
    else {
      if (name === 'BaseVehicle') baseVehicleId = id ?? '';
      const own = (children.find((child) => child.name === 'text')?.text ?? text).trim();
      const { name: words, ...vehicle } = (name === 'Qual' && own ? undefined : ids(name, id ?? '')) ?? { name: own };
      const field = fieldOfElement.get(name);
      if (vehicle.MODEL) Object.assign(cells, vehicle);
      // Leaving out an id that narrows the application would widen the fact.
      else if (!words || name === 'BaseVehicle') unknown.push(`${name} id ${quote(id ?? '')}`);
      else if (field) cells[field] = words;
      else notes.push(name === 'Qual' ? words : `Only with ${name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')}: ${words}`);
    }
  }
  cells.NOTE = notes.filter(Boolean).join('; ') || undefined;
  const problem =
    app.attributes.action === 'D'
      ? 'The application is marked as deleted.'
      : unknown.length > 0
        ? `The store's table of vehicle ids lacks ${unknown.join(' and ')}. Add it with importVehicleIds.`
        : undefined;
  return { cells, values: [cells.SKU ?? '', baseVehicleId, cells.NOTE ?? ''], problem };
}
