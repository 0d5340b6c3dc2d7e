import { Refusal } from '../core/refusal.js';
import { download, isCourseAddress, relayAllows, Unreachable } from '../formats/files/download.js';
import type { Job } from '../page/job.js';
import { RefusalWithOffer } from '../page/notices.js';
import { IS_OWN_COMPUTER } from '../page/own-address.js';
import { deleteBlob, downloadKey, loadBlob } from '../storage/blobs.js';
import type { Opened } from '../workspace/opened.js';

/** Opens what a link file leads to. The download is only worth keeping as it has read whole. */
export async function openLinkFile(
  { job, retry }: { job: Job; retry: () => void },
  address: string,
  open: (blob: Blob) => Promise<Opened>,
): Promise<Opened & { download: Blob }> {
  const key = downloadKey(address);
  const take = async (blob: Blob) => ({ ...(await open(blob)), download: blob });

  // A copy that cannot be read is only downloaded again.
  const kept = await loadBlob(key).catch(() => undefined);
  if (kept) {
    try {
      return await take(kept);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await deleteBlob(key).catch(() => {});
    }
  }

  const relay = IS_OWN_COMPUTER ? new URL('relay', location.href).href : undefined;
  if (!isCourseAddress(address) && !(relay && (await relayAllows(relay, address)))) {
    await job.ask({
      title: `Download from ${new URL(address).host}?`,
      text: `${job.name} is a link to ${address}, which is not on the course’s site.`,
      choices: ['Download'],
    });
  }

  try {
    job.report('Downloading');
    const onProgress = (received: number, total?: number): void => job.report('Downloading', total && received / total);
    return await take(await download(address, { relay, signal: job.signal, onProgress }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const reason = error.message.replace(`${address}: `, '').replace(`${job.name}: `, '');
    const text = `${job.name} is a link, and its terrain could not be downloaded. ${reason}`;
    // Saving the address by hand helps only where the page was not let at it. Otherwise it gives the same answer.
    const isWorthSaving = error instanceof Unreachable;
    throw new RefusalWithOffer({
      text,
      address: isWorthSaving ? address : undefined,
      action: { label: 'Try again', run: retry },
    });
  }
}
