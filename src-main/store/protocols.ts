import { randomUUID } from 'node:crypto';
import type { Protocol, ProtocolDetails } from '../contract/records.ts';
import { only, type Connection } from './connection.ts';

type Row = Omit<Protocol, 'shipped'>;

const asProtocol = (row: Row): Protocol => ({ ...row, shipped: false });

/** The clinic's own protocols. */
export function protocols(db: Connection) {
  const get = (id: string) => asProtocol(only(db.all<Row>('SELECT * FROM protocols WHERE id = ?', id)));

  return {
    get,

    list: () => db.all<Row>('SELECT * FROM protocols ORDER BY rowid').map(asProtocol),

    add(details: ProtocolDetails): Protocol {
      const id = randomUUID();
      db.insert('protocols', { ...details, id });
      return get(id);
    },

    update(id: string, details: ProtocolDetails): Protocol {
      db.update('protocols', id, details);
      return get(id);
    },

    remove(id: string): void {
      db.run('DELETE FROM protocols WHERE id = ?', id);
    },
  };
}
