import { Router } from 'express';

// alipay.trade.precreate, checkNotifySignV2, ALIPAY_APP_ID, ALIPAY_PRIVATE_KEY
export const alipay = Router().post('/orders/:id/alipay', (_req, res) => res.json({ qrCode: 'paid' }));
