import { type Language, useLanguage } from '../../core/messages/language';
import { Page } from './page';
import { startWorker } from './startWorker';
import { listenToHost, WEBVIEW } from './webview';

useLanguage(JSON.parse(document.getElementById('language')!.textContent) as Language);
const page = new Page(WEBVIEW, startWorker);
listenToHost((message) => page.receive(message));
