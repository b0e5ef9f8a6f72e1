import type { Request } from './protocol';
import { createServer } from './server';

const serve = createServer((reply) => self.postMessage(reply));
self.onmessage = (event: MessageEvent<Request>): void => serve(event.data);
