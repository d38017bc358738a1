const root = new URL('../../', import.meta.url);

/** Lets plain Node find modules as Next.js does: by `@/`, and without an extension. */
export function resolve(specifier, context, nextResolve) {
  const target = specifier.startsWith('@/') ? new URL(specifier.slice(2), root).href : specifier;
  let firstError;
  for (const ending of ['', '.js', '/index.js']) {
    try {
      return nextResolve(target + ending, context);
    } catch (error) {
      firstError ??= error;
    }
  }
  throw firstError;
}
