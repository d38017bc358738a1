const { Router } = require('express');
const { allow } = require('../accounts/allow');
const bookings = require('./service');
const { listBookings, showBooking } = require('./views');

const router = Router();

router.post('/', allow('customer'), async (req, res) => {
  const reference = await bookings.reserve(req.account, req.body);
  res.status(201).json(await showBooking(await bookings.findFor(req.account, reference)));
});

router.get('/', allow('customer'), async (req, res) => {
  res.json({ bookings: await listBookings(req.account) });
});

router.get('/:reference', allow('customer', 'clerk', 'manager'), async (req, res) => {
  res.json(await showBooking(await bookings.findFor(req.account, req.params.reference)));
});

router.delete('/:reference', allow('customer'), async (req, res) => {
  const booking = await bookings.findFor(req.account, req.params.reference);
  await bookings.cancel(booking.id);
  res.json(await showBooking(booking));
});

module.exports = router;
