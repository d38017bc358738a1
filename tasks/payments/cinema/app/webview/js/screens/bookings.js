import { api } from '../api.js';
import { h, when } from '../dom.js';

export async function bookingsScreen(root) {
  const { bookings } = await api('GET', '/bookings');
  const row = ({ reference, title, starts_at, status }) =>
    h('li', {}, h('a', { href: `#/bookings/${reference}` }, title), ` ${when(starts_at)}, ${status}`);
  root.replaceChildren(h('h1', {}, 'My bookings'), h('ul', {}, bookings.map(row)));
}
