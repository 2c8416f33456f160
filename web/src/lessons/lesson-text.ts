/** A lesson's README in one language, as the build leaves it. All but the title is HTML. */
export interface LessonText {
  readonly title: string;
  readonly idea: string;
  readonly prediction: Prediction | null;
  readonly task: string;
  readonly hint: string;
  readonly solution: string;
}

export interface Prediction {
  readonly question: string;
  readonly choices: readonly string[];
  /** The index of the right choice. */
  readonly answer: number;
  readonly explanation: string;
}
