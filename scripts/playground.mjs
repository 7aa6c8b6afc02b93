// The profile and the folder that `npm start` opens.
import fs from 'node:fs';
import path from 'node:path';
import { installExtension, makeProfile } from './editor.mjs';
import { root, vsix } from './project.mjs';

/** Fills the folder with the samples, keeping what was drawn there before, and returns a profile to open it with. */
export async function makePlayground(editor, folder) {
  const profile = makeProfile({
    'workbench.startupEditor': 'none',
    'workbench.secondarySideBar.defaultVisibility': 'hidden',
    'security.workspace.trust.enabled': false,
    'chat.disableAIFeatures': true,
    'git.openRepositoryInParentFolders': 'never',
  });
  const copy = (from, to) => fs.cpSync(path.join(root, from), to, { recursive: true, force: false });
  copy('media/samples', folder);
  copy('media/library', path.join(folder, 'library'));
  copy('scripts/opener', path.join(profile.extensionsFolder, 'opener'));
  await installExtension(editor, profile, vsix);
  return profile;
}
