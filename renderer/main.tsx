import './link/no-eval';
import './theme/theme.css';
import './controls/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { currentMode } from './store/mode';
import { dropSecondPresses } from './store/second-press';
import { JoinPage } from './join/join-page';
import { handleKey, releaseFocus } from './keys/handle-key';
import { MENU_ITEMS } from './keys/menu-items';
import { stopReconnecting } from './link/host';
import { listenToHost } from './store/receive';
import { isJoinPage, rejoinClass } from './link/join';
import { followShipSignals } from './sound/ship-signals';
import { startSounder } from './sound/sounder';
import { followAlerts } from './store/alerts';
import { followCharts } from './store/charts';
import { followEncounters } from './store/encounters';
import { followExercises } from './store/exercise';
import { followPlotting } from './store/plotting';
import { followLogIndex } from './store/log-index';
import { followLookout } from './store/lookout';
import { usePicture } from './store/picture';
import { followPort } from './store/port';
import { keepOverReload } from './store/reload';
import { followReviews } from './store/reviews';
import { keepRouteChecked } from './store/route-check';
import { followRoutes } from './store/routes';
import { followThreats } from './store/threats';
import { followTides } from './store/tides';
import { openOnTheWorst } from './store/triage';
import { askBeforeLeaving } from './store/unsaved';
import { followWindow } from './store/window';
import { applyPalette } from './theme/tokens';

// Until the host's settings arrive, the page keeps the palette that it was served with.
usePicture.subscribe(({ status, settings }, before) => {
  if (status && (settings !== before.settings || !before.status)) {
    applyPalette(settings.display.palette, settings.display.brightness);
  }
});

dropSecondPresses();

const root = createRoot(document.querySelector('#root') as Element);

function start(): void {
  // None of these depends on React, so no fault in a panel can stop an alarm from sounding or being answered.
  followAlerts();
  followThreats();
  keepOverReload();
  askBeforeLeaving();
  listenToHost((item) => MENU_ITEMS[item]());
  addEventListener('keydown', handleKey);
  addEventListener('click', releaseFocus);

  followLogIndex();
  followEncounters();
  followReviews();
  followPort();
  openOnTheWorst();
  followCharts();
  followRoutes();
  keepRouteChecked();
  followTides();
  followExercises();
  followPlotting();
  followLookout();
  followShipSignals();
  followWindow();

  root.render(<App />);
  startSounder();
}

// A trainee with no exercise has been dismissed, or the class is closed.
usePicture.subscribe(({ status }) => {
  if (currentMode().role !== 'trainee' || status?.training) return;
  stopReconnecting();
  removeEventListener('keydown', handleKey);
  root.render(<JoinPage dismissed onJoined={() => location.reload()} />);
});

if (isJoinPage())
  void rejoinClass().then((seated) => (seated ? start() : root.render(<JoinPage onJoined={start} />)));
else start();
