import type { Messages } from '../i18n/template.ts';

export default {
  'task.map': ['Map {index}', 'Map {index}'],
  'task.reduce': ['Reducer {index}', 'Reducer {index}'],
  'task.driver': ['Driver', '驱动程序'],
  'task.job': ['Job {number}', '作业 {number}'],

  'status.loading': ['Starting…', '正在启动…'],
  'status.engine': ['Loading the engine…', '正在加载引擎…'],
  'status.running': ['Running', '正在运行'],
  'status.progress': ['Progress of the job', '作业进度'],
  'status.tasks': ['{done} of {count} tasks', '{done} / {count} 个任务'],
  'status.done': [
    '{records} {records|record|records} · {maps} {maps|map|maps} → {reducers} {reducers|reducer|reducers}',
    '{records} 条记录 · {maps} 个 map → {reducers} 个 reducer',
  ],
  'status.failed': ['The run failed', '运行失败'],
  'status.noJob': ['No job was submitted', '没有提交作业'],
  'status.errors': ['{count} compile {count|error|errors}', '{count} 个编译错误'],
  'status.refused': ['The program could not run', '程序无法运行'],
  'status.on-request': ['A long job runs on request', '耗时的作业需手动运行'],
  'status.stopped': ['Stopped', '已停止'],
  'status.run': ['Run', '运行'],
  'status.stop': ['Stop', '停止'],

  'problem.compile': ['The program does not compile', '程序无法编译'],
  'problem.unsupported': [
    'The program may be right, but ShuffleLab lacks something that it uses',
    '程序也许没有错，但它用到了 ShuffleLab 尚不支持的功能',
  ],
  'problem.noMain': ['No class has a main method', '没有包含 main 方法的类'],
  'problem.noMainHelp': [
    'Add a driver: a method public static void main(String[] args) that sets up the job and submits it.',
    '请添加驱动程序：在 public static void main(String[] args) 方法中配置并提交作业。',
  ],
  'problem.severalMains': [
    'Several classes have a main method. Which one should run?',
    '多个类都有 main 方法。要运行哪一个？',
  ],
  'problem.engine.load': ['The engine could not be loaded', '无法加载引擎'],
  'problem.engine.crash': [
    'The engine crashed. This is a fault of ShuffleLab, not of your program',
    '引擎崩溃了。这是 ShuffleLab 的问题，与你的程序无关',
  ],
  'problem.retry': ['Try again', '重试'],
  'problem.failed': ['{subject} failed', '{subject} 失败'],
  'problem.endless': ['{subject} seems to be in an endless loop', '{subject} 似乎陷入了死循环'],
  'problem.exit': [
    'The program ended with exit status {status}. The console may say why.',
    '程序以状态 {status} 退出。原因请查看控制台。',
  ],
  'problem.cause': ['Caused by', '起因：'],
  'problem.frame': ['in `{method}`', '位于 `{method}`'],
  'problem.record': ['Record {number} of {file}', '{file} 的第 {number} 条记录'],
  'problem.input': ['was being read: `{text}`', '正在读取：`{text}`'],
  'problem.key': ['The key being reduced was `{key}`', '正在处理的键是 `{key}`'],

  'settings.arguments': ['Arguments', '参数'],
  'settings.main': ['Main class', '主类'],
  'settings.chooseMain': ['Choose…', '请选择…'],
  'settings.oneJvm': ['One JVM', '单 JVM'],
  'settings.oneJvmHelp': [
    'Tasks share static fields with the driver, as in Hadoop’s local mode. On a cluster they do not.',
    '各任务与驱动程序共享静态字段，与 Hadoop 本地模式相同。在集群上则不共享。',
  ],

  'paths.title': ['Paths', '路径'],
  'paths.help': [
    'Make a path that the program names, such as hdfs://host/user/in or D:\\data, lead to a file or folder here. Nothing outside the workspace is ever contacted.',
    '让程序中写死的路径（如 hdfs://host/user/in 或 D:\\data）指向这里的文件或文件夹。程序不会访问工作区以外的任何地方。',
  ],
  'paths.path': ['Path in the program', '程序中的路径'],
  'paths.target': ['File or folder here', '这里的文件或文件夹'],
  'paths.add': ['Add a path', '添加路径'],
  'paths.remove': ['Remove this path', '移除此路径'],
  'paths.bound': [
    '`{path}` does not exist here, so the job read `{target}` instead.',
    '这里没有 `{path}`，因此作业改为读取 `{target}`。',
  ],
  'paths.missing': ['The input `{path}` does not exist here.', '这里没有输入 `{path}`。'],
  'paths.change': ['Change', '更改'],
} as const satisfies Messages;
