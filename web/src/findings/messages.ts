import type { Messages } from '../i18n/template.ts';

export default {
  'findings.title': ['Findings', '检查结果'],
  'findings.warning': ['Warning', '警告'],
  'findings.note': ['Note', '提示'],
  'findings.count': ['{count} {count|warning|warnings}', '{count} 个警告'],
  'findings.noLine': ['no such line', '没有对应的行'],
  'findings.smallest': ['Smallest {file} that shows it', '能重现问题的最小 {file}'],
  'findings.fix': ['Fix:', '修改方法：'],
  'findings.onBoard': ['Show on the board', '在看板上显示'],
  'findings.otherRun': ['Compare with the other run', '与另一次运行对比'],
  'findings.applyFix': ['Make the edit', '应用修改'],
  'findings.waiting': ['The checks begin once a job has run.', '作业运行后开始检查。'],
  'findings.checking': ['Checking…', '正在检查…'],
  'findings.none': ['No difference in {runs} {runs|run|runs}.', '{runs} 次运行未发现差异。'],
  'findings.runs': ['Checked in {runs} {runs|run|runs}.', '共运行 {runs} 次。'],
  'findings.failed': ['Most checks need a job that succeeds.', '大多数检查需要作业先运行成功。'],
  'findings.broken': ['The checks could not be made: {reason}', '无法完成检查：{reason}'],
  'findings.sample': [
    'They used a sample of the input: {checkedBytes} of {inputBytes} bytes.',
    '检查使用了输入的样本：{inputBytes} 字节中的 {checkedBytes} 字节。',
  ],
  'findings.sample-failed': [
    'Not all checks were made: the program fails on a sample of the input ({checkedBytes} of {inputBytes} bytes).',
    '部分检查未进行：程序在输入的样本（{inputBytes} 字节中的 {checkedBytes} 字节）上运行失败。',
  ],
  'findings.too-large': [
    'No checks were made: the input is large and not plain text, so it cannot be sampled.',
    '未进行检查：输入较大且不是纯文本，无法抽样。',
  ],
  'findings.too-slow': ['Not all checks were made, as the program takes too long.', '程序耗时太长，部分检查未进行。'],
} as const satisfies Messages;
