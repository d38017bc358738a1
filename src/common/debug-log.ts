// The debug log. The CLI prints it with --verbose, and the Action passes it to `core.debug`.
let writeMessage: ((message: string) => void) | undefined;
let redactSecrets = (message: string) => message;

/** Enables the debug log. Until this is called, messages are discarded. */
export function setDebugWriter(writer: (message: string) => void): void {
  writeMessage = writer;
}

/** Applies `redactor` to every subsequent message. */
export function setDebugRedactor(redactor: (message: string) => string): void {
  redactSecrets = redactor;
}

export function logDebug(message: string): void {
  writeMessage?.(redactSecrets(message));
}
