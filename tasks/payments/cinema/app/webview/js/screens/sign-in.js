import { api } from '../api.js';
import { action, h } from '../dom.js';

export function signInScreen(root, proceed) {
  const enter = action(async ({ target, submitter }) => {
    const { token } = await api('POST', submitter.value, Object.fromEntries(new FormData(target)));
    localStorage.token = token;
    await proceed();
  });

  root.replaceChildren(
    h('h1', {}, 'The Lantern'),
    h(
      'form',
      { onsubmit: enter },
      h('label', {}, 'Mobile number', h('input', { className: 'field', name: 'login', type: 'tel' })),
      h('label', {}, 'Password', h('input', { className: 'field', name: 'password', type: 'password' })),
      h('button', { value: '/sessions' }, 'Sign in'),
      h('button', { value: '/customers' }, 'Create an account'),
    ),
  );
}
