class ApiError extends Error {
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

function demand(condition, message) {
  if (!condition) throw new ApiError(422, 'invalid', message);
}

/** For `.catch()`: reports a clash with a unique key as a conflict. */
const onDuplicate = (code, message) => (error) => {
  throw error.code === 'ER_DUP_ENTRY' ? new ApiError(409, code, message) : error;
};

function toApiError(error) {
  if (error instanceof ApiError) return error;
  if (error.expose) return new ApiError(error.status, 'bad_request', error.message);
  console.error(error);
  return new ApiError(500, 'internal', 'Something went wrong on our side.');
}

function sendError(error, _req, res, _next) {
  const { status, code, message } = toApiError(error);
  res.status(status).json({ error: { code, message } });
}

module.exports = { ApiError, demand, onDuplicate, sendError };
