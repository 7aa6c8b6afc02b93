/** Launches the runners that the build puts beside the bundle. The extension knows this module as `host:launch`. */
import path from 'node:path';
import { launcher } from './launch';

export default launcher(path.join(__dirname, 'runners'));
