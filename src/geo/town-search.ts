import type { Region, Town } from './towns.js';

/** Letters that are not a plain letter with an accent. */
const PLAIN_BY_LETTER: Partial<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ł: 'l',
  ı: 'i',
  ħ: 'h',
  ə: 'a',
};
/** How many times its population a town counts for, by how well its name fits what was typed. */
const WEIGHT = { whole: 30, start: 1, within: 0.1, withRegion: 0.001 };
/** The same for one of its other names. These count for less, so that Monaco di Baviera does not hide Monaco. */
const OTHER_WEIGHT = { whole: 5, start: 0.02, within: 0, withRegion: 0 };

/** Plain lower-case words, each after a space, so that a search for " york" finds only the start of a word. */
export function keyOf(text: string): string {
  const plain = text
    .toLowerCase()
    .normalize('NFD')
    .replace(
      /[^a-z\d]/g,
      (letter) => PLAIN_BY_LETTER[letter] ?? (/[\p{M}'‘’ʻ`]/u.test(letter) ? '' : /\p{L}/u.test(letter) ? letter : ' '),
    );
  return ` ${plain.trim()}`.replace(/ +/g, ' ').replaceAll(' st ', ' saint ');
}

/** One name of a town. */
interface Entry {
  town: Town;
  key: string;
  weights: typeof WEIGHT;
}

/** Finds towns by the starts of their words, whatever the accents or letter case: "sao pa", "paris, tx", "münchen". */
export class TownSearch {
  readonly #keyByRegion = new Map<Region, string>();
  /** By the first letter of each word, so that a search reads only a few of them. */
  readonly #entriesByLetter = new Map<string, Entry[]>();

  /** `otherKeys` has a line for each of the first towns: the keys of its other names, with `|` between. */
  constructor(towns: Town[], otherKeys = '') {
    const lines = otherKeys.split('\n');
    towns.forEach((town, at) => {
      const { name, region } = town;
      if (!this.#keyByRegion.has(region)) this.#keyByRegion.set(region, keyOf(`${region.name} ${region.codes}`));
      const key = keyOf(name);
      const entry = { town, key, weights: WEIGHT };
      for (let space = 0; space >= 0; space = key.indexOf(' ', space + 1)) this.#file(key[space + 1], entry);
      for (const other of lines[at] ? lines[at].split('|') : [])
        this.#file(other[1], { town, key: other, weights: OTHER_WEIGHT });
    });
  }

  #file(letter: string, entry: Entry): void {
    const list = this.#entriesByLetter.get(letter);
    if (!list) this.#entriesByLetter.set(letter, [entry]);
    else if (list.at(-1) !== entry) list.push(entry);
  }

  /** The likeliest comes first. */
  find(text: string, most: number): Town[] {
    const typed = keyOf(text);
    const [first, ...others] = typed.split(/(?= )/);
    let best: { town: Town; score: number }[] = [];
    for (const { town, key, weights } of this.#entriesByLetter.get(typed[1]) ?? []) {
      if (!key.includes(first)) continue;
      if (!others.every((word) => key.includes(word) || this.#keyByRegion.get(town.region)!.includes(word))) continue;
      const score = (town.population + 1) * weights[fitOf(key, typed)];
      if (score <= ((best.find((each) => each.town === town) ?? best.at(most - 1))?.score ?? 0)) continue;
      best = [...best.filter((each) => each.town !== town), { town, score }];
      best.sort((a, b) => b.score - a.score).splice(most);
    }
    return best.map(({ town }) => town);
  }
}

function fitOf(key: string, typed: string): keyof typeof WEIGHT {
  if (key === typed) return 'whole';
  if (key.startsWith(typed) || typed.startsWith(`${key} `)) return 'start';
  return key.includes(typed) ? 'within' : 'withRegion';
}
