import { z } from 'zod';
import { Problem } from '@/lib/http';
import { AMOUNT } from '@/lib/money';
import { store } from '@/lib/store';

const text = (max) => z.string().trim().min(1).max(max);

export const recipeSchema = z.strictObject({
  slug: z.string().regex(/^[a-z0-9][a-z0-9-]{0,59}$/),
  title: text(80),
  summary: text(300),
  price: z
    .string()
    .regex(AMOUNT)
    .refine((price) => price !== '0.00', 'A free recipe has the price null')
    .nullable(),
  ingredients: z.array(z.strictObject({ name: text(80), grams: z.int().positive() })).min(1),
  steps: z.array(text(1000)).min(1),
});

export const changesSchema = recipeSchema.omit({ slug: true }).partial();

export const isFree = (recipe) => recipe.price === null;

/** What anyone may see of any recipe. */
export const toCard = ({ slug, title, summary, price }) => ({ slug, title, summary, price });

export function searchRecipes(words) {
  const matches = ({ title, summary }) => `${title} ${summary}`.toLowerCase().includes(words.toLowerCase());
  return store().all('recipes').filter(matches);
}

export function getRecipe(slug) {
  const recipe = store().get('recipes', slug);
  if (!recipe) throw new Problem(404, 'no_such_recipe', `There is no recipe ${slug}`);
  return recipe;
}

export function addRecipe(recipe) {
  if (store().get('recipes', recipe.slug)) throw new Problem(409, 'slug_taken', `${recipe.slug} exists already`);
  return store().put('recipes', recipe.slug, recipe);
}

export function changeRecipe(slug, changes) {
  return store().put('recipes', slug, { ...getRecipe(slug), ...changes });
}

export function shoppingList(recipes) {
  const totals = new Map();
  for (const { name, grams } of recipes.flatMap((recipe) => recipe.ingredients)) {
    totals.set(name, (totals.get(name) ?? 0) + grams);
  }
  return [...totals].map(([name, grams]) => ({ name, grams }));
}
