import { parser } from '@lezer/java';

export interface JavaNames {
  packageName: string;
  /** The classes that other files can use. */
  offered: string[];
  /** Every name in its code, comments and strings aside, but for its own classes. */
  used: Set<string>;
}

const TYPE = /^(Class|Interface|Enum|Record|AnnotationType)Declaration$/;

/** A whole class hands in the same few files of the course. */
const namesBySource = new Map<string, JavaNames>();
const MOST_REMEMBERED = 1000;

export function javaNames(source: string): JavaNames {
  if (namesBySource.size > MOST_REMEMBERED) namesBySource.clear();
  if (!namesBySource.has(source)) namesBySource.set(source, parseNames(source));
  return namesBySource.get(source)!;
}

function parseNames(source: string): JavaNames {
  const names: JavaNames = { packageName: '', offered: [], used: new Set() };
  const own: string[] = [];
  parser.parse(source).iterate({
    enter(ref) {
      const text = (): string => source.slice(ref.from, ref.to);
      if (ref.name === 'PackageDeclaration') names.packageName = text().replace(/^package|[\s;]/g, '');
      if (ref.name === 'Identifier' || ref.name === 'TypeName') names.used.add(text());
      if (ref.name !== 'Definition' || !TYPE.test(ref.node.parent!.name)) return;
      own.push(text());
      if (ref.node.parent!.parent?.type.isTop) names.offered.push(text());
    },
  });
  for (const name of own) names.used.delete(name);
  return names;
}
