import type { Messages } from '../i18n/template.ts';

export default {
  'files.sources': ['Java', 'Java'],
  'files.data': ['Input', '输入'],
  'files.add.sources': ['Add a Java file', '添加 Java 文件'],
  'files.add.data': ['Add an input file', '添加输入文件'],
  'files.none.sources': [
    'No Java yet. Add a file with +, or drop your sources here.',
    '还没有 Java 代码。点 + 添加文件，或把源文件拖到这里。',
  ],
  'files.none.data': [
    'No input yet. Add a file with +, or drop files, a folder or a zip here.',
    '还没有输入。点 + 添加文件，或把文件、文件夹或 zip 拖到这里。',
  ],
  'files.rename': ['Rename {path}', '重命名 {path}'],
  'files.delete': ['Delete {path}', '删除 {path}'],
  'files.deleteQuestion': ['Delete {path}?', '删除 {path}？'],
  'files.line': ['line {line}', '第 {line} 行'],
  'files.name': ['File name', '文件名'],
  'files.taken': ['Another file has this name.', '已有同名文件。'],
  'files.badName': [
    'Use a path like input/day1.txt, that no file or folder has yet.',
    '请使用类似 input/day1.txt 且尚未被占用的路径。',
  ],
  'files.large': [
    'This file is large ({size}), so only its start is shown, read-only.',
    '文件较大（{size}），仅以只读方式显示开头部分。',
  ],
  'files.notText': [
    'This file ({size}) is not UTF-8 text, so it is read-only. The job gets its bytes unchanged.',
    '此文件（{size}）不是 UTF-8 文本，因此只读。作业读到的是原始字节。',
  ],
  'files.import': ['Import {name}', '导入 {name}'],
  'files.escape': ['Esc leaves the editor', '按 Esc 离开编辑器'],
} as const satisfies Messages;
