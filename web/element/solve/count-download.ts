import { type SavedCount, wholeCount } from '../../engine/saved-count/state.ts';
import { writeCountFile } from '../../formats/count-file.ts';
import { download } from '../common/files.ts';

export function downloadCount(saved: SavedCount): void {
  const part = saved.shard === wholeCount ? '' : `-part-${saved.shard.replace('/', '-of-')}`;
  download(`count-${saved.problem.n}${part}.json`, new Blob([writeCountFile(saved)], { type: 'application/json' }));
}
