// Seeded input for the jobs.

import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** A job's input is one file, unless it is named here, with each file's share of the bytes and its kind of line. */
const FILES = {
  Join: [
    ['customers.csv', 0.1, 'Customers'],
    ['orders.csv', 0.9, 'Orders'],
  ],
  ManyFiles: Array.from({ length: 1000 }, (_, index) => [`${index}.txt`, 0.001, 'Words']),
  ManyReducers: [['data.txt', 1, 'Readings']],
  TextKeys: [['data.txt', 1, 'Readings']],
  Cleanse: [['data.txt', 1, 'Sales']],
  Tally: [['data.txt', 1, 'Words']],
};

/** Makers of one line, by kind. */
function lineMakers(seed) {
  let state = (seed * 2654435761) >>> 0 || 1;
  const random = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const below = (n) => Math.floor(random() * n);
  const several = (length, make) => Array.from({ length }, make);
  const letters = (n) => String.fromCharCode(...several(n, () => 97 + below(26)));
  const zipf = (items) => items[Math.floor(items.length ** random()) - 1];
  const words = several(50000, () => letters(2 + below(8)));
  const common = words.slice(0, 200);
  const countries = common.map((word) => word.toUpperCase());
  const products = several(5000, () => below(1e5));
  const two = (n) => String(1 + below(n)).padStart(2, '0');
  const time = () => `${two(23)}:${two(59)}:${two(59)}`;
  const date = () => `${2020 + below(4)}-${two(12)}-${two(28)}`;
  const price = () => `${below(500)}.${two(99)}`;
  const phrase = (length, from = words) => several(length, () => zipf(from)).join(' ');
  const page = () => `/${zipf(common)}${below(3)}/${zipf(words)}.${zipf(['html', 'png', 'css', 'js', 'pdf'])}`;
  let customers = 0;
  return {
    Words: () => phrase(6 + below(10)),
    Readings: () => `ST${10000 + below(2000)}\t${1950 + below(70)}-${two(12)}-${two(28)}\t${below(900) - 400}`,
    Averages: () =>
      [below(1e7), 1963 + below(37), zipf(countries), zipf(words), below(999), below(9) ? below(60) : ''].join(),
    Sorted: () => `${letters(12)}\t${letters(6).repeat(15).slice(0, 86)}`,
    Logs: () =>
      `10.${below(256)}.${below(256)}.${below(256)} - - [${two(28)}/Mar/2024:${time()} +0000] ` +
      `"${below(9) ? 'GET' : 'POST'} ${page()} HTTP/1.1" ${zipf([200, 304, 404, 500, 302])} ${below(9) ? below(1e5) : '-'}`,
    Baskets: () => `${below(50000)} ${phrase(2 + below(12), products)}`,
    Sales: () => [`${date()} ${time()}`, zipf(common), phrase(3), price()].join(),
    Stripes: () => `${phrase(6 + below(10))}\t${phrase(2 + below(4), common)}`,
    Customers: () => [customers++, phrase(2), zipf(countries)].join(),
    Orders: () => [below(customers), date(), phrase(3), price()].join(),
    OneKey: () => 1e8 + below(9e8),
  };
}

/** Writes about `bytes` of input, or for a small job exactly `lines` lines a file, into FOLDER/input. */
export function writeInput(job, folder, { seed, bytes, lines }) {
  const makers = lineMakers(seed);
  mkdirSync(folder, { recursive: true });
  mkdirSync(join(folder, 'input')); // It throws rather than add to an earlier input.
  for (const [name, share, kind] of FILES[job] ?? [['data.txt', 1, job]]) {
    const append = (length) => {
      const text = `${Array.from({ length }, makers[kind]).join('\n')}\n`;
      appendFileSync(join(folder, 'input', name), text);
      return text.length;
    };
    if (lines) append(lines);
    else for (let left = bytes * share; left > 0; ) left -= append(left > 1e5 ? 500 : 5);
  }
}
