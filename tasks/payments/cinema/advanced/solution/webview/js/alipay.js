import { api } from './api.js';
import { action, h } from './dom.js';

const NOTES = {
  checking: 'We are checking your payment with Alipay. Please do not pay again.',
  abandoned: 'You left Alipay without paying. Your seats are still kept for you.',
  error: 'The payment did not go through. Try again, or pay at the box office.',
  pending: 'You have started to pay with Alipay. Finish that, or cancel it to pay at the box office.',
  failed: 'Your Alipay payment has ended, and you have not been charged.',
};

const STATES_BY_RESULT_STATUS = { 9000: 'checking', 8000: 'checking', 6004: 'checking', 6001: 'abandoned' };

/** Returns the controls that pay a reserved booking. `drawBooking` receives the booking once it is paid. */
export function createAlipayPanel(path, drawBooking) {
  const panel = h('div');
  const note = h('p', { id: 'payment-note' });
  let status = 'none';
  /** The note's state for the Alipay app's last result. */
  let resultState;
  let isPaying = false;
  let timer;
  let readCount = 0;

  const startPayment = action(async () => {
    // A read that is in flight describes the previous payment.
    readCount++;
    isPaying = true;
    resultState = undefined;
    renderPanel();
    try {
      const { order_string } = await api('POST', `${path}/alipay/order`);
      status = 'pending';
      const result = await window.LanternShell.openAlipay({ orderString: order_string });
      resultState = STATES_BY_RESULT_STATUS[result.resultStatus] ?? 'error';
      api('POST', `${path}/alipay/result`, result).catch(console.warn);
    } finally {
      isPaying = false;
      resultState ??= 'error';
      renderPanel();
      pollPayment();
    }
  });

  const cancelPayment = action(() => api('DELETE', `${path}/alipay`).finally(pollPayment));

  const payButton = h('button', { onclick: startPayment }, 'Pay with Alipay');
  const cancelButton = h('button', { onclick: cancelPayment }, 'Cancel Alipay payment');

  function renderPanel() {
    const state = status === 'failed' ? 'failed' : (resultState ?? status);
    note.dataset.state = state;
    note.textContent = NOTES[state] ?? '';
    note.hidden = isPaying || !(state in NOTES);
    payButton.hidden = state === 'checking';
    payButton.disabled = isPaying;
    cancelButton.hidden = status !== 'pending';
  }

  /** Reads the payment until it is final. A response is discarded if a later read or payment has started. */
  async function pollPayment() {
    clearTimeout(timer);
    const readId = ++readCount;
    try {
      const payment = await api('GET', `${path}/alipay`);
      if (payment.status === 'paid') return drawBooking(await api('GET', path));
      if (readId !== readCount) return;
      status = payment.status;
      renderPanel();
      if (status !== 'pending') return;
    } catch (error) {
      console.warn(error);
    }
    if (panel.isConnected && readId === readCount) timer = setTimeout(pollPayment, 1000);
  }

  panel.append(note, payButton, cancelButton);
  renderPanel();
  pollPayment();
  return panel;
}
