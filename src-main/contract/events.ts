export type MenuCommand =
  | 'new-patient'
  | 'find-patient'
  | 'record'
  | 'import'
  | 'progress'
  | 'sessions'
  | 'practice'
  | 'reports'
  | 'protocols'
  | 'references'
  | 'settings'
  | 'help'
  | 'about'
  | 'lock';

/** What the main process tells the window unasked. */
export interface Events {
  /** Stored data, or the state of the lock, is no longer what the window last read. */
  changed: null;
  /** Background scoring. `total` is 0 once nothing is left. */
  scoring: { readonly done: number; readonly total: number };
  /** Long work that a call started, under a name that its contract gives. */
  progress: { readonly task: string; readonly done: number; readonly total: number };
  menu: MenuCommand;
}
