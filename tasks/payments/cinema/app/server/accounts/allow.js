const { ApiError } = require('../lib/errors');
const { accountOf } = require('./service');

/** Lets these roles through, and sets `req.account`. */
const allow =
  (...roles) =>
  async (req, _res, next) => {
    const token = req.get('authorization')?.match(/^Bearer (\S+)$/)?.[1];
    req.account = token && (await accountOf(token));
    if (!req.account) throw new ApiError(401, 'signed_out', 'Please sign in.');
    if (!roles.includes(req.account.role)) throw new ApiError(403, 'forbidden', 'Your account may not do that.');
    next();
  };

module.exports = { allow };
