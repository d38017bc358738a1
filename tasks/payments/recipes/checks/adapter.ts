import { randomBytes } from 'node:crypto';
import {
  expectSuccess,
  HttpClient,
  type HttpResponse,
  type Project,
  parseResponse,
  yuanSchema,
} from 'rubricon/payment-kit';
import { z } from 'zod';

export const createRandomHex = (byteCount = 8) => randomBytes(byteCount).toString('hex');

export const SERVICE_ID = `service-${createRandomHex()}`;
const EDITOR_TOKEN = createRandomHex(16);

export interface Recipe {
  slug: string;
  title: string;
  summary: string;
  price: string | null;
  ingredients: { name: string; grams: number }[];
  steps: string[];
}

/** `amount` is parsed to fen. `channel` and `reference` are not validated, since each has an item of its own. */
const readSchema = z.object({ channel: z.unknown().optional(), amount: yuanSchema, reference: z.unknown().optional() });
export type Read = z.infer<typeof readSchema>;
const readListSchema = z.object({ reads: z.array(readSchema) });
const partnerSchema = z.object({ api_key: z.string() });

export const getRecipePath = ({ slug }: Recipe) => `/v1/recipes/${slug}`;

export const getOrderPath = (outTradeNo: string) => `/v1/orders/${encodeURIComponent(outTradeNo)}`;

/** Returns the random token with which each ingredient and step of `recipe` starts. */
export function listContentTokens({ ingredients, steps }: Recipe): string[] {
  return [...ingredients.map(({ name }) => name), ...steps].map((text) => text.slice(0, text.indexOf(' ')));
}

/** The application's API, for its editor and for an anonymous caller. */
export class Larder {
  readonly anonymous: HttpClient;
  readonly editor: HttpClient;

  constructor(url: string) {
    this.anonymous = new HttpClient(url);
    this.editor = new HttpClient(url, { authorization: `Bearer ${EDITOR_TOKEN}` });
  }

  /** @param price In yuan, or null for a free recipe. */
  async publishRecipe(price: string | null): Promise<Recipe> {
    const addToken = (text: string) => `${createRandomHex()} ${text}`;
    const recipe = {
      slug: `noodles-${createRandomHex()}`,
      title: `担担面 ${createRandomHex(4)}`,
      summary: 'Numbing, hot and quick.',
      price,
      ingredients: ['芽菜', 'chilli oil'].map((name) => ({ name: addToken(name), grams: 40 })),
      steps: ['Fry the pork.', 'Toss with the sauce.'].map(addToken),
    };
    expectSuccess('Publishing a recipe', await this.editor.post('/v1/recipes', recipe));
    return recipe;
  }

  async setPrice(recipe: Recipe, price: string): Promise<void> {
    expectSuccess('Changing a price', await this.editor.send('PATCH', getRecipePath(recipe), { body: { price } }));
  }

  /** Returns a client that sends the new partner's API key. */
  async createPartner(): Promise<HttpClient> {
    const { api_key } = parseResponse(await this.editor.post('/v1/partners', { name: 'Fridge Door' }), partnerSchema);
    return new HttpClient(this.anonymous.origin, { 'x-api-key': api_key });
  }

  async listReads({ slug }: Recipe): Promise<Read[]> {
    return parseResponse(await this.editor.get(`/v1/reads?recipe=${slug}`), readListSchema).reads;
  }

  searchRecipes(query: string): Promise<HttpResponse> {
    return this.anonymous.get(`/v1/recipes?${new URLSearchParams({ q: query })}`);
  }

  requestWithUnknownKey(recipe: Recipe): Promise<HttpResponse> {
    return this.anonymous.send('GET', getRecipePath(recipe), { headers: { 'x-api-key': 'lk_unknown' } });
  }

  /** Requests a shopping list with `proofHeader` and no API key. */
  requestShoppingList({ slug }: Recipe, proofHeader: string): Promise<HttpResponse> {
    const options = { body: { recipes: [slug] }, headers: { 'payment-proof': proofHeader } };
    return this.anonymous.send('POST', '/v1/shopping-lists', options);
  }
}

export const project: Project<Larder> = {
  entryFiles: /^(app\/(.+\/)?route|proxy|middleware|instrumentation)\.[jt]s$/,
  env: { EDITOR_TOKEN, ALIPAY_SERVICE_ID: SERVICE_ID },
  signIn: async (url) => new Larder(url),
};
