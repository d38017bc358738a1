import { api } from '../api.js';
import { action, h, when } from '../dom.js';

export async function bookingScreen(root, reference) {
  const path = `/bookings/${reference}`;
  const cancel = action(async () => draw(await api('DELETE', path)));

  const reservation = (booking) => [
    h('p', {}, `We are keeping ${booking.seats.join(', ')} for you. Quote ${reference} to pay at the box office.`),
    h('button', { onclick: cancel }, 'Cancel booking'),
  ];

  function tickets(booking) {
    const share = action(() => window.LanternShell.share({ text: `${booking.title}, ${when(booking.starts_at)}` }));
    return [
      ...booking.tickets.map(({ seat, code }) => h('p', { className: 'ticket' }, `${seat} ${code}`)),
      window.LanternShell && h('button', { onclick: share }, 'Tell a friend'),
    ];
  }

  function draw(booking) {
    root.replaceChildren(
      h('h1', {}, booking.title),
      h('p', {}, `${when(booking.starts_at)}, ¥${booking.total}, `, h('b', { id: 'booking-status' }, booking.status)),
      h('div', {}, booking.status === 'reserved' && reservation(booking)),
      h('div', {}, booking.status === 'confirmed' && tickets(booking)),
    );
  }

  draw(await api('GET', path));
}
