import { once } from 'node:events';
import { dealPosition, MAX_DEAL } from '@/core/deal';
import { parseDealRequest } from '@/core/deal-request';
import type { Position } from '@/core/position';
import { MAX_POSITION_LENGTH, parsePosition, PositionError } from '@/core/position-text';
import { anyLine, shortestLine } from '@/solver/solve';
import { findVerdict } from '@/solver/verdict';

const USAGE = `Usage: npm run -s solve -- [--verdict | --par] < input

Reads a deal number or a position from each line, and prints one JSON object for each.
A position is Freecell Solver's text with "|" in place of its line ends.

  --verdict  leave out the moves
  --par      give the shortest line found, its length, and whether it is proven shortest`;

/** How long answers may wait to be written together. */
const FLUSH_MS = 50;

type Solve = (position: Position) => object;

const withMoves: Solve = (position) => {
  const { verdict, line } = anyLine(position);
  return verdict === 'winnable' ? { verdict, moves: line } : { verdict };
};

const withPar: Solve = (position) => {
  const { verdict, line, count, proven } = shortestLine(position);
  return verdict === 'winnable' ? { verdict, moves: line, par: count, proven } : { verdict };
};

const MODES = new Map<string, Solve>([
  ['', withMoves],
  ['--verdict', (position) => ({ verdict: findVerdict(position) })],
  ['--par', withPar],
]);

function readPosition(line: string): Position {
  if (/[|:]/.test(line) || line.length > MAX_POSITION_LENGTH) return parsePosition(line);
  const request = parseDealRequest(line);
  if (request.kind === 'number') return dealPosition(request.deal);
  if (request.kind === 'refused' && request.reason === 'range') {
    throw new PositionError(`A deal number is a whole number from 1 to ${MAX_DEAL}`);
  }
  if (line.trim() === '') throw new PositionError('The line is empty');
  throw new PositionError('Neither a deal number nor a position, which takes one line with "|" between its parts');
}

function answer(line: string, solve: Solve): string {
  try {
    return `${JSON.stringify(solve(readPosition(line)))}\n`;
  } catch (error) {
    if (!(error instanceof PositionError)) throw error;
    process.exitCode = 1;
    return `${JSON.stringify({ error: error.message })}\n`;
  }
}

/** Windows PowerShell and Notepad can write UTF-16, and then start with its byte order mark. */
function encodingOf(start: Buffer): string {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  return start[0] === 0xfe && start[1] === 0xff ? 'utf-16be' : 'utf-8';
}

/** The complete lines of each chunk of input. An endless line is cut to a length that is still refused. */
async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let decoder: TextDecoder | undefined;
  let unfinished = '';
  let endedInReturn = false;
  for await (const chunk of input) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    const lines = (unfinished + (endedInReturn ? text.replace(/^\n/, '') : text)).split(/\r\n?|\n/);
    endedInReturn = text.endsWith('\r');
    unfinished = lines.pop()!.slice(0, MAX_POSITION_LENGTH + 1);
    yield lines;
  }
  if (unfinished !== '') yield [unfinished];
}

async function write(text: string): Promise<void> {
  if (text !== '' && !process.stdout.write(text)) await once(process.stdout, 'drain');
}

async function solveAll(solve: Solve): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
  // A blank line is answered only once a line follows it, so that answers stay in step and a file may end in blanks.
  let blanks = 0;
  for await (const lines of readLines(process.stdin)) {
    let output = '';
    let flushed = performance.now();
    for (const line of lines) {
      if (line.trim() === '') {
        blanks++;
        continue;
      }
      for (; blanks > 0; blanks--) output += answer('', solve);
      output += answer(line, solve);
      if (performance.now() - flushed < FLUSH_MS) continue;
      await write(output);
      output = '';
      flushed = performance.now();
    }
    await write(output);
  }
}

const options = process.argv.slice(2).join(' ');
const mode = MODES.get(options);
if (mode) await solveAll(mode);
else if (options === '--help' || options === '-h') console.log(USAGE);
else {
  console.error(`Cannot use the options "${options}".\n\n${USAGE}`);
  process.exitCode = 2;
}
