// Ways to get a text into the element and a file out of it.

/** Runs in the page: keeps each download in `downloads`, and each copied text in `copies`. */
export function catchOutput() {
  Object.assign(globalThis, { downloads: [], copies: [] });
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function click() {
    globalThis.downloads.push({ name: this.download, blob: blobs.get(this.href) });
  };
  navigator.clipboard.writeText = async (text) => void globalThis.copies.push(text);
}

/** A handle on the file that pressing the button saves. */
export async function downloaded({ page, press }, button) {
  await press(button);
  return page.waitForFunction(() => globalThis.downloads.pop(), { polling: 50, timeout: 120_000 });
}

/** Drops a file on the board, or on the page outside the element. Tells whether the drop was taken. */
export function dropFile(page, content, { outside = false } = {}) {
  return page.evaluate(
    (content, outside) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content.blob ?? content], 'dropped.txt'));
      const target = outside ? document.body : document.querySelector('n-queens').shadowRoot.querySelector('canvas');
      return !target.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, composed: true, cancelable: true }),
      );
    },
    content,
    outside,
  );
}

/** Drops files on the element. Each is given by its name, as a text or a list of bytes. */
export function dropFiles(page, files) {
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of Object.entries(files)) {
      dataTransfer.items.add(new File([Array.isArray(content) ? new Uint8Array(content) : content], name));
    }
    document.querySelector('n-queens').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, files);
}

/** Pastes into the field, as far as a script can: the browser inserts nothing by itself. */
export function paste(field, text) {
  return field.evaluate((area, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    area.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, composed: true, cancelable: true }));
  }, text);
}
