App({
  onLaunch() {
    this.token = my.getStorageSync({ key: 'token' }).data;
  },

  rememberToken(token) {
    this.token = token;
    my.setStorageSync({ key: 'token', data: token });
  },
});
