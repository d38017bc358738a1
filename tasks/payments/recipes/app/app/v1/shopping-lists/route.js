import { z } from 'zod';
import { requirePartner } from '@/lib/access';
import { PRIVATE, readBody, route } from '@/lib/http';
import { getRecipe, isFree, shoppingList } from '@/lib/recipes';

const menuSchema = z.strictObject({ recipes: z.array(z.string()).min(1).max(20) });

export const POST = route(async (request) => {
  const recipes = (await readBody(request, menuSchema)).recipes.map(getRecipe);
  if (!recipes.every(isFree)) requirePartner(request);
  return Response.json({ items: shoppingList(recipes) }, { headers: PRIVATE });
});
