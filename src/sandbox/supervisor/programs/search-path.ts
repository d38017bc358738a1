/** Returns the directories that the PATH assignments in `script` name, with `~` for the home directory. */
export function findPathAdditions(script: string): string[] {
  return Array.from(script.matchAll(/\bPATH=(\S{1,4096})/g), ([, value = '']) => value)
    .flatMap((value) =>
      value
        .replace(/["';]/g, '')
        .replace(/\$HOME\b|\$\{HOME\}/g, '~')
        .split(':'),
    )
    .filter((directory) => /^~?\/[\w./+-]+$/.test(directory));
}
