import { EMOTIONS, type Emotion, type PerEmotion } from '../emotion.ts';

/** What a take's name suggests. The therapist confirms it. */
export interface ProposedLabel {
  readonly emotion: Emotion | null;
  /** Counted from 1. */
  readonly sentence: number | null;
}

/** English, Spanish and German, without accents, and the abbreviations that corpora use. */
const EMOTION_WORDS: PerEmotion<RegExp> = {
  neutral: /^(neu|neut|neutr[aeo]?|neutral(e[mnrs]?|ly|idad)?|normal|sachlich)$/,
  happy:
    /^(hap|happy|happily|happiness|joy|joyful|cheerful|feliz|felices|felicidad|alegres?|alegria|content[ao]|froh|fro?e?hlich(e[mnrs]?|keit)?|freude|freudig|glue?ck(lich(e[mnrs]?)?)?)$/,
  sad: /^(sad|sadly|sadness|tristes?|tristeza|trauer|traurig(e[mnrs]?|keit)?)$/,
  angry:
    /^(ang|angry|angrily|anger|enfad(o|ad[ao])|enoj(o|ad[ao])|ira|rabia|colera|wut|wue?tend(e[mnrs]?)?|ae?rger(lich)?|verae?rgert|zorn(ig)?|boe?se)$/,
};
/** A take that is named for one of these must not get the emotion of its folder. */
const OTHER_EMOTIONS =
  /^(fea|fear(ful)?|dis|disgust(ed)?|bored(om)?|surprised?|miedo|asco|sorpresa|aburrid[ao]|angst|ekel|langeweile)$/;
const SENTENCE_NUMBER = /\b(?:sentence|sent|item|frase|oracion|satz) (?:no? |nr |num )?(\d+)\b/;
/** EMO-DB's names, such as 03a01Fa, give the emotion by its German initial. */
const BERLIN_NAME = /^(\d\d)([ab])(\d\d)([AEFLNTW])([a-f])$/;
const BERLIN_EMOTIONS = {
  A: 'angst',
  E: 'ekel',
  F: 'freude',
  L: 'langeweile',
  N: 'neutral',
  T: 'trauer',
  W: 'wut',
};
/** No protocol is longer; a higher number counts something else. */
export const MOST_SENTENCES = 30;

const byNumberThenLetter = new Intl.Collator('en', { numeric: true });

/**
 * Proposes labels for a batch. Each take is given by its names, the nearest first: its own without the
 * extension, then those of its folders. `sentences` are the protocol's, which a name may quote.
 */
export function proposeLabels(
  takes: readonly (readonly string[])[],
  sentences: readonly string[] = [],
): ProposedLabel[] {
  // The takes of a folder or of a recording share most of their names.
  const readings = new Map([...new Set(takes.flat())].map((name) => [name, readName(name)]));
  const read = takes.map((names) => names.flatMap((name) => readings.get(name) ?? []));
  const emotions = read.map((names) => names.find(({ emotion }) => emotion !== undefined)?.emotion ?? null);
  // A stray file among labelled ones follows no pattern of theirs, and must not disturb the count.
  const hasEmotions = emotions.some(Boolean);
  const counted = numberSentences(
    read.map((names, i) =>
      hasEmotions && !emotions[i] ? [] : names.toReversed().flatMap(({ rest }) => rest),
    ),
    emotions,
    sentences.length > 0,
  );
  const quotes = sentences.map((sentence) => ` ${wordsOf(sentence).join(' ')} `);
  return read.map((names, i) => {
    const texts = names.map(({ text }) => text);
    const quoted = quotes.findIndex((quote) => texts[0].includes(quote)) + 1;
    const stated = Number(SENTENCE_NUMBER.exec(texts.join('/'))?.[1]);
    return { emotion: emotions[i], sentence: quoted || (isSentenceNumber(stated) ? stated : counted[i]) };
  });
}

/** What is left of a folder's name without the words and numbers that label the takes in it. */
export function withoutLabel(name: string): string {
  const words = wordsOf(name);
  if (!words.some(namesAnEmotion) && !SENTENCE_NUMBER.test(words.join(' '))) return name;
  const rest = words.join(' ').replace(SENTENCE_NUMBER, '').split(' ');
  return rest.filter((word) => /\D/.test(word) && !namesAnEmotion(word)).join(' ');
}

