import electron from 'electron';
import { parseLaunch, printNotice } from './cli/launch';
import { homeFolder, thisInstallation } from './host/folders';
import { startDesktop } from './shell/desktop';

// Nothing is awaited here: Electron is not ready until this module has finished.
startDesktop(electron, {
  process,
  installation: thisInstallation(),
  home: homeFolder(),
  launch: parseLaunch(process.argv.slice(process.defaultApp ? 2 : 1)),
  onNotice: printNotice,
});
