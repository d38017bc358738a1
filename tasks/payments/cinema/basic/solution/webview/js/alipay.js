import { api } from './api.js';
import { action, h } from './dom.js';

const NOTES = {
  checking: 'We are checking your payment with Alipay. Please do not pay again.',
  abandoned: 'You left Alipay without paying. Your seats are still kept for you.',
  error: 'The payment did not go through. Try again, or pay at the box office.',
};

const STATES_BY_RESULT_STATUS = { 9000: 'checking', 8000: 'checking', 6004: 'checking', 6001: 'abandoned' };

const waitForNextPoll = () => new Promise((resolve) => setTimeout(resolve, 1000));

/** Returns the controls that pay a reserved booking. `drawBooking` receives the booking once its status has changed. */
export function createAlipayPanel(path, drawBooking) {
  const panel = h('div');

  function renderPanel(state) {
    const note = state && h('p', { id: 'payment-note' }, NOTES[state]);
    note?.setAttribute('data-state', state);
    const button = state !== 'checking' && h('button', { onclick: startPayment }, 'Pay with Alipay');
    panel.replaceChildren(h('div', {}, note, button));
  }

  async function reportResult(result, state) {
    do {
      const booking = await api('POST', `${path}/alipay/result`, result).catch(console.warn);
      if (booking && booking.status !== 'reserved') return drawBooking(booking);
      await waitForNextPoll();
    } while (state === 'checking' && panel.isConnected);
  }

  const startPayment = action(async ({ target }) => {
    target.disabled = true;
    try {
      const { order_string } = await api('POST', `${path}/alipay/order`);
      const result = await window.LanternShell.openAlipay({ orderString: order_string });
      const state = STATES_BY_RESULT_STATUS[result.resultStatus] ?? 'error';
      renderPanel(state);
      await reportResult(result, state);
    } catch (error) {
      renderPanel('error');
      throw error;
    }
  });

  renderPanel();
  return panel;
}
