import type { Messages } from '../i18n/template.ts';

export default {
  'details.title': ['Details', '详情'],

  'why.title': ['Why is it here?', '它为什么在这里？'],
  'why.invitation': [
    'Select any record on the board, or a line of input, to follow its path and see the calls that decided it. The arrow keys move the selection.',
    '在看板上选中任意一条记录，或选中一行输入，即可追踪它的路径，并查看决定其去向的每次调用。方向键可移动选择。',
  ],
  'why.untraced': [
    'This path starts at the combiner: the records that it combined are not traced. Page through the map’s records, and select one to follow it forwards.',
    '这条路径从合并器开始：被合并的记录没有被追踪。可翻看该 map 的记录，选中一条向后追踪。',
  ],
  'why.readLine': [
    'Map {map} read line {line} of {file}, at offset {offset}.',
    'Map {map} 读取了 {file} 的第 {line} 行（偏移量 {offset}）。',
  ],
  'why.readOffset': [
    'Map {map} read the line at offset {offset} of {file}.',
    'Map {map} 读取了 {file} 中偏移量为 {offset} 的一行。',
  ],
  'why.readRecord': [
    'Map {map} read it as record {number} of its split.',
    '这是 Map {map} 从分片中读到的第 {number} 条记录。',
  ],
  'why.wrote': ['`{method}` wrote `{record}`.', '`{method}` 写出了 `{record}`。'],
  'why.wroteNothing': ['`{method}` wrote nothing for it.', '`{method}` 没有为它写出任何记录。'],
  'why.oneReducer': [
    'There is only one reducer, so the partitioner is never called.',
    '只有一个 reducer，所以不会调用分区器。',
  ],
  'why.partitioned': ['`{call}`, so it goes to reducer {reducer}.', '`{call}`，所以发往 reducer {reducer}。'],
  'why.hashed': [
    '`{key}` has the hashCode {hash}, and `{arithmetic}`.',
    '`{key}` 的 hashCode 是 {hash}，而 `{arithmetic}`。',
  ],
  'why.alone': ['No neighbour in its partition is shown to compare it with.', '它的分区中没有显示可比较的相邻记录。'],
  'why.before': ['`{call}`, so it comes before `{other}`.', '`{call}`，所以它排在 `{other}` 之前。'],
  'why.after': ['`{call}`, so it comes after `{other}`.', '`{call}`，所以它排在 `{other}` 之后。'],
  'why.tie': [
    '`{call}`: a tie, and Hadoop promises no order among ties.',
    '`{call}`：两者相等，Hadoop 不保证相等记录的顺序。',
  ],
  'why.inconsistent': [
    '`{call}`, which contradicts the order that the sort found.',
    '`{call}`，这与排序得到的顺序相矛盾。',
  ],
  'why.combined': [
    '`{name}` got {records} {records|record|records} for `{key}` and wrote `{written}`.',
    '`{name}` 收到键 `{key}` 的 {records} 条记录，写出了 `{written}`。',
  ],
  'why.combinedAway': [
    '`{name}` got {records} {records|record|records} for `{key}` and wrote nothing.',
    '`{name}` 收到键 `{key}` 的 {records} 条记录，没有写出任何记录。',
  ],
  'why.shuffled': [
    'Reducer {reducer} fetched its {bytes} {bytes|byte|bytes} from map {map}.',
    'Reducer {reducer} 从 map {map} 取回了它（{bytes} 字节）。',
  ],
  'why.sameCall': ['`{call}`, so they share one call.', '`{call}`，所以它们属于同一次调用。'],
  'why.newCall': ['`{call}`, so it starts a new call.', '`{call}`，所以它开始一次新的调用。'],
  'why.endsCall': ['`{call}`, so the next key gets a call of its own.', '`{call}`，所以下一个键另起一次调用。'],
  'why.noNeighbour': ['No neighbour is shown to compare it with.', '没有显示可比较的相邻记录。'],
  'why.member': [
    'It is value {number} of {records} in call {call}, `reduce({key})`.',
    '它是第 {call} 次调用 `reduce({key})` 的 {records} 个值中的第 {number} 个。',
  ],
  'why.seen': ['By then the key object held `{key}`.', '读到它时，键对象的内容是 `{key}`。'],
  'why.unread': ['The reducer never read it.', 'Reducer 没有读取它。'],
  'why.callWroteNothing': ['The call wrote nothing.', '这次调用没有写出任何记录。'],
  'why.storedAt': ['Line {line} of {file} is `{text}`.', '{file} 的第 {line} 行是 `{text}`。'],
  'why.stored': ['`{text}` went to {file}.', '`{text}` 被写入 {file}。'],
  'why.uncommitted': ['`{text}` was written, but to no file that was kept.', '写出了 `{text}`，但没有保留对应的文件。'],

  'load.title': ['Load per reducer', '各 reducer 的负载'],
  'load.reducer': ['Reducer', 'Reducer'],
  'load.records': ['Records', '记录数'],
  'load.bytes': ['Bytes', '字节数'],
  'load.heaviest': ['Heaviest keys', '最重的键'],
  'load.fullest': ['The fullest {shown} of {count} reducers', '{count} 个 reducer 中负载最大的 {shown} 个'],

  'counters.title': ['Counters', '计数器'],
  'counters.none': ['A job’s counters appear here.', '作业的计数器会显示在这里。'],

  'console.title': ['Console', '控制台'],
  'console.none': [
    'Nothing was printed. Try System.out.println in a mapper or a reducer.',
    '没有任何输出。试试在 mapper 或 reducer 中调用 System.out.println。',
  ],
  'console.more': ['There is more. Download all of it', '还有更多内容，下载全部'],
  'console.cut': ['The program printed more than ShuffleLab keeps.', '程序的输出超过了 ShuffleLab 保留的上限。'],

  'workers.title': ['Workers', '工作线程'],
  'workers.name': ['worker {number}', '线程 {number}'],
  'workers.none': ['No task ran.', '没有运行任何任务。'],
  'workers.built': [
    'This run was made when the site was built. The sample runs in your browser once the engine has loaded.',
    '这次运行是在构建网站时完成的。引擎加载完成后，示例会在你的浏览器中运行。',
  ],
  'workers.oneJvm': [
    'In One JVM mode the driver runs every task itself, one after another.',
    '在单 JVM 模式下，驱动程序自己依次运行所有任务。',
  ],
  'workers.span': ['{task}: {millis} ms', '{task}：{millis} 毫秒'],
  'workers.millis': ['{millis} ms', '{millis} 毫秒'],
  'workers.lost': ['worker died', '线程已终止'],

  'output.title': ['Output files', '输出文件'],
  'output.none': ['The program left no files.', '程序没有留下任何文件。'],
  'output.file': ['Output file', '输出文件'],
  'output.download': ['Download this file', '下载此文件'],
  'output.cut': ['Only its start is shown.', '仅显示开头部分。'],
} as const satisfies Messages;
