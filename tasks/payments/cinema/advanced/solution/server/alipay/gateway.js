const { getSdk } = require('./sdk');

/** Returns Alipay's code for an unknown outcome if there is no response that Alipay has signed. */
async function sendRequest(method, bizContent) {
  try {
    return await getSdk().exec(method, { bizContent }, { validateSign: true });
  } catch (error) {
    // The error's other properties can contain the request.
    return { code: '20000', sub_code: error.name };
  }
}

function classifyResponse({ code, sub_code, retry_flag }) {
  if (retry_flag === 'Y') return 'unknown';
  if (code === '10000') return 'success';
  return code?.startsWith('4') && sub_code !== 'ACQ.SYSTEM_ERROR' ? 'rejected' : 'unknown';
}

/** Returns the response with its `outcome`: `success`, `rejected` (this call had no effect) or `unknown`. */
async function callAlipay(method, bizContent) {
  const response = await sendRequest(method, bizContent);
  const outcome = classifyResponse(response);
  // ACQ.TRADE_NOT_EXIST is expected until the customer opens the order string.
  if (outcome !== 'success' && response.sub_code !== 'ACQ.TRADE_NOT_EXIST') {
    console.warn(`${method} for ${bizContent.out_trade_no}: ${outcome} (${response.sub_code})`);
  }
  return { ...response, outcome };
}

module.exports = { callAlipay };
