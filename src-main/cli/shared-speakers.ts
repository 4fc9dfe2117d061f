interface Listed {
  readonly speaker: string | null;
  readonly manifest: number | null;
}

const MOST_NAMED = 5;

/** Unrelated corpora may each have a speaker 1, and only the user can tell. */
export function noteSharedSpeakers(takes: readonly Listed[]): void {
  const shared = [...Map.groupBy(takes, ({ speaker }) => speaker)]
    .filter(([, own]) => own.some(({ manifest }) => manifest !== own[0].manifest))
    .map(([speaker]) => `“${speaker ?? ''}”`);
  if (shared.length === 0) return;
  const more = shared.length > MOST_NAMED ? ` and ${shared.length - MOST_NAMED} more` : '';
  console.error(
    `note: A name in several manifests is taken for one person: ${shared.slice(0, MOST_NAMED).join(', ')}${more}. Give different people different names.`,
  );
}