const isSentenceNumber = (value: number) => value >= 1 && value <= MOST_SENTENCES;

export function wordsOf(name: string): string[] {
  const berlin = BERLIN_NAME.exec(name);
  if (berlin) {
    const [, speaker, series, text, initial, version] = berlin;
    return [speaker, series + text, BERLIN_EMOTIONS[initial as keyof typeof BERLIN_EMOTIONS], version];
  }
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '');
  return (plain.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{L}+|\d+/gu) ?? []).map((word) =>
    word.toLowerCase().replace(/^0+(?=\d)/, ''),
  );
}

function namesAnEmotion(word: string): boolean {
  return OTHER_EMOTIONS.test(word) || EMOTIONS.some((emotion) => EMOTION_WORDS[emotion].test(word));
}

/** `emotion` is undefined for a name that leaves it to its folder, and null for one that is unclear. */
function readName(name: string): { text: string; rest: string[]; emotion: Emotion | null | undefined } {
  const words = wordsOf(name);
  const rest = words.filter((word) => !namesAnEmotion(word));
  const named = EMOTIONS.filter((emotion) => words.some((word) => EMOTION_WORDS[emotion].test(word)));
  const isClear = named.length === 1 && !words.some((word) => OTHER_EMOTIONS.test(word));
  return {
    text: ` ${words.join(' ')} `,
    rest,
    emotion: isClear ? named[0] : rest.length < words.length ? null : undefined,
  };
}

/**
 * A name may hold a date, a patient's number and an attempt as well. The sentence is the word,
 * at one place from the start or from the end, that varies most among the takes of an emotion.
 */
function numberSentences(
  words: readonly string[][],
  emotions: readonly (Emotion | null)[],
  hasProtocol: boolean,
): (number | null)[] {
  const groups = [...Map.groupBy(emotions.keys(), (i) => emotions[i]).values()].filter((group) =>
    group.some((i) => words[i].length > 0),
  );
  const longest = Math.max(0, ...words.map(({ length }) => length));
  const places = Array.from({ length: 2 * longest }, (_, i) => (i < longest ? -1 - i : i - longest));
  const readings = places.map((place) => {
    const values = words.map((name) => name.at(place));
    const perGroup = groups.map((group) => distinct(group.map((i) => values[i])));
    const variety = perGroup.reduce((sum, { length }) => sum + length, 0);
    return { values, perGroup, variety, all: distinct(values) };
  });
  // Among equals, the word that the emotions share is the sentence, and the other a running number.
  const best = readings.toSorted((a, b) => b.variety - a.variety || a.all.length - b.all.length).at(0);
  if (!best || best.variety <= groups.length) return words.map(onlyNumberIn);

  const { values, perGroup, variety, all } = best;
  const isRunning = groups.length > 1 && all.length === variety;
  const numberOf = (value: string) => Number(value) + (all.includes('0') ? 1 : 0);
  const areNumbers = 2 * all.map(numberOf).filter(isSentenceNumber).length > all.length;
  const areEven = perGroup.every(({ length }) => length === perGroup[0].length);
  return values.map((value, i) => {
    if (value === undefined) return null;
    if (!isRunning && areNumbers) return isSentenceNumber(numberOf(value)) ? numberOf(value) : null;
    // The alphabet tells sentences apart, but not which of a protocol's they are.
    if (hasProtocol && Number.isNaN(Number(value))) return null;
    // With a take missing, counting would shift all those after it.
    if (isRunning && !areEven) return null;
    const order = isRunning ? perGroup[groups.findIndex((group) => group.includes(i))] : all;
    return order.length <= MOST_SENTENCES ? order.indexOf(value) + 1 : null;
  });
}

function distinct(values: readonly (string | undefined)[]): string[] {
  return [...new Set(values)].filter((value) => value !== undefined).sort(byNumberThenLetter.compare);
}

/** With nothing to compare it with, only a lone number at a name's end is trusted. */
function onlyNumberIn(words: readonly string[]): number | null {
  const [before, last] = [words.at(-2), words.at(-1)].map(Number);
  return isSentenceNumber(last) && Number.isNaN(before) ? last : null;
}
