import type { Messages } from '../i18n/template.ts';

export default {
  'offline.newRelease': [
    'A new release of ShuffleLab is ready. Reload the page to use it.',
    'ShuffleLab 有新版本了。刷新页面即可使用。',
  ],
  'offline.refused': [
    'This browser did not store ShuffleLab, so the page will not open offline.',
    '此浏览器未能保存 ShuffleLab，离线时将无法打开本页面。',
  ],
} as const satisfies Messages;
