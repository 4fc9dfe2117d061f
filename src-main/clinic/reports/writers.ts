import { tasksOf } from '../../workers/pool.ts';

export const writers = tasksOf<typeof import('./reports.worker.ts')>('clinic/reports/reports.worker');
