import { maskPersonalDetails } from '@answergraph/privacy';
import { maxQuestionLength } from '@answergraph/service';
import { LRUCache } from 'lru-cache';
import { condense } from './condense.ts';
import { lexiconOf } from './lexicon.ts';
import { readClause, type Clause, type Term } from './terms.ts';
import { isLanguage, plainText, wordsOf, type Language } from './words.ts';

const relations = ['need', 'include', 'use', 'have'] as const;
type Relation = (typeof relations)[number];

/** A question reduced to what tells it from other questions. */
export interface Wording {
  /** The clauses that ask, without greetings and asides. */
  readonly core: string;
  readonly language: string;
  readonly plain: string;
  /** Empty in a language that the lexicon lacks, where only the same words are the same question. */
  readonly terms: readonly Term[];
  readonly relation: Relation | undefined;
  /** Yes or no cannot answer it. */
  readonly isOpen: boolean;
  /** How it joins the things that it names, if it names several. */
  readonly joins: 'and' | 'or' | undefined;
}

const openers = new Set(['@how', '@where', '@when', '@why', '@who', '@count', '@often']);
/** The answer to these depends on the shopper's circumstances, so an aside is part of the question. */
const relative = new Set(['@enough', '@recommend', '@safe', '@resist', '@hold', '@install', '@connect', '@how']);
/** Asking for these is asking for a value, with or without a question word: "Weight?" */
const valued = /^@(?:size|weight|long|width|height|depth|material|capacity|colour|voltage|power|origin|runtime|load)$/;

const wordings = new LRUCache<string, Wording>({ maxSize: 1_000_000, sizeCalculation: (_, key) => key.length + 50 });

export function wordingOf(text: string, language: string): Wording {
  const key = `${language} ${text}`;
  const wording = wordings.get(key) ?? read(withoutContacts(text), language);
  wordings.set(key, wording);
  return wording;
}

/** Where to write back is no part of what is asked. */
function withoutContacts(text: string): string {
  return maskPersonalDetails(text).replace(/\[(?:email|phone|handle)\]/g, '');
}

function read(text: string, language: string): Wording {
  const { asked, asides } = isLanguage(language) ? clausesOf(text, language) : { asked: [], asides: [] };
  const grammar = asked.flatMap((clause) => clause.grammar);
  const said = asked.flatMap((clause) => clause.terms);
  const relation = relations.find((name) => grammar.includes(name));
  const isOpen =
    grammar.includes('open') ||
    said.some(({ key }) => openers.has(key)) ||
    (!relation && said.length === 1 && valued.test(said[0]?.key ?? ''));
  const aside = asides.flatMap((clause) => clause.terms);
  const isRelative = said.length === 0 || (relation === 'use' && !isOpen) || said.some(({ key }) => relative.has(key));
  const kept = isRelative ? aside : aside.flatMap(asBackground);
  const terms = condense([...said, ...kept], isOpen).map((term, _, all) =>
    term.follows === 'this' && /thing|word/.test(term.kind) && all.length > 1
      ? { ...term, role: 'product' as const }
      : term,
  );
  const core = [...asked, ...(isRelative ? asides : [])].flatMap((clause) =>
    clause.terms.length > 0 ? clause.text : [],
  );
  return {
    core: core.join(' '),
    language,
    plain: plainText(text),
    terms,
    relation,
    isOpen,
    joins: new Set(said.map(({ stretch }) => stretch)).size > 1 ? (grammar.includes('or') ? 'or' : 'and') : undefined,
  };
}

function asBackground(term: Term): Term[] {
  if (term.kind === 'number' || term.kind === 'code' || term.role === 'unit') return [term];
  return term.kind === 'thing' ? [{ ...term, role: 'aside' }] : [];
}

const clauseEnd = /(?<=[.!?;\n])(?<!\d\.)|(?<=,)(?!\d)|(?<=\d\.)(?=\s)|(?=¿)/u;

function clausesOf(text: string, language: Language): Record<'asked' | 'asides', (Clause & { text: string })[]> {
  const pieces = text.split(clauseEnd).map((piece) => ({ piece, words: wordsOf(piece) }));
  const lastAsking = pieces.findLastIndex(({ piece }) => piece.includes('?'));
  const clauses = pieces.map(({ piece, words }, at) => {
    const clause = readClause(words, language, at * maxQuestionLength);
    const isOfShopper = opensAside(words, language);
    const isAside =
      !piece.includes('?') &&
      !clause.grammar.some((name) => name === 'open' || name === 'include') &&
      !/\b(?:if|whether|know|wonder\w*|se|si|saber|d[uú]vida|duda|sapere)\b/i.test(piece) &&
      // "Tell me the weight." asks, for all its full stop.
      (isOfShopper ||
        (lastAsking >= 0 &&
          (at > lastAsking || /[.!]$/.test(piece)) &&
          clause.terms.every(({ kind }) => kind !== 'property')));
    return { ...clause, text: piece.trim(), isAside };
  });
  return { asked: clauses.filter(({ isAside }) => !isAside), asides: clauses.filter(({ isAside }) => isAside) };
}

/** After at most a greeting. */
function opensAside(words: readonly string[], language: Language): boolean {
  return [0, 1, 2].some((start) => lexiconOf(language).opensAside(words, start));
}
