import type { Messages } from '../i18n/template.ts';

export default {
  'compare.title': ['Compare', '对比'],
  'compare.pin': ['Pin to compare', '固定以对比'],
  'compare.unpin': ['Unpin', '取消固定'],
  'compare.invitation': [
    'This run is pinned. Change something, and what differs appears here.',
    '已固定这次运行。改动任何内容，差异就会显示在这里。',
  ],
  'compare.figures': ['Set-up and counters', '设置与计数器'],
  'compare.pinned': ['Pinned', '固定的'],
  'compare.now': ['Now', '当前'],
  'compare.groups': ['Groups of {task}', '{task} 的分组'],
  'compare.sameFiles': ['The output files are the same.', '输出文件相同。'],
  'compare.sameGroups': ['No group that was traced differs.', '已追踪的分组没有差异。'],
  'compare.sameFigures': ['The set-up and the counters are the same.', '设置与计数器相同。'],
  'compare.many': ['It differs, in too much to list here.', '有差异，但内容太多，无法在此列出。'],
  'compare.uncompared': [
    'It has the same size, and is too large to compare here.',
    '大小相同，但文件太大，无法在此对比。',
  ],
  'compare.added': ['New, and empty.', '新增的空文件。'],
  'compare.removed': ['Gone; it was empty.', '已不存在；原为空文件。'],
} as const satisfies Messages;
