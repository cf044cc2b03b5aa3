import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';

/** The caller closes it. */
export function openZip(path: string, options: Pick<Options, 'decodeStrings'> = {}): Promise<ZipFile> {
  return promisify<string, Options, ZipFile>(yauzl.open)(path, {
    ...options,
    lazyEntries: true,
    autoClose: false,
  });
}

export function membersOf(zip: ZipFile): Promise<Entry[]> {
  return new Promise((resolve, reject) => {
    const members: Entry[] = [];
    zip.on('entry', (member: Entry) => {
      members.push(member);
      zip.readEntry();
    });
    zip.on('end', () => resolve(members)).on('error', reject);
    zip.readEntry();
  });
}

async function* checked(zip: ZipFile, member: Entry): AsyncGenerator<Buffer> {
  let sum = 0;
  const stream = await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(member);
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    sum = crc32(chunk, sum);
    yield chunk;
  }
  if (sum !== member.crc32) throw new Error('its contents are damaged');
}

/** Fails at its end if the checksum is wrong. yauzl does not look, and a changed digit moves a ship or a rock. */
export function readMember(zip: ZipFile, member: Entry): Readable {
  return Readable.from(checked(zip, member), { objectMode: false });
}
