import { z } from 'zod';
import { addPartner, requireEditor } from '@/lib/access';
import { readBody, route } from '@/lib/http';

const partnerSchema = z.strictObject({ name: z.string().trim().min(1).max(80) });

export const POST = route(async (request) => {
  requireEditor(request);
  const { name } = await readBody(request, partnerSchema);
  return Response.json(addPartner(name), { status: 201 });
});
