const ROUNDS = 31;
const ROUND_MS = 15;
const WARM_UP_MS = 400;

function microsEach(work, repeats) {
  const start = performance.now();
  for (let i = 0; i < repeats; i++) work();
  return ((performance.now() - start) * 1000) / repeats;
}

function warmUp(work) {
  let repeats = 0;
  for (const start = performance.now(); performance.now() - start < WARM_UP_MS; repeats++) work();
  return Math.ceil((repeats * ROUND_MS) / WARM_UP_MS);
}

/** The median microseconds of each work. They take turns, so that a busy machine slows them alike. */
export function medians(works, rounds = ROUNDS) {
  const repeats = works.map(warmUp);
  const times = Array.from({ length: rounds }, () => works.map((work, i) => microsEach(work, repeats[i])));
  return works.map((_, i) => times.map((round) => round[i]).sort((a, b) => a - b)[rounds >> 1]);
}

const digits = (number) => Number(number.toPrecision(3)).toLocaleString("en");
export const duration = (micros) => (micros < 1000 ? `${digits(micros)} µs` : `${digits(micros / 1000)} ms`);

/** A row of the table. `target` is `{faster}`, `{atMost}` or nothing. */
export function compared(work, micros, beside, besideMicros, { faster, atMost } = {}) {
  const ratio = micros / besideMicros;
  const result = faster || (!atMost && ratio < 1) ? `${digits(1 / ratio)}× faster` : `${digits(ratio)}× its time`;
  const target = faster ? `${faster}× faster` : atMost ? `at most ${atMost}×` : "";
  const isMissed = ratio > (atMost ?? 1 / faster);
  return [
    work,
    duration(micros),
    `${beside}, ${duration(besideMicros)}`,
    result,
    isMissed ? `${target}: **missed**` : target,
  ];
}

export function table(head, rows) {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
