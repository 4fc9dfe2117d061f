declare module 'audio-type' {
  /** The format that a file's first bytes show. Reads the whole of the array's buffer. */
  export default function audioType(head: Uint8Array): string | undefined;
}
