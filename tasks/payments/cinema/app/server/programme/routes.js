const { Router } = require('express');
const { allow } = require('../accounts/allow');
const programme = require('./service');

const router = Router();

router.post('/films', allow('manager'), async (req, res) => {
  res.status(201).json(await programme.addFilm(req.body));
});

router.post('/showings', allow('manager'), async (req, res) => {
  res.status(201).json(await programme.addShowing(req.body));
});

router.get('/showings', async (_req, res) => {
  res.json({ showings: await programme.listShowings() });
});

router.get('/showings/:id', async (req, res) => {
  const showing = await programme.getShowing(req.params.id);
  res.json({ ...showing, seats: await programme.seatPlan(showing) });
});

module.exports = router;
