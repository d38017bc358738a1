const { Router, urlencoded } = require('express');
const { allow } = require('../accounts/allow');
const { findFor } = require('../bookings/service');
const { showBooking } = require('../bookings/views');
const { refundBooking } = require('./refunds');
const alipay = require('./service');

const router = Router();

const requireBooking = (role) => [
  allow(role),
  async (req, _res, next) => {
    req.booking = await findFor(req.account, req.params.reference);
    next();
  },
];

router.get('/bookings/:reference/alipay', requireBooking('customer'), async (req, res) => {
  res.json({ status: await alipay.getPaymentStatus(req.booking) });
});

router.delete('/bookings/:reference/alipay', requireBooking('customer'), async (req, res) => {
  const status = await alipay.cancelPayment(req.booking);
  res.status(status === 'pending' ? 202 : 200).json({ status });
});

router.post('/bookings/:reference/alipay/order', requireBooking('customer'), async (req, res) => {
  res.json({ order_string: await alipay.createOrderString(req.booking) });
});

// The result is untrusted, so it only prompts a query.
router.post('/bookings/:reference/alipay/result', requireBooking('customer'), async (req, res) => {
  await alipay.queryPayment(req.booking);
  res.json(await showBooking(req.booking));
});

router.post('/box-office/bookings/:reference/refunds', requireBooking('manager'), async (req, res) => {
  const isConfirmed = await refundBooking(req.booking, req.body);
  res.status(isConfirmed ? 200 : 202).json(await showBooking(req.booking));
});

router.post('/alipay/notifications', urlencoded(), async (req, res) => {
  res.type('text').send((await alipay.receiveNotification(req.body)) ? 'success' : 'fail');
});

module.exports = router;
