import { Journal } from '@/lib/journal';
import { starterRecipes } from '@/lib/starter-recipes';

/** Next.js can load a module once for each route, so the one journal lives on `globalThis`. */
export function store() {
  globalThis.larderJournal ??= open();
  return globalThis.larderJournal;
}

function open() {
  const journal = new Journal(`${process.env.DATA_DIR ?? 'data'}/journal.jsonl`);
  if (journal.all('recipes').length === 0) {
    journal.transaction(() => {
      for (const recipe of starterRecipes) journal.put('recipes', recipe.slug, recipe);
    });
  }
  return journal;
}
