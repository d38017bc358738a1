import { api } from '../api.js';
import { h, when } from '../dom.js';

export async function programmeScreen(root) {
  const { showings } = await api('GET', '/showings');
  const row = ({ id, title, starts_at, seat_price }) =>
    h('li', {}, h('a', { href: `#/showings/${id}` }, title), ` ${when(starts_at)}, ¥${seat_price}`);
  root.replaceChildren(h('h1', {}, "What's on"), h('ul', {}, showings.map(row)));
}
