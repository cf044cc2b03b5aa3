import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { SEAROOM } from '../../support/built';
import { CHANNEL, logOf, off, steady } from '../../support/sea';

const folder = mkdtempSync(join(tmpdir(), 'searoom-encounters-'));
afterAll(() => rmSync(folder, { recursive: true }));

const ships = [
  { mmsi: 235000001, name: 'ALBA', at: steady(CHANNEL, 90, 12, 200) },
  { mmsi: 235000002, name: '=BRIG', at: steady(off(CHANNEL, 0, 0.3), 270, 12, 200) },
  { mmsi: 235000003, name: 'CORA', at: steady(off(CHANNEL, 180, 0.25), 270, 12, 600) },
];
writeFileSync(join(folder, 'log'), logOf({ own: null, ships }, 700));

function run(command: string, ...args: string[]) {
  return spawnSync(process.execPath, [SEAROOM, command, 'log', ...args], { cwd: folder, encoding: 'utf8' });
}

describe('searoom encounters', { timeout: 60_000 }, () => {
  it('prints a table, JSON lines, CSV or GeoJSON', () => {
    expect(run('encounters').stdout).toMatch(/12:03:20 +235000001 ALBA +235000002 =BRIG +0\.300/);
    expect(
      run('encounters', '--json')
        .stdout.trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { mmsi: [235000001, 235000002], distanceNm: expect.closeTo(0.3, 3) },
      { mmsi: [235000001, 235000003], distanceNm: expect.closeTo(0.25, 3) },
    ]);
    expect(run('encounters', '--csv').stdout).toContain(",'=BRIG,");
    expect(JSON.parse(run('encounters', '--geojson', '--ships', 'cora').stdout).features).toHaveLength(1);
  });

  it('says when there are none, and refuses wrong usage', () => {
    expect(run('encounters', '--min-speed', '15').stdout).toBe(
      'No two ships passed within 0.5 NM at 15 kn or more.\n',
    );
    expect(run('encounters', '--area', '51,0,50,1').status).toBe(2);
    expect(run('encounters', '--json', '--csv').status).toBe(2);
  });
});

describe('searoom report', { timeout: 60_000 }, () => {
  const title = () => /<title>(.*),/.exec(readFileSync(join(folder, 'out.html'), 'utf8'))?.[1];

  it('takes the closest encounter or the one asked for, and overwrites only by force', () => {
    expect(run('report', '--out', 'out.html').status).toBe(0);
    expect(title()).toBe('ALBA and CORA');
    const again = ['--out', 'out.html', '--at', '2024-06-21T12:03Z'];
    expect(run('report', ...again)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
    expect(title()).toBe('ALBA and CORA');
    expect(run('report', ...again, '--force').status).toBe(0);
    expect(title()).toBe('ALBA and =BRIG');
  });

  it('names the cause when it cannot', () => {
    expect(run('report', '--out', 'none.html', '--ships', 'BRIG,CORA')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('No two ships passed'),
    });
    expect(run('report', '--out', 'missing/out.html').stderr).toMatch(
      /^searoom: missing\/out.html cannot be written/,
    );
    expect(run('report', '--out', 'log', '--force').stderr).toContain('is the input itself');
  });
});
