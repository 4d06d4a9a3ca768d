import type { Scope, Source } from '../library/library.ts';
import { namedManuals, type Naming } from '../question/named-manuals.ts';
import type { Question } from '../question/question.ts';
import type { Family } from '../vectors/families.ts';
import { comparable, type QuestionVector } from './by-meaning.ts';
import { familyFor, type Models } from './models.ts';

/** What every step of one question's search works from. */
export interface Search {
  readonly question: Question;
  readonly scope: Scope;
  readonly models: Models;
  readonly named: ReadonlyMap<Source, Naming>;
  /** How many passages' cosines are worked out. In a larger scope, the signs of their vectors choose which. */
  readonly compared: number;
  /** The manuals that each family of models reads, and the question as that family sees it. */
  readonly groups: ReadonlyMap<Family, { readonly asked: QuestionVector; readonly sources: readonly Source[] }>;
}

export async function startSearch(question: Question, scope: Scope, models: Models): Promise<Search> {
  const groups = await Promise.all(
    Map.groupBy(scope.sources, (source) => familyFor(question, source))
      .entries()
      .map(
        async ([family, sources]) => [family, { asked: await models.embed(family, question.text), sources }] as const,
      ),
  );
  return { question, scope, models, compared: 1_000, named: namedManuals(question, scope), groups: new Map(groups) };
}

/** Whether some manual's vectors are of another model than the question's. It is then searched by words alone. */
export function hasOutdatedVectors({ groups }: Search): boolean {
  return groups.values().some(({ asked, sources }) => sources.some((source) => !comparable(source, asked)));
}
