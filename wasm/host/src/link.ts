// Share links. The fragment, which a browser never sends to a server, is `w=VERSION.LENGTH.BODY`. BODY is base64url of
// a zlib stream, whose checksum shows damage; LENGTH counts its characters, which shows a cut. The stream holds one
// line of JSON, then the files' bytes one after another.

import * as v from 'valibot';
import { pathsFault, sizeOf, WORKSPACE_VERSION, type Workspace } from './workspace.ts';

/** Chat and mail programs start to cut links at about this many characters. */
export const SAFE_LINK_LENGTH = 2_000;
/** Firefox opens no URL longer than 1 MiB. */
export const MAX_LINK_LENGTH = 1_000_000;
/** Far above what ordinary text in the longest link inflates to, and small enough to hold at once. */
export const MAX_LINK_BYTES = 32 * 1024 * 1024;

const PARAMETER = 'w';
const NEWLINE = 10;

export type LinkView = Readonly<Record<string, string | number | boolean>>;

export interface LinkContent {
  readonly workspace: Workspace;
  /** What the sender was looking at, such as the selected record. */
  readonly view?: LinkView | undefined;
}

export type LinkFault = 'cut' | 'damaged' | 'newer' | 'too-large';

const MESSAGES: Record<LinkFault, string> = {
  cut: 'This link is cut short. Ask for it again, and copy all of it.',
  damaged: 'This link is damaged: it was changed after it was made. Ask for it again.',
  newer: 'This link was made by a newer version of ShuffleLab. Open it there, or update this one.',
  'too-large':
    `This workspace is too large for a link, which holds at most ${MAX_LINK_BYTES / 2 ** 20} MB of files ` +
    `compressed into ${MAX_LINK_LENGTH} characters.`,
};

export class LinkError extends Error {
  override readonly name = 'LinkError';

  constructor(readonly fault: LinkFault) {
    super(MESSAGES[fault]);
  }
}

const Header = v.object({
  files: v.array(v.tuple([v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))])),
  args: v.array(v.string()),
  mainClass: v.nullable(v.string()),
  bindings: v.array(v.object({ path: v.string(), target: v.string() })),
  oneJvm: v.boolean(),
  view: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
});

/** Returns `base` with the content in its fragment. Throws a LinkError if that is too large. */
export async function createLink(base: string, content: LinkContent): Promise<string> {
  const packed = pack(content);
  if (packed.size > MAX_LINK_BYTES) throw new LinkError('too-large');
  const compressed = await new Response(packed.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  if (compressed.byteLength > MAX_LINK_LENGTH) throw new LinkError('too-large');
  const body = toBase64Url(new Uint8Array(compressed));
  const url = new URL(base);
  url.hash = `${PARAMETER}=${WORKSPACE_VERSION}.${body.length}.${body}`;
  if (url.href.length > MAX_LINK_LENGTH) throw new LinkError('too-large');
  return url.href;
}

/** Reads a link, or its fragment from the `#` on. Returns null if it holds no workspace; throws a LinkError if bad. */
export async function readLink(link: string): Promise<LinkContent | null> {
  const hash = link.indexOf('#');
  const value = hash < 0 ? null : new URLSearchParams(link.slice(hash + 1)).get(PARAMETER);
  if (value === null) return null;
  const body = bodyOf(value);
  try {
    return unpack(await inflate(fromBase64Url(body)));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged');
  }
}

function bodyOf(value: string): string {
  const version = Number.parseInt(value, 10);
  if (version > WORKSPACE_VERSION) throw new LinkError('newer');
  if (/^(\d+(\.\d*)?)?$/.test(value)) throw new LinkError('cut');
  const [, length, rest] = /^\d+\.(\d+)\.(.*)$/s.exec(value) ?? [];
  if (version !== WORKSPACE_VERSION || rest === undefined) throw new LinkError('damaged');
  if (rest.length < Number(length)) throw new LinkError('cut');
  // What follows the body is the full stop or bracket of the sentence that the link was copied from.
  return rest.slice(0, Number(length));
}

function pack({ workspace: { files, args, mainClass, bindings, oneJvm }, view }: LinkContent): Blob {
  const sizes = files.map(({ path, data }) => [path, sizeOf(data)]);
  const header = JSON.stringify({ files: sizes, args, mainClass, bindings, oneJvm, view });
  return new Blob([header, '\n', ...files.map(({ data }) => data)]);
}

function unpack(bytes: Uint8Array<ArrayBuffer>): LinkContent {
  let offset = bytes.indexOf(NEWLINE) + 1;
  const json: unknown = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  const { files: sizes, view, ...settings } = v.parse(Header, json);
  const files = sizes.map(([path, size]) => {
    offset += size;
    return { path, data: bytes.slice(offset - size, offset) };
  });
  if (offset !== bytes.length || pathsFault(files.map(({ path }) => path))) throw new LinkError('damaged');
  return { workspace: { version: WORKSPACE_VERSION, files, ...settings }, view };
}

async function inflate(compressed: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  // A browser inflates each chunk whole, up to a thousandfold, before the limit below can see it.
  const chunkSize = 4096;
  let offset = 0;
  const source = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset < compressed.length) controller.enqueue(compressed.subarray(offset, offset + chunkSize));
      else controller.close();
      offset += chunkSize;
    },
  });
  const reader = source.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_LINK_BYTES) {
      await reader.cancel();
      throw new LinkError('too-large');
    }
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0));
}
