// dist/page.js: the site's one script. It has all that n-queens.js has, and the page around the element.
import '../script.ts';

// The offline file carries this script too, but has no page around its element.
if (document.querySelector('n-queens[whole-page]')) require('./main.ts');
