const { Router } = require('express');
const { register, signIn } = require('./service');

const router = Router();

router.post('/customers', async (req, res) => {
  await register(req.body);
  res.status(201).json(await signIn(req.body));
});

router.post('/sessions', async (req, res) => {
  res.status(201).json(await signIn(req.body));
});

module.exports = router;
