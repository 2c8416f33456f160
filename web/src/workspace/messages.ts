import type { Messages } from '../i18n/template.ts';

export default {
  'workspace.menu': ['Sample or saved work', '示例或已保存的工作'],
  'workspace.samples': ['Samples', '示例'],
  'workspace.saved': ['Your work in this browser', '你在此浏览器中的工作'],
  'workspace.fromLink': ['From a link', '来自链接'],
  'workspace.archiving': ['Working on the zip…', '正在处理 zip…'],
  'workspace.discard': ['Delete this saved work', '删除这份已保存的工作'],
  'workspace.discardQuestion': ['Delete this saved work for good?', '永久删除这份已保存的工作？'],

  'open.button': ['Open files', '打开文件'],
  'open.files': ['Files or a zip…', '文件或 zip…'],
  'open.folder': ['A folder…', '文件夹…'],
  'open.drop': ['Drop Java files, input, a folder or a zip', '把 Java 文件、输入、文件夹或 zip 拖到这里'],
  'open.tooLarge': [
    'These files add up to more than {limit}, which is the most that the page takes.',
    '这些文件合计超过了页面的上限 {limit}。',
  ],
  'open.nothing': [
    'There was nothing to open: only hidden files and compiled classes.',
    '没有可打开的内容：只有隐藏文件和编译后的类。',
  ],
  'open.added': [
    'Added {count} {count|file|files} ({size}) beside the present input.',
    '已在现有输入之外添加 {count} 个文件（{size}）。',
  ],

  'download.button': ['Download', '下载'],
  'download.output': ['Output files (.zip)', '输出文件（.zip）'],
  'download.hadoop': ['Download for Hadoop (.zip)', '下载 Hadoop 工程（.zip）'],
  'download.workspace': ['Workspace (.zip)', '工作区（.zip）'],

  converted: ['{file} was saved as GBK. Converted it to UTF-8.', '{file} 是以 GBK 编码保存的。已转换为 UTF-8。'],
  cleaned: ['{file} was copied from a web page. Removed {removed}.', '{file} 是从网页复制的。已去除{removed}。'],
  'cleaned.lineNumbers': ['{count} line {count|number|numbers}', ' {count} 个行号'],
  'cleaned.spaces': ['{count} no-break {count|space|spaces}', ' {count} 个不换行空格'],
  'cleaned.bom': ['a byte order mark', '字节顺序标记'],

  'notice.storage': [
    'This browser cannot save your work ({reason}). It lasts until you leave this page: use Share or Download to keep it.',
    '此浏览器无法保存你的工作（{reason}）。离开本页面后它就会丢失，请用“分享”或“下载”保留它。',
  ],
  'notice.leftOut': ['Large files are not saved. Open them again: {files}', '大文件不会被保存，请重新打开：{files}'],
} as const satisfies Messages;
