import type { Translations } from '../template.ts';

/** What core/job says of a failure that is no Java exception. */
export default [
  ['The engine has run out of memory', '引擎内存不足'],
  ['A task called System.exit({a})', '任务调用了 System.exit({a})'],
  [
    'The code ran too long without taking another record; it may be in an endless loop',
    '代码运行了很久却没有读取下一条记录，可能陷入了死循环',
  ],
] satisfies Translations;
