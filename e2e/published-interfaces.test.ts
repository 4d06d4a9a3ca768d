import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { recordRelease } from '../scripts/interfaces/baseline.ts';
import { checkInterfaces, publishSchema } from '../scripts/interfaces/published.ts';
import { temporaryFolder } from './support/processes.ts';

const sdl = `
  "Root." type Query { "Lamps." lamps("Which." filter: Filter, "How many." first: Int! = 5): [Lamp!] }
  "A lamp." type Lamp { "Its name." name: String! "Its colour." colour: Colour }
  "A filter." input Filter { "Only lit ones." lit: Boolean! = false }
  "A colour." enum Colour { "Red." RED "Blue." BLUE }`;
const proto = `syntax = "proto3"; package lamps.v1;
  message Lamp { string name = 1; int32 watts = 2; }
  service LampService { rpc Light(Lamp) returns (Lamp); }`;
const withoutBlue = sdl.replace('"Blue." BLUE', '');

const cleanUp = new AsyncDisposableStack();
let root: string;
const writeProto = (text: string) => writeFileSync(join(root, 'proto/lamps.proto'), text);
/** As a developer would leave it: changed, and published again. */
function checkPublished(changed: string): string[] {
  publishSchema(root, changed);
  return checkInterfaces(root, changed);
}

beforeEach(() => {
  root = temporaryFolder(cleanUp);
  mkdirSync(join(root, 'proto'));
  copyFileSync(new URL('../buf.yaml', import.meta.url), join(root, 'buf.yaml'));
  writeProto(proto);
  publishSchema(root, sdl);
  recordRelease(root, sdl, '0.9.0');
});
afterAll(() => cleanUp.disposeAsync());

describe('the check, in a folder with no history', () => {
  it('passes additions once they are published', () => {
    const grown = sdl.replace('"Its name."', '"Its age." age: Int "Its name."');
    writeProto(proto.replace('watts = 2;', 'watts = 2; bool lit = 3;'));
    expect(checkInterfaces(root, grown)).toEqual(['schema.graphql is stale. Run `npm run schema`.']);
    expect(checkPublished(grown)).toEqual([]);
  });

  it('names each kind of thing that lacks a description', () => {
    expect(checkPublished(sdl.replace(/"(Which|A lamp|Its name|Only lit ones|Red)\."/g, '" "'))).toEqual(
      ['Query.lamps(filter:)', 'Lamp', 'Lamp.name', 'Filter.lit', 'Colour.RED'].map(
        (name) => `${name} has no description.`,
      ),
    );
  });

  it.each([
    ['"Its colour." colour: Colour', '', 'Lamp.colour was removed'],
    ['name: String!', 'name: String', 'Lamp.name changed type'],
    ['"Blue." BLUE', '', 'BLUE was removed'],
    ['first: Int! = 5', 'first: Int!', 'Query.lamps(first:) lost its default'],
    ['lit: Boolean! = false', 'lit: Boolean!', 'Filter.lit lost its default'],
  ])('fails when %s becomes "%s", published or not', (before, after, problem) => {
    expect(checkPublished(sdl.replace(before, after))).toEqual([expect.stringContaining(problem)]);
  });

  it.each([
    ['int32 watts', 'string watts', 'changed type'],
    ['rpc Light', 'rpc Dim', 'RPC "Light"'],
  ])('fails when a proto changes %s to %s', (before, after, problem) => {
    writeProto(proto.replace(before, after));
    expect(checkInterfaces(root, sdl)).toEqual([expect.stringContaining(problem)]);
  });

  it('fails when the baseline is gone, in part or whole', () => {
    rmSync(join(root, 'released/0.9.0/protos.binpb.gz'));
    expect(checkInterfaces(root, sdl)).toEqual([expect.stringContaining('protos.binpb.gz')]);
    rmSync(join(root, 'released'), { recursive: true });
    expect(checkInterfaces(root, sdl)).toEqual([expect.stringContaining('no baseline')]);
  });
});

describe('a release', () => {
  it('neither rewrites a version nor takes a break into its line', () => {
    expect(recordRelease(root, withoutBlue, '0.9.0')).toEqual([expect.stringContaining('0.9.0 is released')]);
    expect(recordRelease(root, withoutBlue, '0.9.1').join()).toMatch(/BLUE was removed.*new major version/);
    expect(readdirSync(join(root, 'released'))).toEqual(['0.9.0']);
  });

  it('of a new line may break, and is the baseline from then on', () => {
    expect(recordRelease(root, withoutBlue, '0.10.0')).toEqual([]);
    expect(checkPublished(withoutBlue)).toEqual([]);
  });
});
