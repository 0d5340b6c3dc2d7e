import { Refusal } from '../core/refusal.js';
import { formatCount } from '../formats/numbers.js';
import { isCode, openFiles, openFolder, type PlacedFile } from './open.js';

const MOST_FILES = 20_000;

export function openDrop(data: DataTransfer): Promise<void> {
  // These are gone once the drop event has returned.
  const entries = [...data.items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  const folder = entries.find((entry) => entry.isDirectory);
  if (!folder) {
    // Only Chromium has this.
    const [item] = data.items as unknown as { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> }[];
    const files = [...data.files];
    return openFiles(files, undefined, isCode(files) ? item.getAsFileSystemHandle?.() : undefined);
  }
  return openFolder(folder.name, async () => {
    const files: PlacedFile[] = [];
    for (const entry of entries) await walk(entry, files);
    return files;
  });
}

async function walk(entry: FileSystemEntry, files: PlacedFile[]): Promise<void> {
  if (files.length > MOST_FILES) {
    throw new Refusal(
      `That folder has more than ${formatCount(MOST_FILES)} files. Drop the assignment’s folder alone.`,
    );
  }
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    files.push({ path: entry.fullPath.slice(1), blob });
  } else if (!entry.name.startsWith('.') && entry.name !== 'node_modules') {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const nextBatch = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      for (const child of batch) await walk(child, files);
    }
  }
}
