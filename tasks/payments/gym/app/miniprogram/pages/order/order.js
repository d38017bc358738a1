import { api, showError } from '../../lib/api';

Page({
  data: { order: null },

  onLoad({ number }) {
    this.path = `orders/${number}`;
  },

  onShow() {
    this.refresh().catch(showError);
  },

  async refresh() {
    this.setData({ order: await api('GET', this.path) });
  },

  async cancel() {
    try {
      this.setData({ order: await api('DELETE', this.path) });
    } catch (error) {
      showError(error);
    }
  },
});
