const server = 'https://gym.example';

/** Resolves with the reply's `data`. Rejects with an error that has the reply's `status` and `code`, if there was one. */
export function api(method, path, data) {
  return new Promise((resolve, reject) => {
    my.request({
      url: `${server}/api/${path}`,
      method,
      data,
      headers: { 'content-type': 'application/json', authorization: `Bearer ${getApp().token}` },
      success: (reply) => resolve(reply.data.data),
      // Alipay also comes here for any status outside 2xx.
      fail(reply) {
        const { code, message = 'The gym cannot be reached.' } = reply.data?.error ?? {};
        if (code === 'unauthenticated') my.redirectTo({ url: '/pages/sign-in/sign-in' });
        reject(Object.assign(new Error(message), { status: reply.status, code }));
      },
    });
  });
}

export function showError(error) {
  my.showToast({ type: 'fail', content: error.message });
}
