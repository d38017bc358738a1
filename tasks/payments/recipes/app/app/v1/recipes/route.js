import { requireEditor } from '@/lib/access';
import { readBody, route, SHARED } from '@/lib/http';
import { addRecipe, recipeSchema, searchRecipes, toCard } from '@/lib/recipes';

export const GET = route((request) => {
  const recipes = searchRecipes(new URL(request.url).searchParams.get('q') ?? '');
  return Response.json({ recipes: recipes.map(toCard) }, { headers: SHARED });
});

export const POST = route(async (request) => {
  requireEditor(request);
  return Response.json(addRecipe(await readBody(request, recipeSchema)), { status: 201 });
});
