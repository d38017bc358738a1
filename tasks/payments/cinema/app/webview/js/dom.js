/** Makes an element. Children that are `false` or `undefined` are left out, and text is never read as HTML. */
export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child !== false && child !== undefined));
  return element;
}

export function showProblem(error) {
  const problem = document.querySelector('#problem');
  problem.textContent = error?.message ?? '';
  problem.hidden = !error;
}

/** An event handler whose failure is shown to the customer. */
export const action = (work) => async (event) => {
  event.preventDefault();
  showProblem();
  try {
    await work(event);
  } catch (error) {
    showProblem(error);
  }
};

export const when = (time) => new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
