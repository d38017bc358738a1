import type { TaskFormat } from '../task.ts';
import { harborFormat } from './harbor/load-task.ts';
import { pibenchFormat } from './pibench/load-task.ts';
import { sweRpgFormat } from './swe-rpg/load-tasks.ts';

/** The formats that task selection recognizes by file name, in addition to the native one. */
export const EXTERNAL_FORMATS: TaskFormat[] = [harborFormat, pibenchFormat, sweRpgFormat];
