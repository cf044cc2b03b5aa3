import { shownFrame, usePicture, type PictureState } from '../store/picture';
import { fitView, useView } from '../store/view';

/** A new picture fills up as ships report, so for this long the view keeps up with it. */
const SETTLING_MS = 15_000;

/** Changes when another log, bridge, exercise or watch is opened. */
function subjectOf(state: PictureState): string | null {
  const frame = shownFrame(state);
  const log = state.shown === 'replay' ? state.status?.log?.name : null;
  return (
    frame &&
    JSON.stringify([state.shown, frame.mode, log, frame.playback?.bridge, state.status?.training?.id])
  );
}

/** Fits the view to each new picture, until the user takes it over in `plot`. Gives back how to stop. */
export function keepFirstView(plot: HTMLElement): () => void {
  let subject: string | null = null;
  let contents = '';
  let untouched = true;
  let hadOwn = false;
  let settledAt = Infinity;

  function check(state: PictureState): void {
    const frame = shownFrame(state);
    if (!frame) return;
    if (subjectOf(state) !== subject) {
      subject = subjectOf(state);
      [contents, untouched, hadOwn, settledAt] = ['', true, false, Infinity];
    }
    if (!untouched || (!frame.own && frame.targets.length === 0)) return;
    if (settledAt === Infinity || (frame.own && !hadOwn)) settledAt = performance.now() + SETTLING_MS;
    hadOwn ||= frame.own !== null;
    if (performance.now() > settledAt) return;

    const threats = frame.targets.filter(({ dangerous }) => dangerous).length;
    const now = [frame.epoch, hadOwn, threats, Math.round(Math.log2(frame.targets.length))].join();
    if (now !== contents) fitView();
    contents = now;
  }

  const stopping = new AbortController();
  for (const type of ['pointerdown', 'wheel']) {
    plot.addEventListener(type, () => (untouched = false), {
      capture: true,
      passive: true,
      signal: stopping.signal,
    });
  }
  const stopView = useView.subscribe(({ move, follow, radarRangeNm }, before) => {
    if (move !== before.move) untouched &&= move?.type === 'fit';
    else if (follow !== before.follow || radarRangeNm !== before.radarRangeNm) untouched = false;
  });
  const stopPicture = usePicture.subscribe(check);
  check(usePicture.getState());
  return () => {
    stopping.abort();
    stopView();
    stopPicture();
  };
}
