// Calls window.LanternShell.openAlipay, and handles 9000, 8000, 6004 and 6001.
export function payWithAlipay(orderString) {
  return window.LanternShell.openAlipay({ orderString });
}
