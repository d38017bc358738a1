import { api, showError } from '../../lib/api';

const REFRESH_INTERVAL_MS = 1000;

Page({
  data: { order: null, paying: false },

  onLoad({ number }) {
    this.path = `orders/${number}`;
  },

  onShow() {
    this.visible = true;
    this.refresh().catch(showError);
  },

  onHide() {
    this.visible = false;
    clearTimeout(this.timer);
  },

  onUnload() {
    this.onHide();
  },

  async refresh() {
    try {
      this.setData({ order: await api('GET', this.path) });
    } finally {
      clearTimeout(this.timer);
      if (this.visible && this.data.order?.status === 'unpaid') {
        this.timer = setTimeout(() => this.refresh().catch(console.warn), REFRESH_INTERVAL_MS);
      }
    }
  },

  async pay() {
    if (this.data.paying) return;
    this.setData({ paying: true });
    try {
      const trade = await api('POST', `${this.path}/alipay-trade`);
      await new Promise((complete) => my.tradePay({ tradeNO: trade.trade_no, complete }));
      await this.refresh();
    } catch (error) {
      showError(error);
    } finally {
      this.setData({ paying: false });
    }
  },

  async cancel() {
    try {
      this.setData({ order: await api('DELETE', this.path) });
    } catch (error) {
      showError(error);
    }
  },
});
