import type { Translations } from '../template.ts';

/** What core/checks says. */
export default [
  ['tabs', '制表符'],
  ['semicolons', '分号'],
  ['commas', '逗号'],
  ['spaces', '空格'],
  ['The fields of this line are separated by {phrase}.', '这一行的字段用{phrase}分隔。'],
  ['The code splits at {phrase}.', '代码却按{phrase}切分。'],
  [
    "Save the file with the separator that the code expects, or change the code's.",
    '请用代码所要求的分隔符保存文件，或修改代码中的分隔符。',
  ],
  ['The file is saved as UTF-16, but Hadoop reads text as UTF-8.', '文件以 UTF-16 保存，而 Hadoop 按 UTF-8 读取文本。'],
  ['Save the file as UTF-8.', '请把文件另存为 UTF-8。'],
  ['This line is blank, and the mapper is given blank lines too.', '这是一个空行，空行也会交给 Mapper。'],
  ['Delete the line, or return from map when the line is empty.', '请删除这一行，或在 map 中遇到空行时直接返回。'],
  [
    'This line holds an invisible byte order mark, which Hadoop drops only at the very start of a file.',
    '这一行含有不可见的字节顺序标记（BOM），Hadoop 只会去掉文件最开头的那一个。',
  ],
  ['Save the file as UTF-8 without a byte order mark.', '请把文件另存为不带 BOM 的 UTF-8。'],
  [
    'This line is a header or a title, and the mapper is given it like any other.',
    '这一行是表头或标题，它和其他行一样会交给 Mapper。',
  ],
  [
    "Delete the line, or return from map when the key, which is the line's offset, is 0.",
    '请删除这一行，或在 map 中当键（即该行的偏移量）为 0 时直接返回。',
  ],
  ['This line is not UTF-8, so some of its characters were lost.', '这一行不是 UTF-8，部分字符已丢失。'],
  ['A number on this line has a space beside it.', '这一行的某个数字旁边有空格。'],
  ['Call trim on the field before parsing it.', '解析之前先对该字段调用 trim。'],
  ['Mend the line, or have the code skip such lines and count them.', '请修正这一行，或让代码跳过这类行并计数。'],
  ['A field of this line is not of the form that the code parses.', '这一行的某个字段不符合代码解析的格式。'],
  ['This line may have fewer fields than the code reads.', '这一行的字段可能比代码读取的少。'],
  ['Input line', '输入行'],
  [
    "{a} returned {b}, but this job's reducers are numbered from 0 to {c}.",
    '{a} 返回了 {b}，而这个作业的 Reducer 编号是 0 到 {c}。',
  ],
  [
    'A hash can be negative, and so can its remainder: use Math.floorMod(hash, numPartitions).',
    '哈希值可能为负，余数也就可能为负：请使用 Math.floorMod(hash, numPartitions)。',
  ],
  [
    'Call setNumReduceTasks with one reducer for each number that the partitioner can return.',
    '请调用 setNumReduceTasks，让分区器可能返回的每个编号都有一个 Reducer。',
  ],
  ['Key given', '传入的键'],
  [
    'Hadoop cannot create {a}, because a nested class without static needs an object of the class around it.',
    'Hadoop 无法创建 {a}，因为没有 static 的嵌套类需要外层类的对象。',
  ],
  ['Declare it as static.', '请把它声明为 static。'],
  ['Declared', '声明'],
  [
    'Hadoop creates {a} itself, and for that needs a constructor without arguments.',
    'Hadoop 要自行创建 {a}，因此需要一个无参构造方法。',
  ],
  ['Add one, in a subclass if the class is not yours.', '请添加一个；如果这个类不是你写的，就加在子类中。'],
  ['Actual', '实际'],
  ['The mapper writes {a} where the job declares {b}.', 'Mapper 写出的是 {a}，作业声明的却是 {b}。'],
  [
    "Call {a} with the class that the mapper writes: Hadoop does not read generic types, and otherwise expects the job's output class.",
    '请用 Mapper 写出的类调用 {a}：Hadoop 不读取泛型，未设置时会沿用作业的输出类型。',
  ],
  [
    'No map method of yours ran, so the input was passed on as it is: check setMapperClass, and put @Override on map.',
    '你的 map 方法没有运行，输入被原样传了下去：请检查 setMapperClass，并给 map 加上 @Override。',
  ],
  [
    'The combiner writes {a}, but it must write what the mapper writes, which is {b}.',
    'Combiner 写出的是 {a}，但它必须与 Mapper 写出的类型 {b} 一致。',
  ],
  [
    "Remove the combiner, or write one whose output types are the mapper's.",
    '请去掉 Combiner，或另写一个输出类型与 Mapper 相同的。',
  ],
  ['The code expects {a}, but is given {b}.', '代码需要 {a}，得到的却是 {b}。'],
  [
    "A mapper's input types must be those of the input format, which for text are LongWritable and Text; a reducer's must be the mapper's output types.",
    'Mapper 的输入类型必须与输入格式一致（文本是 LongWritable 和 Text）；Reducer 的输入类型必须是 Mapper 的输出类型。',
  ],
  [
    "The combiner {a} writes another key than it was given, and Hadoop does not sort or partition a combiner's output again.",
    'Combiner {a} 写出的键与传入的不同，而 Hadoop 不会对 Combiner 的输出重新排序或分区。',
  ],
  [
    'Have the mapper write the final key, and keep the key unchanged in the combiner.',
    '请让 Mapper 直接写出最终的键，Combiner 中保持键不变。',
  ],
  ['Key written', '写出的键'],
  ['Without the combiner', '不运行 Combiner'],
  ['With the combiner run once', 'Combiner 运行一次'],
  ['With the combiner run twice', 'Combiner 运行两次'],
  ['Map tasks', 'Map 任务数'],
  [
    "The combiner {a} changes the job's result, and Hadoop may run a combiner once, several times or not at all.",
    'Combiner {a} 改变了作业的结果，而 Hadoop 可能运行它一次、多次，也可能不运行。',
  ],
  [
    "Remove the combiner, or have it write partial results of the same form as the mapper's, such as a sum and a count, and finish them in the reducer.",
    '请去掉 Combiner，或让它写出与 Mapper 输出形式相同的中间结果（如总和与个数），最后在 Reducer 中算完。',
  ],
  [
    'Compare the fields in turn with Integer.compare, Double.compare or compareTo, and return 0 if all are equal.',
    '请用 Integer.compare、Double.compare 或 compareTo 依次比较各字段，全部相等时返回 0。',
  ],
  ['Comparison', '比较'],
  ['A subtraction overflowed, which gave its result the wrong sign.', '减法溢出，结果的符号反了。'],
  [
    'Use Integer.compare or Long.compare in place of the subtraction.',
    '请用 Integer.compare 或 Long.compare 代替减法。',
  ],
  [
    'The sort finds a key unequal to itself, so equal keys never share a reduce call.',
    '排序认为一个键不等于它自己，所以相同的键永远不会进入同一次 reduce 调用。',
  ],
  [
    "The sort's answer for two keys depends on which comes first, so their order and their groups depend on the splits.",
    '排序对两个键的比较结果取决于谁在前，所以它们的顺序和分组会随分片而变。',
  ],
  ['The sort puts three keys in a circle, so no order of them is right.', '排序把三个键排成了环，任何顺序都不正确。'],
  ['The sort puts two keys the wrong way round.', '排序把两个键的先后弄反了。'],
  [
    'The grouping finds a key unequal to itself, so equal keys never share a reduce call.',
    '分组认为一个键不等于它自己，所以相同的键永远不会进入同一次 reduce 调用。',
  ],
  [
    'Return 0 for keys of one group, and compare strings with compareTo, not with ==.',
    '同一组的键应返回 0；比较字符串请用 compareTo，不要用 ==。',
  ],
  ["In this run's order", '按本次运行的顺序'],
  ['In another order', '按另一种顺序'],
  [
    "The reducer needs a key's values in one order, but Hadoop sorts only the keys.",
    'Reducer 依赖同一个键的各个值的顺序，而 Hadoop 只对键排序。',
  ],
  [
    'Collect the values and write after the loop, or put what decides the order into the key and use a secondary sort.',
    '请先收集所有值、循环结束后再写出，或把决定顺序的字段放进键里做二次排序。',
  ],
  [
    "The output follows the order of a key's values, which can change from run to run on a cluster.",
    '输出随同一个键的各个值的顺序而变，在集群上这个顺序每次运行都可能不同。',
  ],
  [
    'If the order matters, sort the values in the reducer or use a secondary sort.',
    '如果顺序重要，请在 Reducer 中对值排序，或使用二次排序。',
  ],
  [
    "Different keys share one reduce call, because Hadoop groups by the sort's comparison and never calls equals.",
    '不同的键进入了同一次 reduce 调用，因为 Hadoop 按排序的比较结果分组，从不调用 equals。',
  ],
  ['Compare every field that tells keys apart.', '请比较所有用于区分键的字段。'],
  [
    'If the keys are meant to share a call, say so with a grouping comparator.',
    '如果本来就想让这些键进入同一次调用，请用分组比较器明确表达。',
  ],
  ['One key', '一个键'],
  ['The other key', '另一个键'],
  ['On reducer {a}', '在 Reducer {a} 上'],
  [
    '{a} sends two keys of one group to different reducers, where they can never meet.',
    '{a} 把同一组的两个键发往不同的 Reducer，它们永远无法相遇。',
  ],
  ['Use a partitioner that looks only at the fields by which keys are grouped.', '请使用只看分组字段的分区器。'],
  [
    'With more than one reducer, {a} would send two keys of one group to different reducers.',
    '如果 Reducer 不止一个，{a} 会把同一组的两个键发往不同的 Reducer。',
  ],
  [
    'Two keys of one group reach different reduce calls, because Hadoop asks {a} only about keys that the sort has put next to each other.',
    '同一组的两个键进入了不同的 reduce 调用，因为 Hadoop 只用 {a} 比较排序后相邻的键。',
  ],
  ['Sort first by the fields that the grouping comparator compares.', '排序时请先比较分组比较器所用的字段。'],
  ['Sorted between them', '排在两者之间'],
  [
    'The input is not UTF-8, but is decoded as that, so some of its characters are lost and different words can become one.',
    '输入不是 UTF-8，却按 UTF-8 解码，部分字符因此丢失，不同的词可能变成同一个。',
  ],
  [
    'Save the file as UTF-8, or decode it with new String(value.getBytes(), 0, value.getLength(), "GBK") and its own charset\'s name.',
    '请把文件另存为 UTF-8，或用 new String(value.getBytes(), 0, value.getLength(), "GBK") 按文件实际的字符集解码。',
  ],
  ['Bytes', '字节'],
  ['Decoded', '解码结果'],
  ['As it is', '现在'],
  ["With the group's first key", '使用组内第一个键'],
  [
    "The reducer reads its key after the loop, when it holds the group's last key: Hadoop refills the key object with each value.",
    'Reducer 在循环之后读取键，此时键已是组内最后一个：Hadoop 每取一个值都会重新填充键对象。',
  ],
  ['If you want the first key, copy its fields before the loop.', '如果需要第一个键，请在循环之前复制它的字段。'],
  [
    '{a} has no hashCode, so the partitioner uses a number that differs from object to object, and equal keys miss each other.',
    '{a} 没有 hashCode，分区器用到的数因对象而异，相同的键会彼此错过。',
  ],
  ['Override hashCode, with the fields by which keys are grouped.', '请用分组所依据的字段重写 hashCode。'],
  [
    'The partition of a key comes from an identity hash, as that of an enum or an array is, and so differs from task to task.',
    '键的分区来自对象的身份哈希（枚举和数组的哈希就是如此），因此在不同任务中并不相同。',
  ],
  [
    "Hash the contents: an enum's name() or ordinal(), or Arrays.hashCode of an array.",
    '请对内容求哈希：枚举用 name() 或 ordinal()，数组用 Arrays.hashCode。',
  ],
  ['In another JVM, on reducer {a}', '在另一个 JVM 中，在 Reducer {a} 上'],
  ['With the one reducer that the job has now, this does no harm.', '作业目前只有一个 Reducer，所以暂时没有影响。'],
  [
    'Hadoop never calls {a}.{b}, which overrides nothing; the inherited {c} runs in its place.',
    '{a}.{b} 没有重写任何方法，Hadoop 从不调用它；实际运行的是继承来的 {c}。',
  ],
  [
    'Give it the signature that Hadoop calls, and add @Override so that the compiler checks it.',
    '请改成 Hadoop 调用的签名，并加上 @Override 让编译器检查。',
  ],
  ['Yours', '你的方法'],
  ['Hadoop calls', 'Hadoop 调用的'],
  [
    'The keys are numbers held as Text, which sorts them character by character.',
    '键是以 Text 保存的数字，会逐字符排序。',
  ],
  [
    'For numeric order, make the key an IntWritable, a LongWritable or a DoubleWritable.',
    '要按数值排序，请把键改为 IntWritable、LongWritable 或 DoubleWritable。',
  ],
  ['Sorted first', '排在前面'],
  ['Sorted next', '紧随其后'],
  [
    'The output holds a class name and a hash in place of the data, because text is made with toString and {a} has none of its own.',
    '输出中是类名和哈希值而不是数据，因为文本由 toString 生成，而 {a} 没有自己的 toString。',
  ],
  ['Add a toString that returns the fields that you want in the file.', '请添加 toString，返回要写入文件的字段。'],
  [
    'Write the contents yourself, with a loop, String.join or Arrays.toString.',
    '请用循环、String.join 或 Arrays.toString 自行写出内容。',
  ],
  ['Output line', '输出行'],
  ['Hadoop never calls {a}, because the job has only one reducer.', '作业只有一个 Reducer，所以 Hadoop 从不调用 {a}。'],
  ['Partitioner', '分区器'],
  ['Reducers', 'Reducer 数'],
  ['Written', '写出的'],
  ['Read back', '读回的'],
  ['In a new object', '读入新对象'],
  ['In a reused object', '读入复用的对象'],
  [
    '{a}.readFields leaves some of the last record in the object, and Hadoop reads every record into the same one.',
    '{a}.readFields 在对象中留下了上一条记录的内容，而 Hadoop 把每条记录都读入同一个对象。',
  ],
  [
    'Set every field in readFields, and clear each list or map before filling it.',
    '请在 readFields 中给每个字段赋值，填充列表或映射之前先清空。',
  ],
  ['{a}.readFields does not read back what write has written.', '{a}.readFields 读回的内容与 write 写出的不一致。'],
  [
    'Read the same fields in the same order, each with the call that matches its write.',
    '请按相同的顺序读取相同的字段，每个读取方法都要与写入方法对应。',
  ],
  [
    'Reducer {a} gets {b}% of the records, and the job takes as long as its slowest reducer.',
    'Reducer {a} 得到了 {b}% 的记录，而作业的耗时取决于最慢的 Reducer。',
  ],
  [
    'Try another number of reducers, such as a prime, or a partitioner that spreads these keys.',
    '请换一个 Reducer 数量（例如质数），或使用能分散这些键的分区器。',
  ],
  ['Records by reducer', '各 Reducer 的记录数'],
  [
    'Most of them have one key, which no partitioner can divide: add a combiner, or spread that key over several and add them up in a second job.',
    '其中大部分属于同一个键，任何分区器都无法拆分：请添加 Combiner，或把这个键拆成几个，再用第二个作业汇总。',
  ],
  ['Commonest key', '最常见的键'],
  ['Without the tail', '去掉残留字节后'],
  ['The buffer', '缓冲区'],
  [
    'Text.getBytes returns the whole reused buffer, so a short text comes with the tail of an earlier, longer one.',
    'Text.getBytes 返回整个复用的缓冲区，较短的文本后面会带上之前较长文本的残留。',
  ],
  ['Use copyBytes, or pass getLength along with the array.', '请使用 copyBytes，或在传递数组时一并传入 getLength。'],
  ['With {a} reset for each key', '每个键都重置 {a}'],
  ['At the first key', '处理第一个键时'],
  ['At a later key', '处理之后的键时'],
  [
    'The field {a} carries what it gathered for one key into the output of the next, since one reducer object handles many keys.',
    '字段 {a} 把一个键的累积结果带进了下一个键的输出，因为同一个 Reducer 对象要处理许多键。',
  ],
  [
    'Unless that is meant, make it a local variable of reduce, or clear it at the start of each call.',
    '如果并非有意如此，请把它改为 reduce 的局部变量，或在每次调用开始时清空。',
  ],
  ['In one JVM', '在同一个 JVM 中'],
  ['On a cluster', '在集群上'],
  ['In a JVM of its own', '在独立的 JVM 中'],
  [
    'The result depends on the static field {a}.{b}, which on a cluster is not shared: the driver and each task have a JVM of their own.',
    '结果依赖静态字段 {a}.{b}，而它在集群上并不共享：驱动程序和每个任务各有自己的 JVM。',
  ],
  [
    'Pass values to tasks in the Configuration and read them in setup; pass results back in counters or files.',
    '请通过 Configuration 向任务传值并在 setup 中读取；结果则通过计数器或文件传回。',
  ],
  [
    "A key's values can be read only once, so the second loop finds none: {a} values, then 0.",
    '一个键的值只能读取一遍，所以第二个循环什么也读不到：先是 {a} 个值，然后是 0 个。',
  ],
  [
    'Copy the values into a list in the first loop, and run the second over that list.',
    '请在第一个循环中把值复制到列表里，第二个循环遍历这个列表。',
  ],
  ['First loop, on line {a}', '第一个循环（第 {a} 行）'],
  ['Second loop, on line {a}', '第二个循环（第 {a} 行）'],
  ['With a new object each time', '每次使用新对象'],
  [
    'The code keeps a key or value that Hadoop goes on to refill, as it hands out the same object every time.',
    '代码保留了 Hadoop 之后还会重新填充的键或值：它每次给出的都是同一个对象。',
  ],
  [
    'Keep a copy, such as new Text(value) or WritableUtils.clone(value, conf), or just the fields that you need.',
    '请保留副本，如 new Text(value) 或 WritableUtils.clone(value, conf)，或只保留需要的字段。',
  ],
] satisfies Translations;
