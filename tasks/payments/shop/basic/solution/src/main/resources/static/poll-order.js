// Alipay's notification can arrive after the customer has returned to this page.
const { order } = document.currentScript.dataset;

const timer = setInterval(async () => {
  const response = await fetch(`/api/orders/${order}`);
  if (!response.ok || (await response.json()).status !== 'PAID') return;
  clearInterval(timer);
  location.reload();
}, 1000);
