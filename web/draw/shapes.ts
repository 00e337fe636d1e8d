// SVG path data in a box of 100 by 100. Every part runs clockwise, so that overlaps fill solidly.
function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0a${radius} ${radius} 0 0 1 ${-2 * radius} 0z`;
}

const crown = 'M17 36L33 53L33.5 25L44 49L50 20L56 49L66.5 25L67 53L83 36L71 69Q50 64 29 69z';
const base = 'M29 73Q50 68 71 73L73 80Q74 84 70 84H30Q26 84 27 80z';
const pearls =
  circle(17, 34, 4.6) + circle(33.5, 23, 4.6) + circle(50, 18, 5) + circle(66.5, 23, 4.6) + circle(83, 34, 4.6);

export const queenShape = crown + base + pearls;
export const discShape = circle(50, 50, 46);
export const diamondShape = 'M50 -5L105 50L50 105L-5 50z';
