import { requireEditor } from '@/lib/access';
import { PRIVATE, route } from '@/lib/http';
import { sum } from '@/lib/money';
import { listReads } from '@/lib/reads';

export const GET = route((request) => {
  requireEditor(request);
  const reads = listReads(new URL(request.url).searchParams.get('recipe'));
  return Response.json({ reads, total: sum(reads.map((read) => read.amount)) }, { headers: PRIVATE });
});
