import * as vscode from 'vscode';
import { LOG } from '../core/messages/topics/previews';

let channel: vscode.LogOutputChannel | undefined;

/** The one place for what is worth knowing afterwards, but not worth a notification. */
export function log(): vscode.LogOutputChannel {
  channel ??= vscode.window.createOutputChannel(LOG.channel(), { log: true });
  return channel;
}
