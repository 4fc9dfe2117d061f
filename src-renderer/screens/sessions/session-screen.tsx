export function SessionScreen(_props: { sessionId: string }) {
  return null;
}
