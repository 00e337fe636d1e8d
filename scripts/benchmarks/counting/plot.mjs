const colours = ['#0a6b62', '#566365', '#a8520a', '#6b46c1', '#b9252f', '#1d64b8'];
const [left, right, top, bottom] = [70, 520, 40, 330];

/**
 * Time against N as SVG, on a logarithmic scale.
 * @param {number[]} sizes
 * @param {{ name: string, seconds: (number | undefined)[] }[]} series
 */
export function plot(sizes, series) {
  const times = series.flatMap(({ seconds }) => seconds).filter(Number.isFinite);
  const [low, high] = [Math.floor(Math.log10(Math.min(...times))), Math.ceil(Math.log10(Math.max(...times)))];
  /** @param {number} n */
  const x = (n) => Math.round(left + ((right - left) * (n - sizes[0])) / (sizes.at(-1) - sizes[0] || 1));
  /** @param {number} seconds */
  const y = (seconds) => Math.round(bottom - ((bottom - top) * (Math.log10(seconds) - low)) / (high - low));
  const grid = Array.from({ length: high - low + 1 }, (_, step) => Number(`1e${low + step}`)).map(
    (seconds) =>
      `<path d="M${left} ${y(seconds)}H${right}" stroke="#d6d6cc"/><text x="${left - 8}" y="${y(seconds) + 4}" text-anchor="end">${seconds} s</text>`,
  );
  const ticks = sizes.map((n) => `<text x="${x(n)}" y="${bottom + 22}" text-anchor="middle">N = ${n}</text>`);
  const lines = series.map(({ name, seconds }, index) => {
    const colour = colours[index % colours.length];
    const points = sizes.flatMap((n, at) => (Number.isFinite(seconds[at]) ? [[x(n), y(seconds[at])]] : []));
    const label = name.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`);
    return `<g fill="${colour}"><polyline points="${points.join(' ')}" fill="none" stroke="${colour}" stroke-width="${index ? 1.5 : 3}"/>${points.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="3.5"/>`).join('')}<text x="${right + 30}" y="${top + 10 + 22 * index}" font-weight="600">${label}</text></g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 740 370" font-family="system-ui, sans-serif" font-size="13" fill="#1c2628">
<title>Time to count on one thread</title><rect width="740" height="370" fill="#fdfcf9"/>
<text x="${left}" y="22" font-weight="600">Time to count on one thread</text>
${[...grid, ...ticks, ...lines].join('\n')}
</svg>
`;
}
