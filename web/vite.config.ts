import { lexer, parser, type Tokens } from 'marked';
import { defineConfig, type Plugin } from 'vite';
import { builtRuns } from './plugins/built-runs.ts';
import { fixedScripts } from './plugins/fixed-scripts.ts';
import { lessonText } from './plugins/lesson-text.ts';

// Monaco sets inline styles, and draws its squiggles as data: images.
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, since a static host may not let headers be set. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } }],
};

/** Turns a Markdown file into its first heading and the HTML of the rest, so that no parser ships. */
const markdown: Plugin = {
  name: 'markdown',
  transform(source, id) {
    if (!id.endsWith('.md')) return null;
    const [heading, ...body] = lexer(source);
    if (heading?.type !== 'heading') this.error('The file must start with a heading');
    return `export default ${JSON.stringify({ title: (heading as Tokens.Heading).text, html: parser(body) })};`;
  },
};

/** Otherwise these would be named after one of Monaco's inner modules, or "README". */
function chunkName(modules: readonly string[]): string {
  if (modules.some((id) => id.includes('/monaco-editor/'))) return 'monaco';
  return modules.some((id) => id.endsWith('?run')) ? 'built-run' : '[name]';
}

export default defineConfig({
  base: './',
  plugins: [contentSecurityPolicy, markdown, lessonText, builtRuns, fixedScripts],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    rolldownOptions: {
      input: ['index.html', 'embed.html'],
      output: { chunkFileNames: ({ moduleIds }) => `assets/${chunkName(moduleIds)}-[hash].js` },
    },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Monaco's chunks are large, and are loaded after the first result.
    chunkSizeWarningLimit: 1000,
  },
});
