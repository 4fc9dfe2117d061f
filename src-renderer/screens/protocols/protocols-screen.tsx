export function ProtocolsScreen() {
  return null;
}
