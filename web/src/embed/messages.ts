import type { Messages } from '../i18n/template.ts';

export default {
  'embed.reset': ['Undo all changes', '撤销所有修改'],
  'embed.nothing': [
    'This example’s address names no job. It must end in #sample=… or in the #w=… of a share link.',
    '此示例的地址没有指定作业。地址应以 #sample=… 或分享链接中的 #w=… 结尾。',
  ],
  'embed.unknownValue': [
    '“{value}” is not a value for {name}. The values are: {choices}.',
    '“{value}”不是 {name} 的取值。可用的取值：{choices}。',
  ],
} as const satisfies Messages;
