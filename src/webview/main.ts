import { connectToHost, reportFocus } from './host';
import { Page } from './page';

const page = new Page();
connectToHost((message) => page.fromHost(message));
reportFocus();
