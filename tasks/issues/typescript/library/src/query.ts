/** Each key has a list, because a key may be repeated. */
export type Query = Record<string, string[]>;

/** Takes an address such as `/users?page=2#top` apart. The fragment is dropped. */
export function splitAddress(address: string): { path: string; query: Query } {
  const [target = ''] = address.split('#');
  const [path = '', ...rest] = target.split('?');
  const search = new URLSearchParams(rest.join('?'));
  const keys = [...new Set(search.keys())];
  return { path, query: Object.fromEntries(keys.map((key) => [key, search.getAll(key)])) };
}

export function joinAddress(path: string, query: Query): string {
  const search = new URLSearchParams();
  for (const [key, values] of Object.entries(query)) {
    for (const value of values) search.append(key, value);
  }
  return search.size > 0 ? `${path}?${search}` : path;
}
