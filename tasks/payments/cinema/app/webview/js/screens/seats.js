import { api } from '../api.js';
import { action, h, when } from '../dom.js';

export async function seatsScreen(root, id) {
  const showing = await api('GET', `/showings/${id}`);
  const chosen = new Set();

  function seatButton({ seat, free }) {
    const toggle = ({ target }) => {
      if (!chosen.delete(seat)) chosen.add(seat);
      target.ariaPressed = chosen.has(seat);
    };
    return h('button', { disabled: !free, ariaPressed: false, onclick: toggle }, seat);
  }

  const reserve = action(async () => {
    const { reference } = await api('POST', '/bookings', { showing_id: showing.id, seats: [...chosen] });
    location.hash = `#/bookings/${reference}`;
  });

  root.replaceChildren(
    h('h1', {}, showing.title),
    h('p', {}, `${when(showing.starts_at)}. ¥${showing.seat_price} a seat, and ¥${showing.booking_fee} a booking.`),
    h('div', { className: 'plan' }, showing.seats.map(seatButton)),
    h('button', { onclick: reserve }, 'Reserve'),
  );
}
