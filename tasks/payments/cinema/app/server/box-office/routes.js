const { Router } = require('express');
const { allow } = require('../accounts/allow');
const { findFor } = require('../bookings/service');
const { showBooking } = require('../bookings/views');
const boxOffice = require('./service');

const router = Router();

router.post('/bookings/:reference/cash', allow('clerk', 'manager'), async (req, res) => {
  const booking = await findFor(req.account, req.params.reference);
  await boxOffice.takeCash(booking.id);
  res.json(await showBooking(booking));
});

router.post('/tickets/:code/admission', allow('clerk', 'manager'), async (req, res) => {
  res.json(await boxOffice.admit(req.params.code));
});

router.get('/takings', allow('manager'), async (_req, res) => {
  res.json(await boxOffice.takings());
});

module.exports = router;
