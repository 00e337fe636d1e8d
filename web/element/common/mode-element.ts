import type { PropertyDeclarations, PropertyValues } from 'lit';
import { isHidden, type Panel } from '../../formats/panels.ts';
import { sameBoard, type View } from '../../formats/view.ts';
import { InnerElement } from './inner-element.ts';
import type { Memory } from './memory.ts';

/** What a mode may ask of the `<n-queens>` that it is in. */
export interface Host {
  readonly element: HTMLElement;
  /** What should outlast a reload of the site's page, but is no part of a link. An embedded element keeps nothing. */
  memory(): Memory;
  /** `replace` is for changes that should not add to the browser's history, such as the steps of a playing lesson. */
  change(patch: Partial<View>, options?: { replace?: boolean }): void;
  /**
   * Shows the error, and fires `nq-error`. With the `control` that caused it, the message stands beside that until the
   * reader's next action. Without, it is about the whole view, and stays above it until the view changes.
   */
  report(error: unknown, control?: Element): void;
  /** Takes away the message for an error that was reported, if that is still on show. */
  withdraw(error: unknown): void;
  /** Whether the reader may switch the panel on and off. What the author of an embed has hidden is not on offer. */
  offers(panel: Panel): boolean;
  /** Says it to screen readers. */
  announce(text: string): void;
  fire(type: 'nq-step' | 'nq-result' | 'nq-error', detail: object): void;
}

/**
 * One of the modes. It is created when its `<n-queens>` is first seen, and never used again once disconnected.
 * It keeps nothing that belongs in a link: it asks the host for a change, and is given a new view.
 */
export abstract class ModeElement extends InnerElement {
  static override properties: PropertyDeclarations = { view: {}, visible: {} };

  declare host: Host;
  declare view: View;
  /** Whether any of it is on screen. */
  declare visible: boolean;

  /** Whether its board has queens that the view lacks, and that a link or a snippet would therefore lose. */
  get showsMoreThanView(): boolean {
    return false;
  }

  play?(): void;
  pause?(): void;
  seek?(step: number): void;
  /** Changes the view to a short exercise from the step on show. */
  proposeExercise?(): void;

  protected shows(panel: Panel): boolean {
    return !isHidden(this.view, panel);
  }

  /** For `willUpdate`: whether the board, or any of these names, is new. */
  protected isNew(changes: PropertyValues, ...names: (keyof View)[]): boolean {
    if (!changes.has('view')) return false;
    const old: View | undefined = changes.get('view');
    return !sameBoard(old, this.view) || names.some((name) => old?.[name] !== this.view[name]);
  }
}
