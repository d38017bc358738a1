import { toYuan } from '../money.js';

export interface Car {
  /** The plate. */
  _id: string;
  model: string;
  dailyRateFen: number;
  depositFen: number;
}

export function presentCar(car: Car) {
  return { plate: car._id, model: car.model, daily_rate: toYuan(car.dailyRateFen), deposit: toYuan(car.depositFen) };
}
