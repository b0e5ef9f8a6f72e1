import type { Page } from '@playwright/test';

/** From 0 to 255: the brightest of three points in the margins, where no card or control is. */
async function marginBrightness(png: string) {
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
  canvas.drawImage(image, 0, 0);
  const brightnessAt = (y: number) => Math.min(...canvas.getImageData(1, y, 1, 1).data.slice(0, 3));
  return Math.max(...[1, image.height >> 1, image.height - 2].map(brightnessAt));
}

/** Films a tab, with the CPU slowed six times, and gives the brightness of each frame. */
export async function filmSlowly(page: Page, scene: () => Promise<void>) {
  const session = await page.context().newCDPSession(page);
  const frames: string[] = [];
  session.on('Page.screencastFrame', ({ data, sessionId }) => {
    frames.push(data);
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await session.send('Page.startScreencast', { format: 'png', maxWidth: 340 });
  await scene();
  await session.send('Page.stopScreencast');
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.detach();
  return Promise.all(frames.map((frame) => page.evaluate(marginBrightness, frame)));
}
