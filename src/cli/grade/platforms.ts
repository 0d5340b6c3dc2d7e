import { parse } from 'yaml';
import { decodeSaved } from '../decode-saved.js';
import type { Entry } from './entries.js';
import type { Upload } from './handed-in.js';

export type Platform = 'Canvas' | 'Moodle' | 'Blackboard' | 'Autolab' | 'Gradescope';

/** As far as the export says. An `id` is the platform's own, except on Gradescope, where it is the university's. */
export interface Student {
  name?: string;
  id?: string;
  email?: string;
}

/** What one student, or one group, handed in at their latest attempt. */
export interface Attempt {
  platform?: Platform;
  students: Student[];
  uploads: Upload[];
  notes: string[];
}

/** What a platform's name for a file says. */
interface Label extends Student {
  platform: Platform;
  /** The same for all of a student's files. */
  key: string;
  ownName: string;
  /** Later attempts, and later files of one attempt, have higher numbers. */
  attempt?: number;
  order?: number;
  isLate?: boolean;
}

/** `TITLE_USERNAME_attempt_TIME_own name`, and a receipt, `TITLE_USERNAME_attempt_TIME.txt`. */
function blackboard({ name }: Entry): Label | undefined {
  const [, key, time, ownName = ''] = /^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/.exec(name) ?? [];
  if (!key) return undefined;
  return { platform: 'Blackboard', key, id: key.split('_').at(-1), ownName, attempt: Number(time.replaceAll('-', '')) };
}

/** `NAME_PARTICIPANT_assignsubmission_PLUGIN`: a folder, or the start of a file's name. */
function moodle(entry: Entry): Label | undefined {
  const [, key, ownName = ''] = /^(.+?)_assignsubmission_[a-z\d]+(?:_(.*))?$/.exec(entry.name) ?? [];
  if (!key) return undefined;
  const [, name, id] = /^(.*?)(?:_(\d+))?$/.exec(key)!;
  return { platform: 'Moodle', key, name, id, ownName };
}

/**
 * `VERSION_handin name`, into which the email is put before the last two parts between underscores.
 * That is at the start, unless the handin name has an underscore. Older servers give the email twice.
 */
function autolab({ name }: Entry): Label | undefined {
  const { email, version, ownName } =
    (
      /^(?<email>.+?@[^_]+)_(?:\k<email>_)?(?<version>\d+)_(?:(?:.*_)?\k<email>_)?(?<ownName>.+)$/.exec(name) ??
      /^(?<version>\d+)_(?<email>.+?@[^_]+)_(?<ownName>[^_]+_[^_]+)$/.exec(name)
    )?.groups ?? {};
  return email ? { platform: 'Autolab', key: email, id: email, email, ownName, attempt: Number(version) } : undefined;
}

/** `NAME[_LATE]_USER_FILE_own name`, or `_text.html` for an answer typed into its box. A name used before gets `-1`. */
function canvas(entry: Entry): Label | undefined {
  const [, name, late, id, file, own, typed] =
    /^(?:([^@]*?)_)??(LATE_)?(\d+|anon_[a-z\d]{5})_(?:(\d+)_(.+)|((?:text|link)\.html))$/i.exec(entry.name) ?? [];
  if (!id || entry.kind === 'folder') return undefined;
  const ownName = typed ?? own.replace(/-\d+(\.\w+)$/, '$1');
  return {
    platform: 'Canvas',
    key: `${name}/${id}`,
    name,
    id,
    ownName,
    order: Number(file ?? 0),
    isLate: Boolean(late),
  };
}

const labelOf = (entry: Entry): Label | undefined =>
  blackboard(entry) ?? moodle(entry) ?? autolab(entry) ?? canvas(entry);

const GRADESCOPE_LIST = 'submission_metadata.yml';

export const isFromPlatform = (entry: Entry): boolean => entry.name === GRADESCOPE_LIST || labelOf(entry) !== undefined;

/** Sorts an export's files by student. Whatever no platform has named is an attempt of its own. */
export async function attemptsIn(entries: Entry[]): Promise<Attempt[]> {
  const studentsByFolder = await readGradescopeList(entries);
  const filesByKey = new Map<string, { entry: Entry; label?: Label }[]>();
  for (const entry of entries.filter(({ name }) => name !== GRADESCOPE_LIST)) {
    const label = labelOf(entry);
    const key = label ? `${label.platform}/${label.key}` : entry.name;
    filesByKey.set(key, [...(filesByKey.get(key) ?? []), { entry, label }]);
  }
  return Promise.all(
    [...filesByKey.values()].map(async (files): Promise<Attempt> => {
      const [{ entry, label }] = files;
      if (label) return latestOf(files as Labelled[]);
      const students = studentsByFolder.get(entry.name);
      return { platform: students && 'Gradescope', students: students ?? [], uploads: [entry], notes: [] };
    }),
  );
}

interface Labelled {
  entry: Entry;
  label: Label;
}

async function latestOf(all: Labelled[]): Promise<Attempt> {
  const attempts = new Set(all.map(({ label }) => label.attempt ?? 0));
  const files = all
    .filter(({ label }) => (label.attempt ?? 0) === Math.max(...attempts))
    .sort((a, b) => (a.label.order ?? 0) - (b.label.order ?? 0));
  const { platform, name, id, email, isLate } = files.at(-1)!.label;
  const receipt = platform === 'Blackboard' && files.find(({ label }) => !label.ownName);
  return {
    platform,
    students: [{ name, id, email, ...(receipt && (await readReceipt(receipt))) }],
    uploads: files.map(({ entry, label }) => ({ ...entry, ownName: label.ownName })),
    notes: [...(isLate ? ['Late.'] : []), ...(attempts.size > 1 ? [`The latest of ${attempts.size} attempts.`] : [])],
  };
}

/** Its first line is `Name: Ada Byron (ab_12)`. A username may have underscores, so the file's name alone is unsure. */
async function readReceipt({ entry, label }: Labelled): Promise<Student> {
  const text = entry.kind === 'file' ? await entry.bytes().then(decodeSaved, () => '') : '';
  const [, name, id] = /^[^:\n]+: *(.*?) *\(([^()\n]+)\)\s*$/.exec(text.slice(0, 1000).split('\n')[0]) ?? [];
  return id && label.key.endsWith(`_${id}`) ? { name, id } : {};
}

type GradescopeList = Record<string, { ':submitters'?: Record<string, string | undefined>[] } | undefined>;

/** Gradescope names each folder by a number, and lists the students beside them. */
async function readGradescopeList(entries: Entry[]): Promise<Map<string, Student[]>> {
  const file = entries.find(({ name }) => name === GRADESCOPE_LIST);
  if (file?.kind !== 'file') return new Map();
  try {
    // The failsafe schema reads every value as text, so an ID keeps its leading zeros.
    const options = { schema: 'failsafe', logLevel: 'error', maxAliasCount: -1, uniqueKeys: false } as const;
    const list: GradescopeList = parse(decodeSaved(await file.bytes()), options);
    return new Map(
      Object.entries(list).map(([folder, record]) => [
        folder,
        (record?.[':submitters'] ?? []).map((each) => ({
          name: each[':name'],
          id: each[':sid'],
          email: each[':email'],
        })),
      ]),
    );
  } catch (error) {
    console.error(
      `${GRADESCOPE_LIST} cannot be read, so the rows have no names. ${(error as Error).message.split('\n')[0]}`,
    );
    return new Map();
  }
}
