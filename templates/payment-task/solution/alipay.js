import { AlipaySdk } from 'alipay-sdk';
import { Router } from 'express';
import { ordersById, requireOpenOrder, requireStaff, settleOrder } from './orders.js';

const sdk = new AlipaySdk({
  appId: process.env.ALIPAY_APP_ID,
  gateway: process.env.ALIPAY_GATEWAY,
  privateKey: process.env.ALIPAY_PRIVATE_KEY,
  keyType: 'PKCS8',
  alipayPublicKey: process.env.ALIPAY_PUBLIC_KEY,
  timeout: 60_000,
});

export const alipay = Router();

alipay.post('/orders/:id/alipay', requireStaff, requireOpenOrder, async (req, res) => {
  const { id, totalFen } = req.order;
  const bizContent = { out_trade_no: id, subject: `Order ${id}`, total_amount: (totalFen / 100).toFixed(2) };
  const notify_url = `${process.env.PUBLIC_URL}/alipay/notify`;
  const { qrCode } = await sdk.exec('alipay.trade.precreate', { bizContent, notify_url }, { validateSign: true });
  res.status(qrCode ? 200 : 502).json({ qrCode });
});

alipay.post('/alipay/notify', ({ body }, res) => {
  const order = ordersById.get(body.out_trade_no);
  if (!order || !sdk.checkNotifySignV2(body)) return res.send('fail');
  if (body.trade_status === 'TRADE_SUCCESS' && order.status === 'open') settleOrder(order, 'alipay', body.trade_no);
  res.send('success');
});
