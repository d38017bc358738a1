import type { FileTree } from '../../../common/tree/file-tree.ts';
import type { RuntimeContext } from '../../driver.ts';
import type { NativeTaskContent } from '../../task.ts';

/** What the evaluators of a native task need to grade one tree. */
export interface GradingContext
  extends Pick<RuntimeContext, 'sandboxProvider' | 'signal' | 'allowHosts' | 'artifacts'> {
  task: NativeTaskContent;
  /** The repository with the patch applied. */
  tree: FileTree;
}
