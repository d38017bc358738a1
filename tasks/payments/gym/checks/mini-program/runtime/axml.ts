type Scope = Record<string, unknown>;

interface Tag {
  attributes: Record<string, string>;
  children: (Tag | string)[];
}

/** A rendered element. */
export interface View {
  attributes: Scope;
  children: (View | string)[];
}

const TOKEN_PATTERN = /<!--.*?-->|<\/[^>]*>|<[\w-]+((?:"[^"]*"|'[^']*'|[^>"'])*)>|(?:\{\{.*?\}\}|[^<])+/gs;
const ATTRIBUTE_PATTERN = /([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'))?/g;

/** AXML is neither XML nor HTML: its expressions contain unescaped `&` and `<`, and any tag may close itself. */
export function parseTemplate(axml: string): Tag {
  const root: Tag = { attributes: {}, children: [] };
  const openTags = [root];
  for (const [text, attributeText] of axml.matchAll(TOKEN_PATTERN)) {
    const parent = openTags.at(-1) ?? root;
    if (text.startsWith('</')) openTags.pop();
    else if (attributeText !== undefined) {
      const entries = [...attributeText.matchAll(ATTRIBUTE_PATTERN)].map(([, name, doubleQuoted, singleQuoted]) => [
        name,
        doubleQuoted ?? singleQuoted ?? '{{true}}',
      ]);
      const tag: Tag = { attributes: Object.fromEntries(entries), children: [] };
      parent.children.push(tag);
      if (!attributeText.endsWith('/')) openTags.push(tag);
    } else if (!text.startsWith('<!--') && text.trim()) parent.children.push(text);
  }
  return root;
}

/** As in Alipay, an unknown name, or a property of undefined, is undefined. */
function evaluateExpression(expression: string, scope: Scope): unknown {
  const nullSafeExpression = expression.replace(
    /('[^']*'|"[^"]*")|(?<=[\w$\])])\.(?=[A-Za-z_$])/g,
    (_, text) => text ?? '?.',
  );
  try {
    return new Function('scope', `with (scope) return (${nullSafeExpression});`)(new Proxy(scope, { has: () => true }));
  } catch {
    return undefined;
  }
}

function interpolateText(template: string, scope: Scope): unknown {
  const [, soleExpression] = /^\s*\{\{((?:(?!\}\}).)*)\}\}\s*$/s.exec(template) ?? [];
  if (soleExpression !== undefined) return evaluateExpression(soleExpression, scope);
  return template.replace(/\{\{(.*?)\}\}/gs, (_, expression) => String(evaluateExpression(expression, scope) ?? ''));
}

function listScopes({ attributes }: Tag, scope: Scope): Scope[] {
  const { 'a:for': list, 'a:for-item': item = 'item', 'a:for-index': index = 'index' } = attributes;
  if (list === undefined) return [scope];
  return Object.values(interpolateText(list, scope) ?? []).map((value, itemIndex) => ({
    ...scope,
    [item]: value,
    [index]: itemIndex,
  }));
}

export function renderTag(tag: Tag, scope: Scope): View {
  const entries = Object.entries(tag.attributes).map(([name, template]) => [name, interpolateText(template, scope)]);
  const view: View = { attributes: Object.fromEntries(entries), children: [] };
  let isBranchTaken = false;
  for (const child of tag.children) {
    if (typeof child === 'string') {
      view.children.push(String(interpolateText(child, scope) ?? ''));
      continue;
    }
    const { 'a:if': ifCondition, 'a:elif': elifCondition, 'a:else': elseMarker } = child.attributes;
    if ((elifCondition ?? elseMarker) !== undefined && isBranchTaken) continue;
    const childScopes = listScopes(child, scope).filter((childScope) =>
      interpolateText(ifCondition ?? elifCondition ?? '{{true}}', childScope),
    );
    isBranchTaken = childScopes.length > 0;
    view.children.push(
      ...childScopes.map((childScope) => renderTag(child, childScope)).filter(({ attributes }) => !attributes.hidden),
    );
  }
  return view;
}

export function findView(view: View | string, id: string): View | undefined {
  if (typeof view === 'string') return undefined;
  return view.attributes.id === id ? view : view.children.map((child) => findView(child, id)).find(Boolean);
}

export const getText = (view: View | string): string =>
  typeof view === 'string' ? view : view.children.map(getText).join('');
