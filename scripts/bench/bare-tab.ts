import type { CDPSession } from 'puppeteer-core';
import type { BoardPage } from '@/scripts/drive/pointers';

/** A tab driven over the bare debugging protocol. */
export class BareTab implements BoardPage {
  private pointer = { x: 0, y: 0, buttons: 0 };

  readonly mouse = {
    move: (x: number, y: number) => this.sendMouse('mouseMoved', { x, y }),
    down: () => this.sendMouse('mousePressed', { buttons: 1 }),
    up: () => this.sendMouse('mouseReleased', { buttons: 0 }),
  };

  constructor(
    readonly session: CDPSession,
    readonly close: () => Promise<void>,
  ) {}

  async evaluate(expression: string): Promise<unknown> {
    const reply = await this.session.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception?.description);
    return reply.result.value;
  }

  /** One of the renderer's running totals, such as `LayoutCount`. They start at the first call. */
  async metric(name: string): Promise<number> {
    await this.session.send('Performance.enable');
    const { metrics } = await this.session.send('Performance.getMetrics');
    return metrics.find((metric) => metric.name === name)!.value;
  }

  private async sendMouse(type: 'mouseMoved' | 'mousePressed' | 'mouseReleased', change: object): Promise<void> {
    this.pointer = { ...this.pointer, ...change };
    const isMove = type === 'mouseMoved';
    const button = isMove && this.pointer.buttons === 0 ? 'none' : 'left';
    await this.session.send('Input.dispatchMouseEvent', { type, ...this.pointer, button, clickCount: isMove ? 0 : 1 });
  }
}
