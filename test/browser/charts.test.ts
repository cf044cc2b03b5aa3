// One file, so that all these share one browser.

import { afterAll, afterEach, beforeAll, describe } from 'vitest';
import { drawingTests } from './charts/drawing';
import { hazardTests } from './charts/hazards';
import { managerTests } from './charts/manager';
import { routeTests } from './charts/routes';
import { closeBrowser, endTest, openBrowser } from './panels/bridge';

beforeAll(openBrowser);
afterEach(endTest);
afterAll(closeBrowser);

describe('drawing', () => {
  drawingTests();
});
describe('the chart manager', () => {
  managerTests();
});
describe('hazards', () => {
  hazardTests();
});
describe('routes', () => {
  routeTests();
});
