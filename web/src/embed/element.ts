// embed.js: the <shuffle-lab> element, which is a frame around embed.html on the site that this script came from.

import { createLink, createWorkspace, messageOf, pathsFault } from '#host';
import { shortLink } from '../share/short-link.ts';
import { parseArguments } from '../workspace/arguments.ts';
import { inlineText } from './inline-text.ts';
import { APPEARANCE, type AppearanceMessage, type HeightMessage } from './protocol.ts';

const PAGE = new URL('embed.html', (document.currentScript as HTMLScriptElement).src);
const CONTENT = ['sample', 'link', 'args', 'main', 'one-jvm'];
/** Until the frame reports its own. */
const FIRST_HEIGHT = '480px';

/** The element's children are not there before this. */
const parsed = new Promise((resolve) => {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', resolve);
  else resolve(null);
});

class ShuffleLabElement extends HTMLElement {
  static readonly observedAttributes = [...APPEARANCE, ...CONTENT];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #frame = document.createElement('iframe');
  #loads = 0;

  readonly #resize = ({ source, data }: MessageEvent<HeightMessage | null>): void => {
    if (source !== this.#frame.contentWindow || data?.type !== 'shufflelab-height') return;
    this.#frame.style.height = `${data.height}px`;
  };

  constructor() {
    super();
    // Set from script, which a page's Content-Security-Policy allows where it forbids a style element.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:host(:not([hidden])) { display: block }
      iframe { display: block; width: 100%; height: ${FIRST_HEIGHT}; border: 0; border-radius: 8px }`);
    this.#root.adoptedStyleSheets = [sheet];
    this.#frame.loading = 'lazy';
    this.#frame.referrerPolicy = 'no-referrer';
    this.#frame.addEventListener('load', () => this.#sendAppearance());
  }

  connectedCallback(): void {
    addEventListener('message', this.#resize);
    void this.#load();
  }

  disconnectedCallback(): void {
    removeEventListener('message', this.#resize);
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (!this.isConnected || before === now) return;
    if (CONTENT.includes(name)) void this.#load();
    else this.#sendAppearance();
  }

  #query(): string {
    const given = APPEARANCE.filter((name) => this.hasAttribute(name));
    return new URLSearchParams(given.map((name) => [name, this.getAttribute(name) ?? ''])).toString();
  }

  #sendAppearance(): void {
    const message: AppearanceMessage = { type: 'shufflelab-appearance', query: this.#query() };
    // Until it has loaded, the frame is of this page's origin. The message holds nothing private.
    this.#frame.contentWindow?.postMessage(message, '*');
  }

  async #address(): Promise<string> {
    const base = new URL(`?${this.#query()}`, PAGE).href;
    const [sample, link, args] = ['sample', 'link', 'args'].map((name) => this.getAttribute(name) ?? undefined);
    if (sample !== undefined) return shortLink(base, { sample });
    if (link !== undefined) return base + new URL(link, PAGE).hash;
    const files = Array.from(
      this.querySelectorAll<HTMLElement>('[data-path]'),
      ({ dataset, textContent }) => [dataset.path ?? '', inlineText(textContent ?? '')] as const,
    );
    if (files.length === 0) throw new Error('it needs a sample, a link, or children with a data-path.');
    const fault = pathsFault(files.map(([path]) => path));
    if (fault) throw new Error(`${fault}.`);
    const workspace = createWorkspace(Object.fromEntries(files), {
      args: args === undefined ? undefined : parseArguments(args),
      mainClass: this.getAttribute('main'),
      oneJvm: this.hasAttribute('one-jvm'),
    });
    return createLink(base, { workspace });
  }

  async #load(): Promise<void> {
    const load = ++this.#loads;
    await parsed;
    const address = await this.#address().catch((error: unknown) =>
      Object.assign(document.createElement('p'), { textContent: `<shuffle-lab>: ${messageOf(error)}` }),
    );
    if (load !== this.#loads) return;
    // A frame that is out of the page while its address changes adds nothing to the browser's history.
    this.#frame.remove();
    this.#frame.title = this.title || 'ShuffleLab';
    if (typeof address === 'string') this.#frame.src = address;
    this.#root.replaceChildren(typeof address === 'string' ? this.#frame : address);
  }
}

// A page with several examples may well have the script tag several times.
if (!customElements.get('shuffle-lab')) customElements.define('shuffle-lab', ShuffleLabElement);
