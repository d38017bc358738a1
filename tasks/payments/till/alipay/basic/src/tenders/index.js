import { alipay } from './alipay/index.js';
import { card } from './card.js';
import { cash } from './cash.js';

export const tenders = [alipay, cash, card];
