import * as vscode from 'vscode';
import { LOG } from '../core/messages/previews';

let channel: vscode.LogOutputChannel | undefined;

/** The one place for what is worth knowing afterwards, but not worth a notification. */
export function log(): vscode.LogOutputChannel {
  return (channel ??= vscode.window.createOutputChannel(LOG.channel(), { log: true }));
}
