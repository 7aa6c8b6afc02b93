import { type Language, useLanguage } from '../../core/messages/language';
import { connectToHost, reportFocus } from './host';
import { Page } from './page';

useLanguage(JSON.parse(document.getElementById('language')!.textContent) as Language);
const page = new Page();
connectToHost((message) => page.fromHost(message));
reportFocus();
