const { Router, urlencoded } = require('express');
const { allow } = require('../accounts/allow');
const { findFor } = require('../bookings/service');
const { showBooking } = require('../bookings/views');
const alipay = require('./service');

const router = Router();

router.post('/bookings/:reference/alipay/order', allow('customer'), async (req, res) => {
  const booking = await findFor(req.account, req.params.reference);
  res.json({ order_string: alipay.createOrderString(booking) });
});

// The result is untrusted, so it only prompts a query.
router.post('/bookings/:reference/alipay/result', allow('customer'), async (req, res) => {
  const booking = await findFor(req.account, req.params.reference);
  await alipay.queryPayment(booking);
  res.json(await showBooking(booking));
});

router.post('/alipay/notifications', urlencoded(), async (req, res) => {
  res.type('text').send((await alipay.receiveNotification(req.body)) ? 'success' : 'fail');
});

module.exports = router;
