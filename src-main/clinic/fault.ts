/** An error's kind and where it arose, without its message, which could quote a name or a path. */
export function describeFault(error: unknown): string {
  if (!(error instanceof Error)) return `a thrown ${typeof error}`;
  const code = 'code' in error && typeof error.code === 'string' ? ` ${error.code}` : '';
  const stack = error.stack ?? '';
  const messageAt = stack.indexOf(error.message);
  const afterMessage = messageAt < 0 ? '' : stack.slice(messageAt + error.message.length);
  const places = afterMessage.match(/[\w.-]+\.[cm]?[jt]s:\d+:\d+/g) ?? [];
  return `${error.name}${code} at ${places.join(' < ')}`;
}
