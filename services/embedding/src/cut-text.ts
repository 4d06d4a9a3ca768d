/** Far above the four or five characters of a usual token, so that the model's own limit is the one that counts. */
const mostCharactersPerToken = 16;

/** Drops what lies far past a model's length, before anything is spent on it. The number of parts stays. */
export function cutParts(parts: readonly string[], maxTokens: number): string[] {
  let room = maxTokens * mostCharactersPerToken;
  return parts.map((part) => {
    const kept = part.slice(0, room);
    room -= kept.length;
    return kept;
  });
}

export function cutText(text: string, maxTokens: number): string {
  return text.slice(0, maxTokens * mostCharactersPerToken);
}
