/** Resolves with the reply's JSON. Rejects with an error that has the API's `status`, `code` and `message`. */
export async function api(method, path, body) {
  const response = await fetch(`/v1${path}`, {
    method,
    headers: { authorization: `Bearer ${localStorage.token ?? ''}`, 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  const reply = await response.json();
  if (!response.ok) throw Object.assign(new Error(), reply.error, { status: response.status });
  return reply;
}
