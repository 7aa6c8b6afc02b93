import type * as vscode from 'vscode';
import type { Status } from '../../preview/protocol/run';
import type { Preview } from '../preview/preview';
import type { TextLink } from '../preview/textLink';

/** What the debugger needs of the preview that it controls. The debugger has no run of its own. */
export interface Debuggee extends Pick<Preview, 'run' | 'view' | 'onDidChange'> {
  readonly panel: Pick<vscode.WebviewPanel, 'onDidDispose'>;
  readonly source: { readonly uri: vscode.Uri; readonly document?: vscode.TextDocument };
  /** The page's last word on the run. */
  readonly report?: { readonly status: Status };
  readonly textLink: Pick<TextLink, 'regionsIn' | 'rangeOf'>;
}
