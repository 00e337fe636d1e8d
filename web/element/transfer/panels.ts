import { html, nothing } from 'lit';
import { isHidden, type View } from '../../formats/view.ts';
import type { Position } from '../puzzle/position.ts';
import type { Host } from '../shared/mode-element.ts';
import './export-panel.ts';
import { importPanel } from './import-panel.ts';

/** The ways in and out of a mode, for it to render in a list of panels. */
export function transferPanels(host: Host, view: View, position: Position): unknown[] {
  if (isHidden(view, 'controls')) return [];
  return [
    isHidden(view, 'import') ? nothing : importPanel(host, view),
    isHidden(view, 'export')
      ? nothing
      : html`<nq-export .host=${host} .view=${view} .position=${position}></nq-export>`,
  ];
}
