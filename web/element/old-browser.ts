// Stands in for <n-queens> where the browser cannot draw it.
import { unsupported } from '../engine/errors.ts';

class OldBrowserNotice extends HTMLElement {
  readonly settings = {};

  constructor() {
    super();
    const notice = document.createElement('p');
    notice.textContent = unsupported('recent CSS').message;
    this.attachShadow({ mode: 'open' }).append(notice);
  }
}

customElements.define('n-queens', OldBrowserNotice);
