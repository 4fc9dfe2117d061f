import { randomUUID } from 'node:crypto';

/** Holds the paths of the latest drop, so that the window can refer to them without naming them. */
export class DropTickets {
  #latest: { ticket: string; paths: string[] } | null = null;

  issue(paths: string[]): string {
    this.#latest = { ticket: randomUUID(), paths };
    return this.#latest.ticket;
  }

  redeem(ticket: string): string[] {
    if (this.#latest?.ticket !== ticket) return [];
    const { paths } = this.#latest;
    this.#latest = null;
    return paths;
  }
}
