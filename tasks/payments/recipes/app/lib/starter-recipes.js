export const starterRecipes = [
  {
    slug: 'tomato-and-egg',
    title: '番茄炒蛋 Tomato and egg',
    summary: 'Ten minutes, one pan, and plenty of sauce for the rice.',
    price: null,
    ingredients: [
      { name: 'egg', grams: 200 },
      { name: 'tomato', grams: 350 },
      { name: 'sugar', grams: 5 },
    ],
    steps: ['Scramble the eggs softly and lift them out.', 'Cook the tomato down with the sugar.', 'Fold in the eggs.'],
  },
  {
    slug: 'red-braised-pork',
    title: '红烧肉 Red-braised pork',
    summary: 'The version that won after fourteen trials in the test kitchen.',
    price: '2.50',
    ingredients: [
      { name: 'pork belly', grams: 600 },
      { name: 'Shaoxing wine', grams: 120 },
      { name: 'soy sauce', grams: 45 },
      { name: 'sugar', grams: 40 },
    ],
    steps: ['Blanch the pork.', 'Turn it in amber caramel.', 'Braise for 80 minutes in the wine and soy, then reduce.'],
  },
];
