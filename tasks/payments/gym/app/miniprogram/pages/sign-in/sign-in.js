import { api, showError } from '../../lib/api';

Page({
  data: { phone: '', password: '' },

  edit(event) {
    this.setData({ [event.target.dataset.field]: event.detail.value });
  },

  async signIn() {
    try {
      const { token } = await api('POST', 'tokens', this.data);
      getApp().rememberToken(token);
      my.redirectTo({ url: '/pages/plans/plans' });
    } catch (error) {
      showError(error);
    }
  },
});
