import { html, type TemplateResult } from 'lit';
import { refuseAt } from './messages.ts';

/**
 * A text field for a whole number, as wide as its value. It is not of type number, which would hide "abc" from the
 * message that should name it. `submit` gets the text as typed, on Enter or on leaving the field. What it throws
 * is shown beside the field.
 */
export function numberField(
  label: string,
  value: string,
  submit: (text: string, field: Element) => unknown,
): TemplateResult {
  const onChange = async (event: Event): Promise<void> => {
    const field = event.target as HTMLInputElement;
    const typed = field.value;
    // A refused value changes nothing, so the field goes back to what is shown.
    field.value = value;
    try {
      await submit(typed, field);
    } catch (error) {
      // The next thing typed should replace the old value, not follow it.
      if (field.matches(':focus')) field.select();
      refuseAt(field, error);
    }
  };
  return html`<input class="number" part="field" type="text" inputmode="numeric" autocomplete="off" aria-label=${label}
    size=${Math.max(2, value.length)} .value=${value} .defaultValue=${value} @change=${onChange}
    @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>`;
}
