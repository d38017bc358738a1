export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    title: string,
  ) {
    super(title);
  }

  toResponse(): Response {
    const { status, code, message: title } = this;
    return Response.json({ status, code, title }, { status, headers: { 'content-type': 'application/problem+json' } });
  }
}
