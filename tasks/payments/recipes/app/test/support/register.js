import { registerHooks } from 'node:module';
import { resolve } from './resolve.js';

registerHooks({ resolve });
