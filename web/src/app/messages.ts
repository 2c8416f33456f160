import type { Messages } from '../i18n/template.ts';

export default {
  ok: ['OK', '确定'],
  cancel: ['Cancel', '取消'],
  close: ['Close', '关闭'],
  delete: ['Delete', '删除'],
  undo: ['Undo', '撤销'],
  comma: [', ', '、'],
  'notice.failed': ['That did not work: {reason}', '操作失败：{reason}'],

  'app.otherLanguage': ['中文', 'English'],
  'app.theme': ['Switch between light and dark', '切换浅色与深色'],
  'app.views': ['Parts of the page', '页面的各部分'],
  'app.resizeEditors': ['Width of the editors', '编辑器的宽度'],
  'app.resizeSources': ['Height of the Java editor', 'Java 编辑器的高度'],
  'app.resizeBoard': ['Height of the board', '看板的高度'],
} as const satisfies Messages;
