import type { ReferenceView } from '../../contract/references.ts';
import { ENGINE_VERSION } from '../../engine/analysis.ts';
import type { ReferenceSet } from '../../engine/automata/reference-set.ts';
import { shippedReference } from '../../reference/shipped.ts';
import type { ScoreVersion } from '../../store/scores.ts';
import type { Store } from '../../store/store.ts';

const SHIPPED = ['en'] as const;

const isShipped = (id: string): id is (typeof SHIPPED)[number] => SHIPPED.some((name) => name === id);

/** The shipped reference sets and the clinic's own, each parsed once. */
export class ReferenceShelf {
  readonly #store: Store;
  readonly #parsed = new Map<string, ReferenceSet>();

  constructor(store: Store) {
    this.#store = store;
  }

  get(id: string): ReferenceSet {
    const set =
      this.#parsed.get(id) ??
      (isShipped(id)
        ? shippedReference(id)
        : (JSON.parse(this.#store.references.get(id).file) as ReferenceSet));
    this.#parsed.set(id, set);
    return set;
  }

  view(id: string): ReferenceView {
    const { id: version, card, norms } = this.get(id);
    return { id, version, shipped: isShipped(id), card, norms };
  }

  list(): ReferenceView[] {
    return [...SHIPPED, ...this.#store.references.list().map(({ id }) => id)].map((id) => this.view(id));
  }

  defaultFor(_language: string): string {
    return 'en';
  }

  scoreVersion(id: string): ScoreVersion {
    return { engineVersion: ENGINE_VERSION, referenceId: id };
  }

  dropOutdatedScores(): void {}
}
