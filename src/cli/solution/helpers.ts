import { extname } from 'node:path';
import type { StudentCode } from '../../check/engine/runner.js';
import { javaNames } from './java-names.js';
import { languageOf, MOST, stemOf, type SourceFile } from './source-files.js';

/** The solution, with the files beside it that it uses. The rest, such as a driver, may need what we do not have. */
export function withHelpers(solution: SourceFile, files: SourceFile[]): StudentCode {
  const language = languageOf(solution.name);
  const isRenamed = ({ name }: SourceFile): number => Number(name !== stemOf(name) + extname(name));
  const beside = files
    .filter(({ folder, name }) => folder === solution.folder && languageOf(name) === language)
    .filter(({ name }) => stemOf(name) !== stemOf(solution.name) || extname(name) === '.h')
    .slice(0, MOST.sources)
    .reverse()
    .sort((a, b) => isRenamed(a) - isRenamed(b));

  const others = new Map<string, string>();
  const taken = [solution];
  for (const user of taken) {
    for (const file of beside) {
      const key = language === '.java' ? stemOf(file.name) : stemOf(file.name) + extname(file.name);
      if (others.has(key) || !(language === '.java' ? usesClassOf(user, file, taken) : mentions(user, file))) continue;
      others.set(key, file.text());
      taken.push(file);
    }
  }
  return { source: solution.text(), others: Object.fromEntries(others) };
}

function usesClassOf(user: SourceFile, file: SourceFile, taken: SourceFile[]): boolean {
  const { packageName, used } = javaNames(user.text());
  const other = javaNames(file.text());
  // A second file with the same class is an old copy, which would not compile beside the first.
  const isCopy = taken.some((each) => javaNames(each.text()).offered.some((name) => other.offered.includes(name)));
  return (
    other.packageName === packageName && !isCopy && [stemOf(file.name), ...other.offered].some((name) => used.has(name))
  );
}

/** Other languages load a file only where they name it, so one too many does no harm. */
const mentions = (user: SourceFile, file: SourceFile): boolean => user.text().split(/\W+/).includes(stemOf(file.name));
