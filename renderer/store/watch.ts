// What the officer sets and does on the picture that is shown.

import { positionOf } from '../../shared/geo/position';
import type { Slot } from '../../shared/protocol/command';
import type { Limits, ProfileName, WatchSettings } from '../../shared/protocol/settings';
import { send } from '../link/host';
import { createAsked } from './asked';
import { currentFrame, shownFrame, usePicture, type PictureState } from './picture';
import { select } from './selection';
import { toast } from './toasts';
import { endTrial, forgetTrial } from './trial';

const DEFAULT_ANCHOR_RADIUS_M = 60;

const asked = createAsked<WatchSettings>();

const inForce = (state: PictureState): WatchSettings => shownFrame(state)?.settings ?? state.settings.watch;

export function watchSettings(): WatchSettings {
  return asked.get() ?? inForce(usePicture.getState());
}

export function useWatchSettings(): WatchSettings {
  const held = asked.use((state) => state.value);
  const settings = usePicture(inForce);
  return held ?? settings;
}

export function setWatch(change: Partial<WatchSettings>): void {
  const settings = { ...watchSettings(), ...change };
  asked.hold(settings);
  send({ type: 'set-watch', slot: usePicture.getState().shown, settings });
}

export function chooseProfile(profile: ProfileName): void {
  setWatch({ profile, limits: usePicture.getState().settings.profiles[profile] });
}

/** Limits set by hand are no longer any profile's. */
export function setLimits(limits: Limits): void {
  setWatch({ profile: null, limits });
}

export function setProfileLimits(profile: ProfileName, limits: Limits): void {
  const { settings } = usePicture.getState();
  const profiles = { ...settings.profiles, [profile]: limits };
  usePicture.setState({ settings: { ...settings, profiles } });
  send({ type: 'set-profiles', profiles });
  if (watchSettings().profile === profile) setWatch({ limits });
}

export function watchAnchorHere(): void {
  const own = currentFrame()?.own;
  const radiusM = watchSettings().anchorWatch?.radiusM ?? DEFAULT_ANCHOR_RADIUS_M;
  if (own) setWatch({ anchorWatch: { ...positionOf(own), radiusM } });
  else toast('An anchor watch needs our own position.');
}

/** What was selected in one picture, or asked of it, means nothing in the next. */
export function forgetPicture(): void {
  select(null);
  forgetTrial();
  asked.drop();
}

export function showSlot(slot: Slot): void {
  if (usePicture.getState().shown === slot) return;
  endTrial();
  forgetPicture();
  usePicture.setState({ shown: slot });
}

/** A person in the water is real: with a live watch this is never spent on a replay. */
export function markManOverboard(): void {
  if (usePicture.getState().status?.watch === 'live') showSlot('watch');
  const frame = currentFrame();
  // A second press must not move the mark away from where they fell.
  if (frame?.manOverboard) return;
  if (!frame?.own) toast('There is no position of our own to mark.');
  send({ type: 'act', slot: usePicture.getState().shown, action: { type: 'man-overboard', over: false } });
}

export function endManOverboard(): void {
  send({ type: 'act', slot: usePicture.getState().shown, action: { type: 'man-overboard', over: true } });
}
