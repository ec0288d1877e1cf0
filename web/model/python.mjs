/** Calls `tests/model/runtimes.py`, which started this process and is at the other end of stdio. */
import { readSync, writeFileSync } from "node:fs";

const chunk = Buffer.alloc(1 << 16);
let queue = Promise.resolve();

/** It blocks, so that no answer's timing can change a history. Both sides write only ASCII. */
function send(message) {
  writeFileSync(1, `${JSON.stringify(message ?? null)}\n`);
  let line = "";
  while (!line.endsWith("\n")) {
    const size = readSync(0, chunk);
    if (size === 0) process.exit(1);
    line += chunk.toString("latin1", 0, size);
  }
  return JSON.parse(line);
}

/** Runs one command at a time. `now` is in milliseconds, and `worker` answers a host's calls. */
export function python(command, now, given = [], worker = undefined) {
  queue = queue.then(async () => {
    let answer = send([command, now / 1000, given]);
    while (answer.method) answer = send(await worker[answer.method](...answer.arguments));
    return answer.result;
  });
  return queue;
}
