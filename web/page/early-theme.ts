// dist/theme.js: gives the page and the tutorial their theme before the first paint.
import { habits } from './habits.ts';

const linked = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`).get('theme');
document.documentElement.dataset.theme = linked?.toLowerCase() ?? habits.read('theme') ?? 'auto';
