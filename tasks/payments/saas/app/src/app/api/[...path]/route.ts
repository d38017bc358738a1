import { api } from '@/api';

const handle = (request: Request) => api.fetch(request);

export const GET = handle;
export const POST = handle;
export const PATCH = handle;
