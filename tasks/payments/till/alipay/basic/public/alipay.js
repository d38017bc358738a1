// Reloads the invoice page once its Alipay payment is no longer pending.
async function look() {
  if (!navigator.onLine) throw new Error('The till is offline');
  const response = await fetch(location.pathname);
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  if (response.ok && !page.querySelector('script[src="/alipay.js"]')) location.reload();
  else setTimeout(keepLooking, 500);
}

const keepLooking = () => look().catch(() => setTimeout(keepLooking, 2000));

keepLooking();
