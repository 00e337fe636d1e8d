// Texts and files that are pasted, dropped or chosen.
import { NQueensError } from '../../engine/errors.ts';
import { decodeText, requireText, requireTextSize } from '../../engine/text.ts';

/** A text is passed around as a file too. Its name is for messages. */
export function fileOf(text: string, name: string): File {
  return new File([text], name);
}

export async function textOf(file: File): Promise<string> {
  const refuse = (what: string): never => {
    throw new NQueensError('invalid-input', `${file.name} ${what}`);
  };
  if (file.type.startsWith('image/')) refuse('is a picture, and only text can be read. Copy the text itself.');
  requireTextSize(file.size);
  const bytes = await file
    .arrayBuffer()
    .catch(() => refuse('is a folder, or cannot be read. Drop the files themselves.'));
  const text = decodeText(bytes);
  // What is no text must not be shown in the field.
  requireText(text);
  return text;
}
