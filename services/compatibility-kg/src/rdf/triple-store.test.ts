import * as fc from 'fast-check';
import oxigraph from 'oxigraph';
import { describe, expect, it } from 'vitest';
import { checkQuery } from './check-query.ts';
import { solutionFormats } from './formats.ts';
import { withRareTermsFirst } from './join-order.ts';
import { iri, literal, toNTriples, toTurtle, turtlePrefixes, type Description } from './terms.ts';
import { TripleStore } from './triple-store.ts';

const prefix = 'PREFIX ag: <urn:answergraph:fitment#>\n';

it('writes any text so that it reads back the same, in both formats', () =>
  fc.assert(
    fc.property(
      fc.string({
        unit: fc.oneof(
          fc.constantFrom(...'"\\<>\n\r\t:. \u2028'.split('')),
          fc.string({ unit: 'binary', maxLength: 1 }),
        ),
      }),
      (text) => {
        const description: Description = {
          subject: iri('product', text),
          properties: [
            ['a', 'ag:Product'],
            ['ag:title', literal(text)],
            ['ag:line', literal(7)],
            ['ag:active', literal(false)],
          ],
        };
        const turtle = oxigraph.parse(turtlePrefixes + toTurtle(description), { format: 'text/turtle' });
        const nTriples = oxigraph.parse(toNTriples(description), { format: 'application/n-triples' });
        expect(nTriples.map(String)).toEqual(turtle.map(String));
        expect(turtle.map(({ object }) => object.value)).toEqual([
          'urn:answergraph:fitment#Product',
          text,
          '7',
          'false',
        ]);
      },
    ),
    { seed: 1 },
  ));

describe('the limit on rows', () => {
  const store = new TripleStore();
  store.add(['a\r\n"b"', '<result>', ''].map((text) => `<urn:s> <urn:p> ${literal(text)} .`).join('\n'));
  const queries = [
    'SELECT ?o { ?s ?p ?o } # all',
    'SELECT ?none { ?s ?p ?o } LIMIT 99',
    'SELECT * { ?s ?p ?o } VALUES ?s { <urn:s> }',
  ];

  it.each(solutionFormats)('counts the rows of %s', (solutionFormat) => {
    for (const query of queries) {
      const request = { query, solutionFormat, graphFormat: undefined, defaultGraphs: [], namedGraphs: [] };
      expect(store.answer(request, 3).format).toBe(solutionFormat);
      expect(() => store.answer(request, 2)).toThrow(/limit of 2 rows/);
    }
  });
});

describe('the order of joins', () => {
  const rewrite = (text: string) => withRareTermsFirst(prefix + text, checkQuery(prefix + text));

  it('starts from the product and ends with classes, however it was written', () => {
    const rewritten = rewrite(
      'SELECT ?c { ?c a ag:FullCompatibility . ?p ag:hasCompatibility ?c ; ag:sku "A" OPTIONAL { ?c ag:line ?l } FILTER (?l > 1) } ORDER BY ?l LIMIT 3',
    );
    expect(rewritten.match(/sku|hasCompatibility|FullCompatibility/g)).toEqual([
      'sku',
      'hasCompatibility',
      'FullCompatibility',
    ]);
  });

  it.each(['GROUP BY ?p HAVING (COUNT(*) > 1) (COUNT(*) < 5)', 'ORDER BY ((?p || true) IN (false))'])(
    'leaves alone what would be misprinted: %s',
    (ending) => {
      const text = `SELECT ?p { ?p a ag:Product ; ag:sku "A" } ${ending}`;
      expect(rewrite(text)).toBe(prefix + text);
    },
  );
});
