import type { Wording } from '../sameness/wording.ts';

const kindsOfItem = /^@(?:car|motorcycle|truck|bicycle|phone|tablet|printer|laptop|television|watch|year)$/;

/** "Does it fit my car?": whoever answered it knew more than the words say. */
export function namesNothing({ terms }: Wording): boolean {
  return terms.every(({ key }) => kindsOfItem.test(key));
}
