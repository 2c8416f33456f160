import { analyse } from '../run/analysis.ts';
import { outcome } from '../run/runner.ts';
import { downloadZip } from '../workspace/download.ts';
import { workspace } from '../workspace/store.ts';

export async function downloadForHadoop(): Promise<void> {
  const current = workspace.peek();
  const [{ hadoopProject }, analysis] = await Promise.all([import('./hadoop-project.ts'), analyse(current)]);
  await downloadZip('hadoop-job.zip', hadoopProject(current, analysis, outcome.peek()?.run.automaticBindings ?? []));
}
