import type { Messages } from '../i18n/template.ts';

export default {
  'share.button': ['Share', '分享'],
  'share.title': ['Share this workspace', '分享此工作区'],
  'share.help': [
    'The link holds the code, the input and what you have selected. Nothing is sent to a server.',
    '链接中包含代码、输入和你选中的内容。不会向服务器发送任何数据。',
  ],
  'share.link': ['Link', '链接'],
  'share.copy': ['Copy link', '复制链接'],
  'share.copyMarkdown': ['Copy as Markdown', '复制为 Markdown'],
  'share.copyEmbed': ['Copy to embed', '复制嵌入代码'],
  'share.markdownText': ['Open in ShuffleLab', '在 ShuffleLab 中打开'],
  'share.copied': ['Copied', '已复制'],
  'share.notCopied': ['The browser refused. Select the link and copy it.', '浏览器拒绝了复制。请选中链接后手动复制。'],
  'share.long': [
    'This link has {length} characters. Some chat and mail programs cut links longer than {safe}.',
    '此链接有 {length} 个字符。有些聊天和邮件软件会截断超过 {safe} 个字符的链接。',
  ],
  'share.tooLarge': [
    'This workspace is too large for a link. Send it as a file, which “Open files” reads.',
    '此工作区太大，放不进链接。请以文件形式发送，对方可用“打开文件”读取。',
  ],

  'link.cut': ['This link is cut short. Ask for it again, and copy all of it.', '链接不完整。请重新获取并完整复制。'],
  'link.damaged': [
    'This link is damaged: it was changed after it was made. Ask for it again.',
    '链接已损坏：它在生成后被改动过。请重新获取。',
  ],
  'link.newer': ['This link was made by a newer version of ShuffleLab.', '此链接由更新版本的 ShuffleLab 生成。'],
  'link.too-large': [
    'This link holds more than {limit} of files, which is the most that ShuffleLab opens from a link.',
    '此链接包含的文件超过了 ShuffleLab 的上限 {limit}。',
  ],
  'link.unknownSample': ['There is no sample named “{id}”.', '没有名为“{id}”的示例。'],
} as const satisfies Messages;
