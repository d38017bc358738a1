import { requireEditor, requirePartner } from '@/lib/access';
import { PRIVATE, readBody, route, SHARED } from '@/lib/http';
import { recordRead } from '@/lib/reads';
import { changeRecipe, changesSchema, getRecipe, isFree } from '@/lib/recipes';

export const GET = route((request, { slug }) => {
  const recipe = getRecipe(slug);
  if (isFree(recipe)) return Response.json(recipe, { headers: SHARED });

  const partner = requirePartner(request);
  recordRead({ recipe: slug, channel: 'partner', amount: recipe.price, reference: partner.id });
  return Response.json(recipe, { headers: PRIVATE });
});

export const PATCH = route(async (request, { slug }) => {
  requireEditor(request);
  return Response.json(changeRecipe(slug, await readBody(request, changesSchema)));
});
