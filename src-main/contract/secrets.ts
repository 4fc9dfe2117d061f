export const SHORTEST_PASSPHRASE = 12;
export const LONGEST_SECRET = 1000;

/** Crockford's base 32, which leaves out the letters that are misread as digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 24;

export const SECRET_CODE = /^[0-9A-Z]{4}(-[0-9A-Z]{4}){5}$/;

/** 120 random bits to write down: a recovery key, or the code of a handed-over file. */
export function newSecretCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(LENGTH));
  return tidyCode(Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join(''));
}

/** The one spelling of a code, however it was typed. */
export function tidyCode(typed: string): string {
  const symbols = typed
    .toUpperCase()
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1')
    .replace(/[^0-9A-Z]/g, '');
  return symbols.replace(/.{4}(?!$)/g, '$&-');
}
