/** Makes `Math.random` and `crypto.getRandomValues` follow from `seed`, a string. */
function seedRandomness(seed) {
  // The generator is sfc32. Each function has a stream of its own, so a sound changes no id.
  function stream(name) {
    let [a, b, c, counter] = [0, 0, 0, 1];
    function next() {
      const result = (a + b + counter++) | 0;
      [a, b, c] = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + result) | 0];
      return result >>> 0;
    }
    for (const letter of `${seed} ${name}`.padEnd(seed.length + 24)) {
      a ^= letter.codePointAt(0);
      next();
    }
    return next;
  }
  const [fractions, values] = [stream("fractions"), stream("values")];
  Math.random = () => fractions() / 2 ** 32;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(values));
    return array;
  };
}

/** Moves `Date` by `shift` milliseconds. It keeps running. */
function shiftClock(shift) {
  const RealDate = Date;
  const realNow = Date.now;
  // Playwright's clock, which a test may install later, takes its readings from this function.
  const now = () => realNow() + (globalThis.__pwClock ? 0 : shift);
  RealDate.now = now;
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, given, target) =>
      Reflect.construct(RealDate, given.length ? given : [now()], target),
  });
}

function seedBrowser(seed, shift) {
  if (globalThis.origin === "null") return; // a blank tab
  // A tab counts its loads, so that a reloaded page repeats no id. A worker loads only once.
  const tab = globalThis.sessionStorage ?? {};
  tab.testLoads = Number(tab.testLoads ?? 0) + 1;
  seedRandomness(`${seed} ${location.hostname} ${tab.testLoads}`);
  if (!globalThis.__pwClock) shiftClock(shift); // unless the test has set Playwright's clock
}
