export function TakeScreen(_props: { takeId: string }) {
  return null;
}
