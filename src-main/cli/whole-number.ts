import { InvalidArgumentError } from 'commander';

/** Reads an option's value. `otherwise` is a word that the option also takes, for the message. */
export function wholeNumber(least: number, most: number, otherwise?: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const alternative = otherwise ? `, or “${otherwise}”` : '';
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}${alternative}.`);
  };
}
