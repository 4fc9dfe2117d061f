export function ReferencesScreen() {
  return null;
}
