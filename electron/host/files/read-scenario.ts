import type { Readable } from 'node:stream';
import type { Scenario } from '../../../shared/protocol/scenario';
import { LARGEST_SCENARIO_BYTES, parseScenario } from '../../../shared/sim/scenario-file';

/** Reads no further than it takes to know that there is too much. */
export async function readScenario(stream: Readable): Promise<Scenario> {
  let text = '';
  for await (const chunk of stream.setEncoding('utf8')) {
    if ((text += chunk).length > LARGEST_SCENARIO_BYTES) break;
  }
  return parseScenario(text);
}
