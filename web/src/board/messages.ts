import type { Messages } from '../i18n/template.ts';

export default {
  'board.title': ['Shuffle', 'Shuffle'],
  'board.jobs': ['Jobs', '作业'],
  'board.loading': ['Running the job…', '正在运行作业…'],
  'board.onRequest': ['Press Run to see this job’s shuffle.', '点击“运行”查看此作业的 shuffle。'],
  'board.refused': ['The shuffle appears here once the program runs.', '程序运行后，这里会显示 shuffle 的过程。'],
  'board.noJob': [
    'The program ended without running a job. What it printed is under Console.',
    '程序结束了，但没有运行任何作业。它的输出在“控制台”中。',
  ],
  'board.noReplay': [
    'One JVM mode cannot run a task again, so only each task’s first records can be shown and followed. Turn it off to reach the rest.',
    '“单 JVM”模式无法重新运行任务，因此只能显示和追踪每个任务最前面的记录。关闭它即可查看其余记录。',
  ],
  'board.blank': ['empty', '空'],
  'board.seenKey': ['key: {key}', '键：{key}'],
  'board.unread': ['not read', '未读取'],
  'board.sameCall': [
    'The grouping comparator answered {verdict}: the same reduce() call',
    '分组比较器返回 {verdict}：同一次 reduce() 调用',
  ],
  'board.newCall': [
    'The grouping comparator answered {verdict}: a new reduce() call',
    '分组比较器返回 {verdict}：新的一次 reduce() 调用',
  ],
  'board.flow': [
    'Map {map} → reducer {reducer}: {records} {records|record|records}, {size}',
    'Map {map} → reducer {reducer}：{records} 条记录，{size}',
  ],

  'column.input': ['Input split', '输入分片'],
  'column.mapped': ['Map output', 'Map 输出'],
  'column.sorted': ['Partitioned, sorted', '分区、排序'],
  'column.combined': ['Combined', '合并后'],
  'column.spillsMerged': ['Spills merged', '溢写归并'],
  'column.recombined': ['Combined again', '再次合并'],
  'column.shuffle': ['Shuffle', 'Shuffle'],
  'column.merged': ['Merged, grouped', '归并、分组'],
  'column.output': ['Reducer output', 'Reducer 输出'],

  'card.notRun': ['did not run', '未运行'],
  'card.failed': ['failed', '失败'],
  'card.empty': ['got no records', '没有收到记录'],
  'card.reduced': [
    '{records} {records|record|records}, {calls} {calls|call|calls}',
    '{records} 条记录，{calls} 次调用',
  ],
  'card.fromByte': ['{file} from byte {start}', '{file}，从第 {start} 字节起'],
  'card.spills': ['{spills} spills', '{spills} 次溢写'],
  'card.spill': ['spill {index} · {records}', '溢写 {index} · {records}'],
  'card.combined': ['{from} → {to} · {bytes}', '{from} → {to} · {bytes}'],
  'card.combiner': [
    'The combiner ran {runs} {runs|time|times}: {from} → {to} {to|record|records}, {bytes}',
    '合并器运行了 {runs} 次：{from} → {to} 条记录，{bytes}',
  ],
  'card.download': ['Download {name}', '下载 {name}'],

  'pager.earlier': ['Earlier records of {name}', '{name} 中靠前的记录'],
  'pager.later': ['Later records of {name}', '{name} 中靠后的记录'],
  'pager.position': ['Position in {name}', '在 {name} 中的位置'],
  'pager.rangeWithCombiner': [
    '{first}–{last} of {count}, the combiner’s too',
    '第 {first}–{last} 条，共 {count} 条（含合并器的）',
  ],
  'pager.range': ['{first}–{last} of {count}', '第 {first}–{last} 条，共 {count} 条'],

  'find.label': ['Find a key', '查找键'],
  'find.none': ['No record has the key “{key}”.', '没有键为“{key}”的记录。'],
  'find.untraced': [
    'The key “{key}” is not among the records shown. Turn off One JVM to search them all.',
    '显示的记录中没有键“{key}”。关闭“单 JVM”即可搜索全部记录。',
  ],
  'find.replaying': ['Running the task again to trace more records', '正在重新运行任务以追踪更多记录'],

  'phase.title': ['Phases', '阶段'],
  'phase.back': ['Step back', '上一步'],
  'phase.forward': ['Step forward', '下一步'],
  'phase.play': ['Play', '播放'],
  'phase.pause': ['Pause', '暂停'],
  'phase.read': ['read', '读取'],
  'phase.read.does': [
    'The input is cut into splits, and each map task reads one.',
    '输入被切成分片，每个 map 任务读取一个。',
  ],
  'phase.map': ['map', '映射'],
  'phase.map.does': ['The mapper turns each input record into keys and values.', 'Mapper 把每条输入记录变成键值对。'],
  'phase.partition': ['partition', '分区'],
  'phase.partition.does': ['The partitioner picks a reducer for each record.', '分区器为每条记录选择一个 reducer。'],
  'phase.sort': ['sort', '排序'],
  'phase.sort.does': [
    'Each map sorts its records by reducer, then with the sort comparator.',
    '每个 map 先按 reducer、再用排序比较器给记录排序。',
  ],
  'phase.combine': ['combine', '合并'],
  'phase.combine.does': [
    'The combiner replaces records of one key by fewer, before they travel.',
    '发送之前，合并器把同一个键的记录合并成更少的记录。',
  ],
  'phase.shuffle': ['shuffle', '传输'],
  'phase.shuffle.does': [
    'Each reducer fetches its partition from every map.',
    '每个 reducer 从所有 map 取回属于自己的分区。',
  ],
  'phase.merge': ['merge', '归并'],
  'phase.merge.does': [
    'Each reducer merges the sorted pieces into one sorted list.',
    '每个 reducer 把各段有序记录归并成一个有序列表。',
  ],
  'phase.group': ['group', '分组'],
  'phase.group.does': [
    'The grouping comparator is asked about neighbours only: 0 keeps them in one call.',
    '分组比较器只比较相邻的键：返回 0 就留在同一次调用中。',
  ],
  'phase.reduce': ['reduce', '归约'],
  'phase.reduce.does': [
    'reduce() is called once for each group, and writes the part file.',
    '每个分组调用一次 reduce()，并写出 part 文件。',
  ],
} as const satisfies Messages;
