import { posix } from 'node:path';
import { OfficePackage } from '@answergraph/files';
import type { Element, ParentNode } from 'domhandler';
import { checkMarkupSize } from '../limits.ts';
import { childElements, findNamed, parseXml } from '../markup/tree.ts';
import { unreadable, type ManualFile } from '../reader.ts';

/** Word wraps a file that has a password in the container of its old format. */
const compoundFileSignature = 'd0cf11e0';

/** The XML parts of a DOCX file, found by their relationships since not every producer names them alike. */
export class WordParts {
  readonly #file: ManualFile;
  readonly #archive: OfficePackage;
  readonly #paths = new Map<string, string>();

  private constructor(file: ManualFile, archive: OfficePackage) {
    this.#file = file;
    this.#archive = archive;
  }

  static async open(file: ManualFile): Promise<WordParts> {
    if (Buffer.from(file.bytes.subarray(0, 4)).toString('hex') === compoundFileSignature) {
      throw unreadable(file, 'is encrypted, or in the old DOC format. Save it as DOCX without a password.');
    }
    const damaged = `${file.name} is broken, cut short or not a DOCX file.`;
    const parts = new WordParts(file, await OfficePackage.open(file.bytes, { subject: file.name, damaged }));
    await parts.#followRelationships('');
    const main = parts.#paths.get('officeDocument');
    if (!main) throw unreadable(file, 'is an archive, but not a DOCX file.');
    await parts.#followRelationships(main);
    return parts;
  }

  /** `kind` is the last word of a relationship's type. A part that is missing is empty. */
  read(kind: string, onElement?: (element: Element) => void): Promise<ParentNode> {
    return this.#parse(this.#paths.get(kind) ?? '', onElement);
  }

  async #parse(path: string, onElement?: (element: Element) => void): Promise<ParentNode> {
    const size = this.#archive.sizeOf(path);
    checkMarkupSize(this.#file, size);
    return parseXml(this.#file, size > 0 ? this.#archive.read(path) : [], onElement);
  }

  async #followRelationships(source: string): Promise<void> {
    const { dir, base } = posix.parse(source);
    const relationships = await this.#parse(posix.join(dir, '_rels', `${base}.rels`));
    for (const { attribs } of findNamed(relationships, 'Relationship')) {
      this.#paths.set(posix.basename(attribs.Type ?? ''), posix.resolve('/', dir, attribs.Target ?? '').slice(1));
    }
  }
}

export function child(parent: ParentNode | undefined, name: string): Element | undefined {
  return childElements(parent, name)[0];
}

/** WordprocessingML states a property as `<w:name w:val="…"/>`. */
export function property(parent: ParentNode | undefined, name: string): string | undefined {
  return child(parent, name)?.attribs.val;
}

export function numberProperty(parent: ParentNode | undefined, name: string): number | undefined {
  const value = Number.parseInt(property(parent, name) ?? '');
  return Number.isNaN(value) ? undefined : value;
}

/** A switch is on when it is there without a value. */
export function switchProperty(parent: ParentNode | undefined, name: string): boolean | undefined {
  const element = child(parent, name);
  return element && !/^(?:0|false|off)$/.test(element.attribs.val ?? '');
}
