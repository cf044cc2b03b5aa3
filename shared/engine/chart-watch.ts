// The tick's work on the chart: the grounding alarm and the cautions.

import { transition, type AlertContext } from '../alert/alert-list';
import { causeOfAlarm, hasWorsened, hazardIn, nextAlarm, nextSeen, NO_ALARM } from '../alert/grounding-alarm';
import { dangersOn, NO_DANGERS, soonerOf, type Dangers } from '../alert/grounding-dangers';
import { noteWhereWeLie } from '../alert/own-berth';
import { alertOn } from '../alert/subject';
import type { Environment } from '../environment/environment';
import { wrap180 } from '../geo/angle';
import type { Position } from '../geo/position';
import { SECOND } from '../geo/units';
import { directionOf, lengthOf } from '../geo/vector';
import { hazardsAlong } from '../hazard/hazards';
import { bars } from '../hazard/shapes';
import type { AlertSubject } from '../protocol/alert';
import type { Hazard } from '../protocol/chart';
import { DIRECT_ROUTE_ID } from '../protocol/route';
import { cpaLimitsOf } from '../risk/funnel';
import { isPositionLost } from '../track/own-position';
import { isOwnBridge } from '../track/tracker-state';
import { clearancesOf, type Own } from './own-ship';
import { followingOf } from './route-watch';
import type { EngineState } from './state';

const LOOK_EVERY_MS = 2 * SECOND;
const CAUTION_EVERY_MS = 10 * SECOND;
/** Our rates of turning and slowing are taken over this many checks. */
const VELOCITIES_KEPT = 4;

/** Where we last lay, those that the navigator marked, and the route's end. */
function berthsOf(state: EngineState): Position[] {
  const { berths, route } = state.settings;
  const ours = isOwnBridge(state);
  // A run straight to a mark or a man overboard does not end at a berth.
  const planned = (ours || state.pinned.route) && route?.id !== DIRECT_ROUTE_ID;
  const end = planned ? route?.waypoints.at(-1) : null;
  return [state.chart.lying.lastBerth, end, ...(ours ? berths : [])].flatMap((berth) => berth ?? []);
}

function lookAhead(state: EngineState, own: Own | null, environment: Environment): void {
  const { chart, settings, time } = state;
  const shipState = own?.shipState;
  const ship = clearancesOf(state, environment);
  const { atlas } = environment;
  const { seconds } = cpaLimitsOf(settings.limits);

  let [turn, slowingMps2] = [0, 0];
  if (shipState && !own.stationary) {
    const { velocity } = shipState;
    const [earliest = velocity] = chart.velocities;
    const overS = (chart.velocities.length * LOOK_EVERY_MS) / SECOND;
    turn = wrap180(directionOf(velocity) - directionOf(earliest)) / overS || 0;
    slowingMps2 = (lengthOf(earliest) - lengthOf(velocity)) / overS || 0;
    chart.velocities = [...chart.velocities, velocity].slice(-VELOCITIES_KEPT);
  } else chart.velocities = [];
  // A position that is lost or in doubt must not make a berth of some other pier.
  if (own && own.rivals.length === 0 && !isPositionLost(state.position, time))
    noteWhereWeLie(chart.lying, atlas, ship, { ...own.plane, axis: own.axis, sog: own.reckoning.sog }, time);
  const berths = berthsOf(state);
  const following = followingOf(state, own);
  const standing = causeOfAlarm(chart.grounding, time);
  const dangersBy = (by: Own | null): Dangers =>
    by?.shipState && !by.stationary
      ? dangersOn(
          atlas,
          ship,
          { shipState: by.shipState, turn, slowingMps2, berths, following, seconds },
          standing,
        )
      : NO_DANGERS;
  const inUse = dangersBy(own);
  const dangers = (own?.rivals ?? []).map(dangersBy).reduce(soonerOf, inUse);
  const foremost = dangers.ahead ?? dangers.reached;
  if (foremost) chart.byDoubted = foremost !== (inUse.ahead ?? inUse.reached);
  chart.grounding = nextAlarm(chart.grounding, dangers, time);

  if (time % CAUTION_EVERY_MS !== 0) return;
  const ahead = shipState
    ? hazardsAlong(atlas, ship, [{ shipState, startS: 0, endS: Infinity }], own.stationary ? 0 : seconds)
    : [];
  // What lies beyond a hazard that would stop us does not matter yet.
  const first = ahead.find(({ kind, timeS }) => kind === 'uncharted' || timeS > 0);
  chart.caution = nextSeen(chart.caution, first && !bars(first, ship) ? first : null, time);
}

function cautionAbout(hazard: Hazard): AlertSubject {
  return alertOn(
    'chart',
    'caution',
    'own',
    hazard.kind === 'overhead'
      ? { code: 'air-draught-unknown', hazard }
      : { code: 'chart-ends', timeS: hazard.timeS },
  );
}

export function chartConditions(
  state: EngineState,
  context: AlertContext,
  own: Own | null,
  environment: Environment,
): AlertSubject[] {
  const { chart, time } = state;
  const before = chart.grounding;
  if (environment.atlas.isEmpty) [chart.grounding, chart.caution] = [NO_ALARM, null];
  else if (time % LOOK_EVERY_MS === 0) lookAhead(state, own, environment);
  const danger = causeOfAlarm(chart.grounding, time);
  const found: AlertSubject[] = [];
  if (danger) {
    const { byDoubted } = chart;
    const alarm = alertOn('grounding', 'alarm', 'own', {
      code: 'hazard',
      hazard: danger,
      ...(byDoubted && { byDoubted }),
    });
    if (hasWorsened(before, chart.grounding)) transition(context, alarm, 'worsens');
    found.push(alarm);
  }
  const caution = hazardIn(chart.caution, time);
  if (caution) found.push(cautionAbout(caution));
  return found;
}
