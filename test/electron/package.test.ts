// electron-builder's own work on our configuration, round a few bytes that stand in for Electron's binary.

import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { extractFile, listPackage } from '@electron/asar';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BUILT } from '../support/built';

const ROOT = resolve(import.meta.dirname, '../..');

/** The mark by which fuses are found, their version and their number. A character for each follows. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09';

interface Lock {
  packages: Record<string, { dev?: boolean; license?: string }>;
}

/** The project as a user would have it once built, less the libraries that only the build needs. */
function copyProject(to: string) {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')) as Lock;
  const libraries = Object.keys(packages).filter(
    (path) => path && !packages[path]?.dev && existsSync(join(ROOT, path)),
  );
  const own = ['package.json', 'package-lock.json', 'electron-builder.yml', 'LICENSE', 'electron', 'docs'];
  for (const path of [...own, ...libraries, 'node_modules/electron/package.json']) {
    cpSync(join(ROOT, path), join(to, path), { recursive: true });
  }
  for (const part of ['cli', 'main', 'preload', 'worker', 'charts', 'renderer']) {
    cpSync(join(BUILT, part), join(to, 'out', part), { recursive: true });
  }
}

describe.skipIf(process.platform !== 'linux')('the Linux package', () => {
  let project: string;
  const packaged = (path: string) => join(project, 'dist/packages/linux-unpacked', path);
  const held = () => listPackage(packaged('resources/app.asar'), { isPack: false });

  beforeAll(async () => {
    project = mkdtempSync(join(tmpdir(), 'searoom-'));
    copyProject(project);
    mkdirSync(join(project, 'stand-in/resources'), { recursive: true });
    writeFileSync(join(project, 'stand-in/electron'), `${FUSE_WIRE}101100011`);
    const builder = join(ROOT, 'node_modules/electron-builder/cli.js');
    await promisify(execFile)(
      process.execPath,
      [builder, '--linux', '--x64', '--dir', '-c.electronDist=stand-in'],
      {
        cwd: project,
        env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
      },
    );
  }, 180_000);
  afterAll(() => rmSync(project, { recursive: true, force: true }));

  test('holds the main process, the preload, the workers and the page, and no source', () => {
    const manifest = extractFile(packaged('resources/app.asar'), 'package.json').toString();
    const { main } = JSON.parse(manifest) as { main: string };
    const parts = [
      `/${main}`,
      '/out/preload/preload.cjs',
      '/out/worker/worker.cjs',
      '/out/charts/charts.cjs',
      '/out/renderer/index.html',
      '/out/renderer/LICENSES.md',
    ];
    expect(held()).toEqual(expect.arrayContaining([...parts, '/LICENSE', '/docs/third-party.md']));
    expect(
      held().filter((path) =>
        /^\/(electron|docs\/(?!third-party)|stand-in|out\/cli|node_modules\/electron)\b/.test(path),
      ),
    ).toEqual([]);
  });

  test('holds serialport, with its native drivers outside the archive', () => {
    const drivers = held().filter((path) => path.endsWith('.node'));
    expect(held()).toContain('/node_modules/serialport/package.json');
    expect(drivers).toContainEqual(expect.stringContaining('linux-x64'));
    expect(drivers.filter((path) => !existsSync(packaged(`resources/app.asar.unpacked${path}`)))).toEqual([]);
  });

  test('holds GDAL and SQLite, with their licences', () => {
    const gdal = ['gdal3.node.js', 'gdal3WebAssembly.wasm', 'gdal3WebAssembly.data'];
    const paths = [
      ...gdal.map((file) => `gdal3.js/dist/package/${file}`),
      'gdal3.js/LICENSE',
      'node-sqlite3-wasm/dist/node-sqlite3-wasm.wasm',
      'node-sqlite3-wasm/LICENSE',
    ];
    expect(held()).toEqual(expect.arrayContaining(paths.map((path) => `/node_modules/${path}`)));
  });

  test('has its fuses set', () => {
    const fuses = readFileSync(packaged('searoom'), 'latin1').slice(FUSE_WIRE.length);
    const [runAsNode, , nodeOptions, nodeInspect, asarIntegrity, onlyFromAsar, , filePrivileges, wasmTraps] =
      fuses;
    expect([runAsNode, nodeOptions, nodeInspect, filePrivileges]).toEqual(['0', '0', '0', '0']);
    expect([asarIntegrity, onlyFromAsar, wasmTraps]).toEqual(['1', '1', '1']);
  });
});

test('the notices name each library whose licence is unusual, or whose package holds no text of it', () => {
  const isUsual = (licence = '') => /^(MIT|ISC|BSD-\d-Clause)$/.test(licence);
  const bundled = readdirSync(BUILT)
    .flatMap((part) => readFileSync(join(BUILT, part, 'LICENSES.md'), 'utf8').split(/^(?=## \S+ - \d)/m))
    .flatMap((section) => {
      const [, name, licence, text] = /^## (\S+) - \S+ \((.*?)\)(.*)/s.exec(section) ?? [];
      return name && !(isUsual(licence) && text?.trim()) ? [name] : [];
    });
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')) as Lock;
  const installed = Object.entries(packages).flatMap(([path, { dev, license }]) =>
    dev || isUsual(license) ? [] : [path.split('node_modules/').at(-1)!],
  );
  const notices = readFileSync(join(ROOT, 'docs/third-party.md'), 'utf8');
  expect([bundled, installed]).toEqual([
    expect.arrayContaining(['react-leaflet']),
    expect.arrayContaining(['gdal3.js']),
  ]);
  expect([...bundled, ...installed].filter((name) => !notices.includes(name))).toEqual([]);
});
