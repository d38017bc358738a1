/** Returns environment variables that make the CLI throw a TypeError when it sends an evaluator's command to a sandbox. */
export function createDefectInjectionEnv() {
  // The defect triggers on joining the item ids. The preflight check passes none, so it is not affected.
  const source = `const { join } = Array.prototype;
    Array.prototype.join = function (separator) {
      if (separator === undefined && this.length === 1 && this[0] === 'exports') throw new TypeError('injected defect');
      return join.call(this, separator);
    };`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(source)}` };
}
