import { api, showError } from '../../lib/api';

Page({
  data: { member: null, plans: [] },

  async onShow() {
    try {
      const [member, plans] = await Promise.all([api('GET', 'me'), api('GET', 'plans')]);
      this.setData({ member, plans });
    } catch (error) {
      showError(error);
    }
  },

  async choose(event) {
    try {
      const { number } = await api('POST', 'orders', { plan_id: event.target.dataset.plan });
      my.navigateTo({ url: `/pages/order/order?number=${number}` });
    } catch (error) {
      showError(error);
    }
  },
});
