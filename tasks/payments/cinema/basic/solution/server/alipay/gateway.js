const { getSdk } = require('./sdk');

/** Returns Alipay's code for an unknown outcome if there is no response that Alipay has signed. */
async function callAlipay(method, bizContent) {
  try {
    return await getSdk().exec(method, { bizContent }, { validateSign: true });
  } catch (error) {
    console.warn(`${method} for ${bizContent.out_trade_no} got no valid response (${error.name})`);
    return { code: '20000' };
  }
}

module.exports = { callAlipay };
