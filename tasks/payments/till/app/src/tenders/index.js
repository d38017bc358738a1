import { card } from './card.js';
import { cash } from './cash.js';

export const tenders = [cash, card];
