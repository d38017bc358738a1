import { Hono } from 'hono';
import { z } from 'zod';
import { allow } from '../http/allow.js';
import { readBody } from '../http/body.js';
import { Problem } from '../http/problem.js';
import { yuan } from '../money.js';
import { bookings, cars, isDuplicate } from '../store.js';
import { presentCar } from './car.js';

const newCar = z.object({
  plate: z.string().min(2).max(16),
  model: z.string().min(1).max(60),
  daily_rate: yuan,
  deposit: yuan,
});

export const fleetRoutes = new Hono();

fleetRoutes.get('/cars', allow('renter', 'desk'), async (c) => {
  const taken = await bookings.distinct('plate', { hasCar: true });
  const free = await cars.find({ _id: { $nin: taken } }).toArray();
  return c.json({ cars: free.map(presentCar) });
});

fleetRoutes.post('/cars', allow('desk'), async (c) => {
  const { plate, model, daily_rate, deposit } = await readBody(c, newCar);
  const car = { _id: plate, model, dailyRateFen: daily_rate, depositFen: deposit };
  await cars.insertOne(car).catch((error) => {
    throw isDuplicate(error) ? new Problem(409, 'plate_taken', `${plate} is already in the fleet`) : error;
  });
  return c.json(presentCar(car), 201);
});
