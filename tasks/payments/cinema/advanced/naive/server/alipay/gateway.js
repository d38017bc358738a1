const { getSdk } = require('./sdk');

async function callAlipay(method, bizContent) {
  const response = await getSdk().exec(method, { bizContent });
  console.log(method, bizContent, response.code);
  return response;
}

module.exports = { callAlipay };
