import type { AisMessage, Dimensions, Eta } from '../ais/message';

/** What a station says of herself, gathered from whichever messages carry it. */
export interface Identity {
  name: string | null;
  callSign: string | null;
  imo: number | null;
  shipType: number | null;
  aidType: number | null;
  dimensions: Dimensions | null;
  draughtM: number | null;
  destination: string | null;
  eta: Eta | null;
  motherMmsi: number | null;
  virtual: boolean;
  offPosition: boolean;
}

export function unknownIdentity(): Identity {
  return {
    name: null,
    callSign: null,
    imo: null,
    shipType: null,
    aidType: null,
    dimensions: null,
    draughtM: null,
    destination: null,
    eta: null,
    motherMmsi: null,
    virtual: false,
    offPosition: false,
  };
}

/** Bow and port offsets of zero give the size but not the antenna's place; amidships errs least. */
function placed(dimensions: Dimensions | null): Dimensions | null {
  if (!dimensions || dimensions.toBowM > 0 || dimensions.toPortM > 0) return dimensions;
  const halfLengthM = dimensions.toSternM / 2;
  const halfBeamM = dimensions.toStarboardM / 2;
  return { toBowM: halfLengthM, toSternM: halfLengthM, toPortM: halfBeamM, toStarboardM: halfBeamM };
}

/** A field that a message leaves empty keeps what was known, except for the voyage's, which do lapse. */
export function learnIdentity(identity: Identity, message: AisMessage): void {
  if (message.type !== 5 && message.type !== 19 && message.type !== 21 && message.type !== 24) return;
  identity.name = message.name ?? identity.name;
  identity.dimensions = placed(message.dimensions) ?? identity.dimensions;
  if (message.type === 21) {
    identity.aidType = message.aidType;
    identity.virtual = message.virtual;
    identity.offPosition = message.offPosition ?? false;
    return;
  }
  identity.shipType = message.shipType ?? identity.shipType;
  if (message.type === 19) return;
  identity.callSign = message.callSign ?? identity.callSign;
  if (message.type === 24) {
    identity.motherMmsi = message.motherMmsi ?? identity.motherMmsi;
    return;
  }
  identity.imo = message.imo ?? identity.imo;
  identity.draughtM = message.draughtM;
  identity.destination = message.destination;
  identity.eta = message.eta;
}
