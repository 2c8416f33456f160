import type { Messages } from '../i18n/template.ts';

export default {
  'lesson.list': ['Lessons', '课程'],
  'lesson.title': ['Lesson', '本课'],
  'lesson.named': ['Lesson: {title}', '课程：{title}'],
  'lesson.progress': ['{solved} of {count} solved', '共 {count} 课，已完成 {solved} 课'],
  'lesson.previous': ['Previous lesson', '上一课'],
  'lesson.next': ['Next lesson', '下一课'],
  'lesson.continue': ['Continue', '继续'],
  'lesson.fold': ['Hide the text', '收起课文'],
  'lesson.unfold': ['Show the text', '展开课文'],
  'lesson.predict': ['Predict', '预测'],
  'lesson.right': ['Right.', '正确。'],
  'lesson.wrong': ['Not quite.', '不对。'],
  'lesson.task': ['Your task', '任务'],
  'lesson.hint': ['Hint', '提示'],
  'lesson.solution': ['Solution', '解答'],
  'lesson.runSolution': ['Run the solution', '运行解答'],
  'lesson.restart': ['Start again', '重新开始'],
  'lesson.kept': ['Your own attempt stays in your saved work.', '你自己的尝试仍在已保存的工作中。'],
  'lesson.solved': ['Solved', '已完成'],
  'lesson.unknown': ['There is no lesson named “{id}”.', '没有名为“{id}”的课程。'],

  'check.waiting': ['Waiting for the job…', '等待作业运行……'],
  'check.notYet': ['Not yet.', '还没完成。'],
  'check.failed': ['The job must run to its end on the lesson’s input.', '作业必须能在本课的输入上成功运行。'],
  'check.missing': ['The output should have the line `{line}`.', '输出中应当有这一行：`{line}`。'],
  'check.extra': ['The output has a line too many: `{line}`.', '输出中多了一行：`{line}`。'],
  'check.file': ['`{line}` should be in `{file}`.', '`{line}` 应当在 `{file}` 中。'],
  'check.order': [
    'Line {number} of the output should be `{line}`, but is `{found}`.',
    '输出的第 {number} 行应当是 `{line}`，现在是 `{found}`。',
  ],
  'check.reducers': ['Use at least {least} {least|reducer|reducers}.', '请至少使用 {least} 个 reducer。'],
  'check.load': [
    'Reducer {index} gets {count} records; the limit is {most}.',
    'Reducer {index} 分到了 {count} 条记录，上限是 {most} 条。',
  ],
  'check.shuffled': [
    '{count} records are sent to the reducers; the limit is {most}.',
    '发给 reducer 的记录有 {count} 条，上限是 {most} 条。',
  ],
  'check.tieOrder': [
    'It goes wrong when equal keys arrive in another order.',
    '相等的键以另一种顺序到达时，结果就不对了。',
  ],
  'check.combinerRuns': [
    'It goes wrong when the combiner runs {combinerRuns} {combinerRuns|time|times}.',
    'combiner 运行 {combinerRuns} 次时，结果就不对了。',
  ],
} as const satisfies Messages;
