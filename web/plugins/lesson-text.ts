import { lexer, parseInline, parser, type Token, type Tokens } from 'marked';
import type { Plugin } from 'vite';
import type { LessonText, Prediction } from '../src/lessons/lesson-text.ts';

const HEADINGS = {
  prediction: ['Prediction', '预测'],
  task: ['Task', '任务'],
  hint: ['Hint', '提示'],
  solution: ['Solution', '解答'],
};

function readPrediction(tokens: Token[]): Prediction {
  const at = tokens.findIndex(({ type }) => type === 'list');
  const items = (tokens[at] as Tokens.List | undefined)?.items ?? [];
  if (items.filter(({ checked }) => checked).length !== 1) {
    throw new Error('A prediction needs a list of choices, exactly one of them marked "- [x]"');
  }
  return {
    question: parser(tokens.slice(0, at)),
    choices: items.map(({ text }) => parseInline(text, { async: false })),
    answer: items.findIndex(({ checked }) => checked),
    explanation: parser(tokens.slice(at + 1)),
  };
}

export function readLessonText(markdown: string): LessonText {
  const [idea, ...sections] = markdown.split(/^(?=## )/m).map((part) => {
    const [heading, ...body] = lexer(part);
    if (heading?.type !== 'heading') throw new Error('A lesson must start with a heading');
    return { heading: (heading as Tokens.Heading).text, body };
  });
  const known = Object.values(HEADINGS).flat();
  const stray = sections.find(({ heading }) => !known.includes(heading));
  if (stray) throw new Error(`"${stray.heading}" is not one of a lesson's sections: ${known.join(', ')}`);
  const find = (names: string[]): Token[] | undefined => sections.find(({ heading }) => names.includes(heading))?.body;
  const required = (names: string[]): string => {
    const body = find(names);
    if (!body) throw new Error(`A lesson needs the section "## ${names.join('" or "## ')}"`);
    return parser(body);
  };
  const prediction = find(HEADINGS.prediction);
  return {
    title: idea?.heading ?? '',
    idea: parser(idea?.body ?? []),
    prediction: prediction ? readPrediction(prediction) : null,
    task: required(HEADINGS.task),
    hint: required(HEADINGS.hint),
    solution: required(HEADINGS.solution),
  };
}

/** Makes `README.md?lesson` a module whose default export is its LessonText. */
export const lessonText: Plugin = {
  name: 'lesson-text',
  transform: (source, id) =>
    id.endsWith('.md?lesson') ? `export default ${JSON.stringify(readLessonText(source))};` : null,
};
